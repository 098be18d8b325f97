#pragma once

#include "core/methods/ants/terrain.h"

namespace nervure {

/// Ants on a terrain and their pheromone, a step at a time. This is all that a film needs of them.
class Swarm {
public:
    static constexpr int nowhere = -1;

    virtual ~Swarm() = default;

    virtual void step() = 0;
    bool finished() const { return m_step >= m_lastStep; }
    void run(const JobContext& job)
    {
        while (!finished()) {
            job.throwIfCancelled();
            step();
            job.report(static_cast<double>(m_step) / m_lastStep);
        }
    }

    const Terrain& terrain() const { return m_terrain; }
    int stepsDone() const { return m_step; }
    int lastStep() const { return m_lastStep; }
    /// Each ant's index in the terrain, or `nowhere` while it is not walking.
    const std::vector<int>& places() const { return m_places; }

    /// The logarithm of the pheromone that a pixel would have if none had evaporated before it was laid.
    /// Evaporation lowers every logarithm alike, so it needs no pass over the image, and these only ever rise.
    const cv::Mat1f& levels() const { return m_levels; }
    float startLevel() const { return m_startLevel; }
    float highestLevel() const { return m_highestLevel; }

protected:
    Swarm(Terrain terrain, float startLevel)
        : m_terrain(std::move(terrain)), m_startLevel(startLevel), m_highestLevel(startLevel),
          m_levels(m_terrain.visibility.size(), startLevel)
    {
    }

    Terrain m_terrain;
    float m_startLevel;
    float m_highestLevel;
    cv::Mat1f m_levels;
    std::vector<int> m_places;
    int m_step = 0;
    int m_lastStep = 0;
};

} // namespace nervure
