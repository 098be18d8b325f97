#include "core/hierarchy/path_search.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numeric>
#include <ranges>

namespace nervure {
namespace {

constexpr float unreached = -1e6F;

constexpr int samples = 5;        ///< Of the gains along a step.
constexpr double stepCells = 4.6; ///< Just long enough for each direction to end in a cell of its own.
constexpr float leastAdvance = 1; ///< In cells, of a step's distance from the sources.
constexpr int mostTurn = 3;       ///< In directions, from one step to the next.

struct Step {
    cv::Point offset;
    float length = 0;
};

const auto steps = [] {
    std::array<Step, PathSearch::directions> all{};
    for (int direction = 0; Step & step : all) {
        const double angle = 2 * CV_PI * direction++ / PathSearch::directions;
        step.offset = stepCells * cv::Point2d(std::cos(angle), std::sin(angle));
        step.length = lengthOf(step.offset);
    }
    return all;
}();

} // namespace

void GridPath::keepFirst(size_t points)
{
    line.resize(points);
    scores.resize(points);
}

void GridPath::endAtItsBest()
{
    keepFirst(std::ranges::max_element(scores) - scores.begin() + 1);
}

PathSearch::PathSearch(const cv::Mat1f& gains, const cv::Mat1b& inside, std::span<const PathSource> sources,
                       const PathCosts& costs)
    : m_gains(gains), m_costs(costs), m_distances(gains.size(), 0), m_scores(gains.size(), unreached),
      m_rows(gains.size(), 0)
{
    for (int direction = 0; direction < directions; ++direction) {
        for (int sample = 0; int& offset : m_offsets[direction]) {
            const cv::Point back = cv::Point2f(steps[direction].offset) * ++sample / samples;
            offset = -back.y * gains.cols - back.x;
        }
    }
    const std::vector<int> cells = cellsOutwards(inside, sources);
    m_departures.reserve(1 + sources.size() + cells.size());
    m_departures.emplace_back().fill(unreached);
    for (const PathSource& source : sources) {
        m_rows(source.cell) = static_cast<int>(m_departures.size());
        m_departures.emplace_back().fill(costs.headStart * source.distance);
    }
    for (const int cell : cells) {
        if (m_rows[0][cell] != 0)
            continue;
        const ByDirection arrivals = arrivalsAt(cell);
        const float best = std::ranges::max(arrivals);
        if (best < unreached / 2)
            continue;
        m_scores[0][cell] = best;
        m_rows[0][cell] = static_cast<int>(m_departures.size());
        std::array<float, directions + 2 * mostTurn> ring{};
        std::copy(arrivals.end() - mostTurn, arrivals.end(), ring.begin());
        std::ranges::copy(arrivals, ring.begin() + mostTurn);
        std::copy_n(arrivals.begin(), mostTurn, ring.end() - mostTurn);
        ByDirection departures = arrivals;
        for (int turn = 1; turn <= mostTurn; ++turn)
            for (int direction = 0; direction < directions; ++direction)
                departures[direction] =
                    std::max(departures[direction],
                             std::max(ring[direction + mostTurn - turn], ring[direction + mostTurn + turn]) -
                                 costs.turn * static_cast<float>(turn * turn));
        m_departures.push_back(departures);
    }
}

/// Sets the distances too.
std::vector<int> PathSearch::cellsOutwards(const cv::Mat1b& inside, std::span<const PathSource> sources)
{
    std::vector<cv::Point> cells;
    cv::findNonZero(inside, cells);
    std::vector<float> xs(cells.size());
    std::vector<float> ys(cells.size());
    std::ranges::transform(cells, xs.begin(), &cv::Point::x);
    std::ranges::transform(cells, ys.begin(), &cv::Point::y);
    std::vector distances(cells.size(), -unreached);
    // Sources lie in lines, of which every few cells give nearly the same distances.
    constexpr float spacing = 3;
    for (const PathSource* last = nullptr; const PathSource& source : sources) {
        const cv::Point2f at = source.cell;
        if (last && lengthOf(source.cell - last->cell) < spacing)
            continue;
        last = &source;
        for (size_t i = 0; i < cells.size(); ++i)
            distances[i] = std::min(distances[i], source.distance + lengthOf({xs[i] - at.x, ys[i] - at.y}));
    }
    for (const PathSource& source : sources)
        m_distances(source.cell) = source.distance;
    // Every step gains a whole cell, so the order within one makes no difference.
    std::vector<int> firsts(cells.empty() ? 0 : static_cast<size_t>(std::ranges::max(distances)) + 2);
    for (const float distance : distances)
        ++firsts[static_cast<size_t>(distance) + 1];
    std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
    std::vector<int> ordered(cells.size());
    for (size_t i = 0; i < cells.size(); ++i) {
        m_distances(cells[i]) = distances[i];
        ordered[firsts[static_cast<size_t>(distances[i])]++] = cells[i].y * inside.cols + cells[i].x;
    }
    return ordered;
}

PathSearch::ByDirection PathSearch::arrivalsAt(int cell) const
{
    const float* gains = m_gains[0] + cell;
    const float* distances = m_distances[0] + cell;
    const int* rows = m_rows[0] + cell;
    ByDirection arrivals;
    arrivals.fill(unreached);
    for (int direction = 0; direction < directions; ++direction) {
        const auto& back = m_offsets[direction];
        const float advance = distances[0] - distances[back.back()];
        if (advance < leastAdvance || rows[back.back()] == 0)
            continue;
        const float length = steps[direction].length;
        const float gain = (gains[0] + gains[back[0]] + gains[back[1]] + gains[back[2]] + gains[back[3]]) / samples;
        // Evidence counts in full only along the flow, so that a crease or a cross vein is worth little.
        arrivals[direction] = m_departures[rows[back.back()]][direction] + gain * (gain > 0 ? advance : length) -
                              m_costs.detour * (length - advance);
    }
    return arrivals;
}

bool PathSearch::reaches(cv::Point cell) const
{
    return m_scores(cell) > unreached;
}

std::optional<cv::Point> PathSearch::bestNear(cv::Point cell, int distance) const
{
    const cv::Point corner = cell - cv::Point(distance, distance);
    cv::Point best;
    cv::minMaxLoc(m_scores({corner, cv::Size(2 * distance + 1, 2 * distance + 1)}), nullptr, nullptr, nullptr, &best);
    return reaches(corner + best) ? std::optional(corner + best) : std::nullopt;
}

GridPath PathSearch::pathTo(cv::Point cell) const
{
    GridPath path;
    for (int onward = -1; reaches(cell); cell -= steps[onward].offset) {
        const ByDirection arrivals = arrivalsAt(cell.y * m_gains.cols + cell.x);
        onward = std::ranges::max(std::views::iota(0, directions), {}, [&](int direction) {
            const int turn = onward < 0 ? 0
                                        : std::min((direction - onward + directions) % directions,
                                                   (onward - direction + directions) % directions);
            return turn > mostTurn ? unreached : arrivals[direction] - m_costs.turn * static_cast<float>(turn * turn);
        });
        path.line.push_back({cell});
        path.scores.push_back(arrivals[onward]);
    }
    path.line.push_back({cell});
    for (float& score : path.scores)
        score -= m_departures[m_rows(cell)].front();
    path.scores.push_back(0);
    std::ranges::reverse(path.line);
    std::ranges::reverse(path.scores);
    return path;
}

std::vector<GridPath> PathSearch::pathsToPeaks(float least) const
{
    cv::Mat1f around;
    cv::dilate(m_scores, around, cv::Mat(), {-1, -1}, 2);
    std::vector<cv::Point> cells;
    cv::findNonZero((m_scores >= around) & (m_scores > least), cells);
    std::vector<GridPath> paths;
    for (const cv::Point cell : cells) {
        GridPath path = pathTo(cell);
        path.endAtItsBest();
        if (path.scores.back() > least)
            paths.push_back(std::move(path));
    }
    return paths;
}

} // namespace nervure
