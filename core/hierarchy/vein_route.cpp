#include "core/hierarchy/vein_route.h"

#include <algorithm>
#include <queue>
#include <ranges>

namespace nervure {
namespace {

/// How a course is matched with the network. Lengths are in cells, and a cell along the widest edge costs 1.
struct RouteLimits {
    float reach = 2.2F;   ///< How far a course may be from its vein's edge.
    float rootReach = 5;  ///< Added to that where it leaves its parent, into which it was carried straight on,
    float rootCells = 15; ///< and falling to nothing over this.
    float gapCost = 4;
    float mostEdgeCost = 3;    ///< Less than a gap's, so that no gap runs beside a vein.
    float leavingCost = 1.5F;  ///< Of a step between the network and a gap.
    float nodeCells = 8;       ///< How far a vein is carried on to a junction,
    float looseEndCells = 20;  ///< and to a loose end.
    float mostTurn = 30;       ///< In degrees, on the way there,
    float turnCells = 3;       ///< once it is this long.
    size_t straightCells = 14; ///< Over a shorter gap, a straight line is nearer the truth than the course.
    float leastTailCells = 7;  ///< A course that runs on for less beyond the mask only ends roughly.
};
constexpr RouteLimits limits;

struct Arrival {
    int place = -1;
    std::optional<std::pair<EdgePoint, EdgePoint>> step;
};

/// It may end at any place of the network, for the cost of a gap over the rest of the course.
std::vector<Arrival> cheapestWay(const auto& corridor, bool fromParent, float cellPx)
{
    const auto& places = corridor.places;
    std::vector costs(places.size(), std::numeric_limits<float>::max());
    std::vector<Arrival> before(places.size());
    std::priority_queue<std::pair<float, int>> frontier;
    const auto cellsBetween = [&](size_t a, size_t b) { return lengthOf(places[a].at - places[b].at) / cellPx; };
    for (size_t index = 0; index < places.size(); ++index) {
        const bool startsFreely = index == 0 || (index >= corridor.stations &&
                                                 static_cast<float>(places[index].station) < limits.leastTailCells);
        if (fromParent ? places[index].onParent : startsFreely) {
            costs[index] = (fromParent ? 1 : limits.gapCost) * cellsBetween(index, 0) +
                           (fromParent ? limits.gapCost * static_cast<float>(places[index].station) / 2 : 0);
            frontier.emplace(-costs[index], index);
        }
    }
    int end = -1;
    float least = std::numeric_limits<float>::max();
    while (!frontier.empty()) {
        const auto [saving, index] = frontier.top();
        frontier.pop();
        if (-saving > costs[index])
            continue;
        const float total = costs[index] +
                            limits.gapCost * static_cast<float>(corridor.stations - 1 - places[index].station) +
                            places[index].aside;
        if ((index >= static_cast<int>(corridor.stations) || before[index].place < 0) && total < least)
            std::tie(least, end) = std::pair(total, index);
        for (const auto& link : corridor.links[index]) {
            if (const float cost = costs[index] + link.cost; cost < costs[link.to] && !places[link.to].onParent) {
                costs[link.to] = cost;
                before[link.to] = {index, link.step};
                frontier.emplace(-cost, link.to);
            }
        }
    }
    std::vector<Arrival> way;
    for (; end >= 0; end = before[end].place)
        way.push_back({end, before[end].step});
    std::ranges::reverse(way);
    return way;
}

} // namespace

/// The points of the network near a course and the course's own, as a graph. The course's come first.
class RouteFinder::Corridor {
public:
    struct Place {
        cv::Point2f at;
        float width = 0;
        size_t station = 0; ///< The nearest of the course's.
        float aside = 0;    ///< From there, as a share of the most that is allowed.
        EdgePoint point;
        bool onParent = false;
    };
    struct Link {
        int to;
        float cost;
        std::optional<std::pair<EdgePoint, EdgePoint>> step; ///< Empty off the network.
    };

    Corridor(const RouteFinder& finder, const Centreline& course, int parent)
        : m_finder(finder), m_network(finder.m_network)
    {
        const float length = lengthOf(course);
        stations = static_cast<size_t>(std::max(1, cvRound(length / finder.m_cellPx))) + 1;
        for (size_t station = 0; station < stations; ++station) {
            const cv::Point2f at =
                placeAlong(course, length * static_cast<float>(station) / static_cast<float>(stations - 1));
            places.push_back({at, course[footOn(course, at).index].width, station});
        }
        addPlaces(parent);
        addLinks();
    }

