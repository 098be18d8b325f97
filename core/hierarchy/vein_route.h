#pragma once

#include "core/graph/edge_points.h"

#include <optional>
#include <set>

namespace nervure {

/// A stretch of one edge, or a gap between two places.
struct RoutePart {
    std::optional<EdgePoint> from; ///< Only a gap may lack either.
    std::optional<EdgePoint> to;
    Centreline line;
    bool isGap = false;
};

/// Finds the edges that a course runs along, for one course after another. No two get the same stretch.
class RouteFinder {
public:
    /// The network must outlive it and not change. `owners` has each edge's vein, or -1 if it is free.
    RouteFinder(const Network& network, std::vector<int> owners, float cellPx);

    /// It keeps to wide edges near the course, and follows the course itself where there are none. It starts on the
    /// vein `parent`, unless that is -1, and then where the mask does if its start is not fixed. So only the first part
    /// of a vein with no parent has no `from`, and only the last of any has no `to`.
    std::vector<RoutePart> routeOf(const Centreline& course, int parent, bool startIsFixed) const;
    void take(const std::vector<RoutePart>& route);

private:
    class Corridor;

    bool isFree(EdgePoint step) const;
    void carryOn(EdgePoint& end, int by) const;

    const Network& m_network;
    std::vector<int> m_owners;
    float m_cellPx;
    PointGrid<EdgePoint> m_grid;
    std::set<EdgePoint> m_taken; ///< Each stands for the step to the next point.
};

} // namespace nervure
