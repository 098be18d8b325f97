#pragma once

// The ant colony of Cope, Remagnino, Barman and Wilkin (2010), section 4.1.

#include "core/methods/ants/swarm.h"

namespace nervure {

/// Ants and their pheromone, a step at a time. A step costs the number of ants, whatever the size of the image.
class Colony : public Swarm {
public:
    Colony(Terrain terrain, const ColonyParams& params, uint64_t seed);

    /// Adds ants that set out from these pixels after `step` steps, which must not have passed yet.
    /// Guests top a pixel up to a share of the most and no further. A crowd of them on one spot would otherwise raise
    /// the most, and with it the threshold, and so wipe out faint veins all over the leaf.
    void addAnts(const std::vector<cv::Point>& pixels, int step, bool guests = false);
    /// Guests, which start from the walkable pixels nearest the spot. There may be none near it.
    void release(const AntRelease& release);
    /// Adds the colony's own ants, at random.
    void scatterAnts();

    void step() override;

    /// The share of the walkable pixels that an ant had been on, after each step so far.
    const std::vector<double>& coverage() const { return m_coverage; }

    double pheromoneAt(cv::Point pixel) const;
    /// Each pixel's pheromone as a share of the most, and 0 where no ant has been.
    cv::Mat1f pheromoneShares() const;

private:
    struct Departure {
        int place;
        int step;
        bool guest;
    };

    void prefetchAround(int place) const;
    void move(size_t ant);
    void deposit(int place, bool byGuest);
    int randomPlace(uint64_t bits) const { return m_startPlaces[bits % m_startPlaces.size()]; }

    ColonyParams m_params;
    uint64_t m_seed;
    double m_decayPerStep;
    std::vector<float> m_logVisibility;
    std::vector<int> m_startPlaces;

    std::vector<Departure> m_departures;
    std::vector<int> m_memories;
    int64_t m_visitedPx = 0;
    std::vector<double> m_coverage;
};

} // namespace nervure