    size_t stations = 0;
    std::vector<Place> places;
    std::vector<std::vector<Link>> links;

private:
    /// The ends of edges that meet are one place.
    EdgePoint keyOf(EdgePoint point) const
    {
        const Edge& edge = m_network.edges[point.edge];
        return point.point == 0                           ? EdgePoint{-1, edge.from}
               : point.point + 1 == std::ssize(edge.line) ? EdgePoint{-1, edge.to}
                                                          : point;
    }

    void addPlaces(int parent)
    {
        const float cell = m_finder.m_cellPx;
        for (size_t station = 0; station < stations; ++station) {
            const cv::Point2f centre = places[station].at;
            const float flare =
                parent < 0 ? 0 : limits.rootReach * std::max(0.F, 1 - static_cast<float>(station) / limits.rootCells);
            const float reach = (limits.reach + flare) * cell + places[station].width / 2;
            m_finder.m_grid.forEachBetween(
                centre - cv::Point2f(reach, reach), centre + cv::Point2f(reach, reach), [&](EdgePoint point) {
                    const Edge& edge = m_network.edges[point.edge];
                    const VeinPoint& own = edge.line[point.point];
                    const float distance = lengthOf(own.at - centre);
                    const bool onParent = parent >= 0 && m_finder.m_owners[point.edge] == parent;
                    if (distance > reach || (!onParent && (edge.gap || m_finder.m_owners[point.edge] >= 0)))
                        return;
                    m_points.insert(point);
                    const auto [entry, isNew] = m_indices.try_emplace(keyOf(point), static_cast<int>(places.size()));
                    if (isNew)
                        places.push_back({own.at, edge.width, station, distance / reach, point});
                    Place& place = places[entry->second];
                    if (distance < lengthOf(own.at - places[place.station].at))
                        std::tie(place.station, place.aside) = std::pair(station, distance / reach);
                    place.onParent |= onParent;
                });
        }
    }

    void link(int from, int to, float cost, std::optional<std::pair<EdgePoint, EdgePoint>> step = {})
    {
        links[from].push_back({to, cost, step});
        links[to].push_back({from, cost, step ? std::optional(std::pair(step->second, step->first)) : step});
    }

    void addLinks()
    {
        links.resize(places.size());
        for (int index = 1; index < std::ssize(places); ++index) {
            const Place& place = places[index];
            if (index < static_cast<int>(stations))
                link(index - 1, index, limits.gapCost);
            else
                link(static_cast<int>(place.station), index, limits.leavingCost * (1 + 2 * place.aside));
        }
        std::vector<float> widest(stations);
        for (const EdgePoint point : m_points)
            if (float& width = widest[places[m_indices.at(keyOf(point))].station]; m_finder.m_owners[point.edge] < 0)
                width = std::max(width, m_network.edges[point.edge].width);
        for (const EdgePoint point : m_points) {
            const EdgePoint next{point.edge, point.point + 1};
            if (!m_points.contains(next) || !m_finder.isFree(point))
                continue;
            const int from = m_indices.at(keyOf(point));
            const int to = m_indices.at(keyOf(next));
            const float aside = (places[from].aside + places[to].aside) / 2;
            const float narrowness =
                std::max(widest[places[from].station], widest[places[to].station]) / m_network.edges[point.edge].width;
            link(from, to,
                 lengthOf(places[to].at - places[from].at) / m_finder.m_cellPx *
                     std::min(limits.mostEdgeCost, narrowness + aside * aside),
                 {{point, next}});
        }
    }

