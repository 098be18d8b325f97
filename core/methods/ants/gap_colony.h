#pragma once

// The ants over classifiers that Cope, Remagnino, Barman and Wilkin (2010) propose as future work.

#include "core/methods/ants/swarm.h"

namespace nervure {

/// Ants that set out in waves from the loose ends of veins, and see the probability. One that reaches another vein
/// walks back and lays pheromone, the more the likelier its route was. An end is joined by its best route, if that
/// kept near enough to the threshold.
class GapColony : public Swarm {
public:
    /// `probability` is 0 where ants may not walk. `threshold` is the level above which it is vein.
    GapColony(const cv::Mat1b& probability, cv::Mat1b veins, int threshold, uint64_t seed, const JobContext& job = {});

    void step() override;
    /// The veins with the gaps that have been closed so far.
    cv::Mat1b joinedVeins() const;
    int joinedEnds() const;

private:
    struct Route {
        std::vector<int> places;
        float doubt = 0; ///< How far its log odds are below the threshold's, added up.
    };
    struct LooseEnd {
        cv::Point tip;
        cv::Point2f heading;
        int widthPx = 1;
        Route best;

        bool joined() const;
    };
    struct Ant {
        Route route;
        cv::Point2f heading;
        bool arrived = false;
    };

    void findLooseEnds(const JobContext& job);
    void setOut();
    void move(size_t index);
    void layPheromone(size_t index);

    cv::Mat1b m_veins;
    uint64_t m_seed;
    std::array<float, 256> m_doubts{};
    std::vector<LooseEnd> m_ends;
    std::vector<Ant> m_ants;
};

} // namespace nervure
