#pragma once

#include "core/graph/centreline.h"

#include <array>
#include <optional>
#include <span>

namespace nervure {

/// A place that veins may set out from, and how far sap has come to reach it.
struct PathSource {
    cv::Point cell;
    float distance = 0;
};

/// In the units of the gains.
struct PathCosts {
    float turn;   ///< Of one step that turns by a direction. It grows with the square of the turn.
    float detour; ///< For each cell that brings a path no further from the sources.
    /// What sap has gained for each cell of its way to a source. Without it, a path would rather stray from a vein that
    /// rises lower down than take its own.
    float headStart = 0;
};

struct GridPath {
    Centreline line;           ///< From a source. It has no widths.
    std::vector<float> scores; ///< Up to each of its points, with no head start.

    void keepFirst(size_t points);
    void endAtItsBest();
};

/// The best smooth path from any source to each cell of a grid. Sap flows outwards, so each step must lead further from
/// the sources. There are thus no cycles: steps can gain as well as cost, and one sweep settles every cell.
class PathSearch {
public:
    static constexpr int directions = 32;

    /// `inside` must keep `LeafGrid::border` from the edge.
    PathSearch(const cv::Mat1f& gains, const cv::Mat1b& inside, std::span<const PathSource> sources,
               const PathCosts& costs);

    bool reaches(cv::Point cell) const;
    float scoreAt(cv::Point cell) const { return m_scores(cell); }
    /// Of the cells that it reaches within a distance, which is no more than the border.
    std::optional<cv::Point> bestNear(cv::Point cell, int distance) const;
    /// The cell must be one that it reaches.
    GridPath pathTo(cv::Point cell) const;
    /// To each cell that scores above all around it, if that is `least` at some point. They end at their best.
    std::vector<GridPath> pathsToPeaks(float least) const;

private:
    using ByDirection = std::array<float, directions>;

    std::vector<int> cellsOutwards(const cv::Mat1b& inside, std::span<const PathSource> sources);
    ByDirection arrivalsAt(int cell) const;

    cv::Mat1f m_gains;
    PathCosts m_costs;
    std::array<std::array<int, 5>, directions> m_offsets{}; ///< Back along a step. The last is where it began.
    cv::Mat1f m_distances;
    cv::Mat1f m_scores;
    cv::Mat1i m_rows; ///< Of each source and each cell that a path reaches, in the list below. Others have 0.
    std::vector<ByDirection> m_departures; ///< A path's score as it leaves the cell.
};

} // namespace nervure