    const RouteFinder& m_finder;
    const Network& m_network;
    std::set<EdgePoint> m_points;
    std::map<EdgePoint, int> m_indices;
};

RouteFinder::RouteFinder(const Network& network, std::vector<int> owners, float cellPx)
    : m_network(network), m_owners(std::move(owners)), m_cellPx(cellPx), m_grid(pointGridOf(network))
{
}

bool RouteFinder::isFree(EdgePoint step) const
{
    return m_owners[step.edge] < 0 && !m_network.edges[step.edge].gap && !m_taken.contains(step);
}

/// A course ends only roughly where its vein does, so it goes on to a node that is near, or to a loose end.
void RouteFinder::carryOn(EdgePoint& end, int by) const
{
    const Edge& edge = m_network.edges[end.edge];
    const NodeKind kind = m_network.nodes[by > 0 ? edge.to : edge.from].kind;
    const float most =
        m_cellPx * (kind == NodeKind::FreeEnd || kind == NodeKind::CutEnd ? limits.looseEndCells : limits.nodeCells);
    const cv::Point2f heading = by * directionAt(edge.line, end.point);
    float distance = 0;
    int point = end.point;
    for (; point + by >= 0 && point + by < std::ssize(edge.line); point += by) {
        distance += lengthOf(edge.line[point + by].at - edge.line[point].at);
        const bool turnsOff =
            distance > limits.turnCells * m_cellPx &&
            angleBetween(edge.line[point + by].at - edge.line[end.point].at, heading) > limits.mostTurn;
        if (distance > most || turnsOff || edge.marginal || !isFree({end.edge, std::min(point, point + by)}))
            return;
    }
    end.point = point;
}

std::vector<RoutePart> RouteFinder::routeOf(const Centreline& course, int parent, bool startIsFixed) const
{
    const Corridor corridor(*this, course, parent);
    const auto& places = corridor.places;
    const std::vector<Arrival> way = cheapestWay(corridor, parent >= 0, m_cellPx);
    if (way.empty())
        return {};
    // A long gap keeps the course's shape, and is shifted to meet the mask at both ends.
    const auto gapBetween = [&](int first, int last) {
        const auto offsetOf = [&](int index) { return places[index].at - places[places[index].station].at; };
        const auto pointOf = [&](int index) {
            return index < static_cast<int>(corridor.stations) ? std::nullopt : std::optional(places[index].point);
        };
        const size_t from = places[first].station;
        const size_t to = places[last].station;
        const float width = std::min(places[first].width, places[last].width);
        RoutePart gap{pointOf(first), pointOf(last), {{places[first].at, width}}, true};
        for (size_t station = from + 2; to > from + limits.straightCells && station + 1 < to; ++station) {
            const float share = static_cast<float>(station - from) / static_cast<float>(to - from);
            gap.line.push_back({places[station].at + (1 - share) * offsetOf(first) + share * offsetOf(last), width});
        }
        gap.line.push_back({places[last].at, width});
        return gap;
    };
    std::vector<RoutePart> route;
    int last = way.front().place;
    for (const Arrival& arrival : way | std::views::drop(1)) {
        if (arrival.place < static_cast<int>(corridor.stations))
            continue;
        if (!arrival.step)
            route.push_back(gapBetween(last, arrival.place));
        else if (!route.empty() && !route.back().isGap && route.back().to == arrival.step->first)
            route.back().to = arrival.step->second;
        else
            route.push_back({arrival.step->first, arrival.step->second});
        last = arrival.place;
    }
    const auto headingOf = [](const RoutePart& part) { return part.to->point > part.from->point ? 1 : -1; };
    if (route.size() > 1 && !route.front().from &&
        lengthOf(route.front().line) < (startIsFixed ? limits.reach : limits.leastTailCells) * m_cellPx)
        route.erase(route.begin());
    if (!route.empty() && !route.front().isGap && parent < 0)
        carryOn(*route.front().from, -headingOf(route.front()));
    const bool hasTail = static_cast<float>(corridor.stations - places[last].station) > limits.leastTailCells;
    if (!route.empty() && !route.back().isGap && !hasTail)
        carryOn(*route.back().to, headingOf(route.back()));
    for (RoutePart& part : route) {
        if (part.isGap)
            continue;
        const Centreline& line = m_network.edges[part.from->edge].line;
        for (int point = part.from->point; point != part.to->point + headingOf(part); point += headingOf(part))
            part.line.push_back(line[point]);
    }
    const VeinPoint end = route.empty() ? VeinPoint{places[last].at, course.back().width} : route.back().line.back();
    if (hasTail) {
        RoutePart tail{route.empty() ? (parent < 0 ? std::nullopt : std::optional(places[last].point))
                                     : route.back().to,
                       {},
                       {end},
                       true};
        for (size_t station = places[last].station + 3; station < corridor.stations; ++station)
            tail.line.push_back({places[station].at, end.width});
        if (tail.line.size() > 1)
            route.push_back(tail);
    }
    return route;
}

void RouteFinder::take(const std::vector<RoutePart>& route)
{
    for (const RoutePart& part : route)
        for (int point = 0; !part.isGap && point < std::abs(part.to->point - part.from->point); ++point)
            m_taken.insert({part.from->edge, std::min(part.from->point, part.to->point) + point});
}

} // namespace nervure
