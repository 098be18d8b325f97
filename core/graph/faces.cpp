#include "core/graph/faces.h"

#include "core/base/disjoint_sets.h"
#include "core/graph/point_grid.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numeric>

namespace nervure {
namespace {

/// For each half-edge, the sharpest turn to the left at its end.
std::vector<HalfEdge> successorsIn(const Network& network)
{
    const OutEdges outEdges(network);
    std::vector<HalfEdge> successors(2 * network.edges.size());
    std::vector<HalfEdge> around;
    for (int node = 0; node < std::ssize(network.nodes); ++node) {
        around.clear();
        std::ranges::copy_if(outEdges.of(node), std::back_inserter(around),
                             [&](HalfEdge out) { return !network.edges[out.edge].gap; });
        std::ranges::sort(around, {}, [&](HalfEdge out) {
            return std::pair(network.edges[out.edge].clockwise[out.backwards ? 1 : 0], out.index());
        });
        for (size_t i = 0; i < around.size(); ++i)
            successors[around[i].twin().index()] = around[(i + 1) % around.size()];
    }
    return successors;
}

/// Positive if the walk is anticlockwise.
double areaWithin(Faces::Boundary boundary, const Network& network)
{
    double area = 0;
    for (const HalfEdge halfEdge : boundary) {
        const Centreline& line = network.edges[halfEdge.edge].line;
        for (size_t i = 1; i < line.size(); ++i)
            area += line[i - 1].at.cross(line[i].at) * (halfEdge.backwards ? 0.5 : -0.5);
    }
    return area;
}

std::pair<cv::Point2f, cv::Point2f> cornersAround(Faces::Boundary boundary, const Network& network)
{
    cv::Point2f least = network.nodes[network.startOf(boundary.front())].at;
    cv::Point2f most = least;
    for (const HalfEdge halfEdge : boundary) {
        for (const VeinPoint& point : network.edges[halfEdge.edge].line) {
            least = {std::min(least.x, point.at.x), std::min(least.y, point.at.y)};
            most = {std::max(most.x, point.at.x), std::max(most.y, point.at.y)};
        }
    }
    return {least, most};
}

struct Query {
    cv::Point2f at;
    int index;
    bool inside = false;
};

/// By the even-odd rule, which centrelines that overlap within a junction cannot upset. A place that is level with
/// the boundary's highest point is outside.
void markInside(std::vector<Query>& queries, Faces::Boundary boundary, const Network& network)
{
    const auto levelOf = [](const Query& query) { return query.at.y; };
    std::ranges::sort(queries, {}, levelOf);
    for (const HalfEdge halfEdge : boundary) {
        const Centreline& line = network.edges[halfEdge.edge].line;
        for (size_t i = 1; i < line.size(); ++i) {
            const auto [top, bottom] = std::ranges::minmax(line[i - 1].at, line[i].at, {}, &cv::Point2f::y);
            for (auto query = std::ranges::upper_bound(queries, top.y, {}, levelOf);
                 query != queries.end() && query->at.y <= bottom.y; ++query)
                query->inside ^= (bottom - top).cross(query->at - top) > 0;
        }
    }
}

} // namespace

Faces::Faces(const Network& network) : m_faceOfHalfEdge(2 * network.edges.size(), none), m_outerWalks(1)
{
    const std::vector<Walk> walks = traceWalks(network);
    std::vector<double> areas(walks.size());
    std::ranges::transform(walks, areas.begin(),
                           [&](const Walk& walk) { return areaWithin(boundaryOf(walk), network); });
    std::vector<int> smallestFirst(walks.size());
    std::iota(smallestFirst.begin(), smallestFirst.end(), 0);
    std::ranges::stable_sort(smallestFirst, {}, [&](int walk) { return areas[walk]; });

    DisjointSets components(network.nodes.size());
    for (const Edge& edge : network.edges)
        if (!edge.gap)
            components.join(edge.from, edge.to);
    // Of a component's walks only the one around it is clockwise, so that comes first. Each other is around a face.
    std::vector<int> innerWalkOf(network.nodes.size(), none);
    std::vector<cv::Point2f> tops;
    for (const int index : smallestFirst) {
        const Walk& walk = walks[index];
        const int start = network.startOf(m_halfEdges[walk.first]);
        int& inner = innerWalkOf[components.rootOf(start)];
        if (inner == none) {
            inner = static_cast<int>(m_innerWalks.size());
            m_innerWalks.push_back(walk);
            tops.push_back(network.nodes[start].at);
        } else {
            m_outerWalks.push_back({walk.first, walk.size, count()});
        }
    }
    // A component's highest point is in none of its own faces, but in the one that it lies in.
    for (const Edge& edge : network.edges) {
        if (edge.gap)
            continue;
        cv::Point2f& top = tops[innerWalkOf[components.rootOf(edge.from)]];
        for (const VeinPoint& point : edge.line)
            top = point.at.y < top.y ? point.at : top;
    }
    for (size_t index = 0; const int face : locate(network, tops))
        m_innerWalks[index++].face = face;
    std::ranges::stable_sort(m_innerWalks, {}, &Walk::face);

    for (const std::vector<Walk>* list : {&m_outerWalks, &m_innerWalks})
        for (const Walk& walk : *list)
            for (const HalfEdge halfEdge : boundaryOf(walk))
                m_faceOfHalfEdge[halfEdge.index()] = walk.face;
}

std::vector<Faces::Walk> Faces::traceWalks(const Network& network)
{
    const std::vector<HalfEdge> successors = successorsIn(network);
    std::vector<bool> walked(successors.size());
    std::vector<Walk> walks;
    m_halfEdges.reserve(successors.size());
    for (int edge = 0; edge < std::ssize(network.edges); ++edge) {
        for (const HalfEdge start : {HalfEdge{edge, false}, HalfEdge{edge, true}}) {
            if (network.edges[edge].gap || walked[start.index()])
                continue;
            Walk& walk = walks.emplace_back(Walk{static_cast<int>(m_halfEdges.size())});
            for (HalfEdge at = start; !walked[at.index()]; at = successors[at.index()]) {
                walked[at.index()] = true;
                m_halfEdges.push_back(at);
                ++walk.size;
            }
        }
    }
    return walks;
}

std::vector<Faces::Boundary> Faces::innerBoundariesOf(int face) const
{
    std::vector<Boundary> boundaries;
    for (const Walk& walk : std::ranges::equal_range(m_innerWalks, face, {}, &Walk::face))
        boundaries.push_back(boundaryOf(walk));
    return boundaries;
}

std::vector<int> Faces::locate(const Network& network, const std::vector<cv::Point2f>& places) const
{
    std::vector<int> faces(places.size(), outer);
    if (places.empty())
        return faces;
    // About one place to a square.
    const float side = std::sqrt(cv::Rect2f(cv::boundingRect(places)).area() / static_cast<float>(places.size()));
    const PointGrid<int> grid(side, [&](const auto& add) {
        for (int index = 0; const cv::Point2f place : places)
            add(place, index++);
    });
    // Of two faces that are one within the other, the inner is the smaller, and so takes its places first.
    std::vector<Query> queries;
    for (int face = outer + 1; face < count(); ++face) {
        const auto [least, most] = cornersAround(outerBoundaryOf(face), network);
        queries.clear();
        grid.forEachBetween(least, most, [&](int index) {
            if (faces[index] == outer)
                queries.push_back({places[index], index});
        });
        if (!queries.empty())
            markInside(queries, outerBoundaryOf(face), network);
        for (const Query& query : queries)
            faces[query.index] = query.inside ? face : outer;
    }
    return faces;
}

} // namespace nervure
