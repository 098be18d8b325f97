#include "core/methods/ants/colony.h"

#include "core/base/random.h"
#include "core/image/tiles.h"

#include <hwy/cache_control.h>

#include <algorithm>

namespace nervure {
namespace {

constexpr float guestsShare = 0.15F;
constexpr size_t antsPerBatch = 1000;

int antCountOf(const Terrain& terrain, const ColonyParams& params)
{
    constexpr int64_t fewest = 20;
    const int64_t byArea =
        std::clamp<int64_t>(terrain.peopledAreaPx * params.perMegapixel / 1'000'000, fewest, AntParams::mostAnts);
    return params.count > 0 ? params.count : static_cast<int>(byArea);
}

/// Walkable pixels drawn evenly, in one pass, so that placing an ant later takes no search.
std::vector<int> drawPlaces(const Terrain& terrain, size_t count, uint64_t seed)
{
    Random random{seed};
    std::vector<int> places(terrain.walkablePx > 0 ? count : 0);
    std::ranges::generate(places, [&] { return static_cast<int>(random.below(terrain.walkablePx)); });
    std::ranges::sort(places);
    const ushort* visibility = terrain.visibility[0];
    int index = -1;
    int rank = -1;
    for (int& place : places) {
        while (rank < place)
            rank += visibility[++index] != 0 ? 1 : 0;
        place = index;
    }
    return places;
}

} // namespace

Colony::Colony(Terrain terrain, const ColonyParams& params, uint64_t seed)
    : Swarm(std::move(terrain), static_cast<float>(std::log(params.startPheromone))), m_params(params), m_seed(seed),
      m_decayPerStep(-std::log1p(-params.rho)), m_logVisibility(1 << 16),
      m_startPlaces(drawPlaces(m_terrain, 4 * static_cast<size_t>(antCountOf(m_terrain, params)) + 10000, seed))
{
    for (size_t value = 1; value < m_logVisibility.size(); ++value)
        m_logVisibility[value] = static_cast<float>(std::log(static_cast<double>(value) / m_terrain.meanVisibility));
}

void Colony::addAnts(const std::vector<cv::Point>& pixels, int step, bool guests)
{
    CV_Assert(step >= m_step);
    for (const cv::Point pixel : pixels) {
        m_departures.push_back({m_terrain.indexOf(pixel), step, guests});
        m_places.push_back(step == m_step ? m_departures.back().place : nowhere);
        m_lastStep = std::max(m_lastStep, step + m_params.steps);
    }
    m_memories.resize(m_places.size() * m_params.memoryPx, nowhere);
}

void Colony::scatterAnts()
{
    std::vector<cv::Point> pixels(m_startPlaces.empty() ? 0 : antCountOf(m_terrain, m_params));
    for (size_t ant = 0; ant < pixels.size(); ++ant)
        pixels[ant] = m_terrain.pixelOf(m_startPlaces[ant * m_startPlaces.size() / pixels.size()]);
    addAnts(pixels, 0);
}

void Colony::release(const AntRelease& release)
{
    constexpr int reach = 12;
    const cv::Point rim(1, 1);
    const cv::Rect near = grown({release.spot + rim, cv::Size(1, 1)}, reach) & m_terrain.image();
    std::vector<cv::Point> pixels;
    if (!near.empty())
        cv::findNonZero(m_terrain.visibility(near), pixels);
    for (cv::Point& pixel : pixels)
        pixel += near.tl() - rim;
    std::ranges::stable_sort(pixels, {}, [&](cv::Point pixel) { return cv::norm(pixel - release.spot); });
    pixels.resize(std::min<size_t>(pixels.size(), AntRelease::ants));
    addAnts(pixels, release.step, true);
}

void Colony::step()
{
    // All ants move before any lays pheromone, as in the paper, so they can move on any number of threads.
    parallelFor((m_places.size() + antsPerBatch - 1) / antsPerBatch, {}, [this](size_t batch) {
        for (size_t ant = batch * antsPerBatch; ant < std::min(m_places.size(), (batch + 1) * antsPerBatch); ++ant) {
            // On a large image each ant stands on memory that is not in the cache.
            if (const size_t later = ant + 6;
                later < std::min(m_places.size(), (batch + 1) * antsPerBatch) && m_places[later] != nowhere)
                prefetchAround(m_places[later]);
            move(ant);
        }
    });
    ++m_step;
    for (size_t ant = 0; ant < m_places.size(); ++ant)
        if (m_places[ant] != nowhere)
            deposit(m_places[ant], m_departures[ant].guest);
    m_coverage.push_back(static_cast<double>(m_visitedPx) /
                         static_cast<double>(std::max<int64_t>(1, m_terrain.walkablePx)));
}

void Colony::prefetchAround(int place) const
{
    for (const int row : {-m_levels.cols, 0, m_levels.cols}) {
        hwy::Prefetch(m_levels[0] + place + row);
        hwy::Prefetch(m_terrain.visibility[0] + place + row);
    }
}

void Colony::move(size_t ant)
{
    const auto [home, departure, guest] = m_departures[ant];
    int& place = m_places[ant];
    if (m_step < departure || m_step >= departure + m_params.steps) {
        place = nowhere;
        return;
    }
    place = m_step == departure ? home : place;
    const std::span memory(m_memories.data() + ant * m_params.memoryPx, m_params.memoryPx);
    if (!memory.empty())
        memory[m_step % memory.size()] = place;

    const int width = m_levels.cols;
    const ushort* visibility = m_terrain.visibility[0];
    const float* levels = m_levels[0];
    std::array<int, 8> options{};
    std::array<float, 8> weights{};
    size_t count = 0;
    for (const int offset : {-width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1}) {
        const int next = place + offset;
        options[count] = next;
        weights[count] = static_cast<float>(m_params.alpha) * levels[next] +
                         static_cast<float>(m_params.beta) * m_logVisibility[visibility[next]];
        count += visibility[next] != 0 && std::ranges::count(memory, next) == 0 ? 1 : 0;
    }
    Random random{m_seed, static_cast<uint64_t>(m_step), ant};
    if (count == 0) {
        // The paper does not say what a cornered ant does. Here it starts afresh.
        place = randomPlace(random.bits());
        std::ranges::fill(memory, nowhere);
        return;
    }
    const float best = *std::max_element(weights.begin(), weights.begin() + static_cast<ptrdiff_t>(count));
    float total = 0;
    for (size_t i = 0; i < count; ++i)
        weights[i] = total += std::exp(weights[i] - best);
    const double drawn = random.uniform(0, total);
    size_t chosen = 0;
    while (chosen + 1 < count && weights[chosen] <= drawn)
        ++chosen;
    place = options[chosen];
}

void Colony::deposit(int place, bool byGuest)
{
    float& level = m_levels[0][place];
    m_visitedPx += level == m_startLevel ? 1 : 0;
    const auto laid = static_cast<float>(m_logVisibility[m_terrain.visibility[0][place]] + std::log(m_params.delta) +
                                         m_step * m_decayPerStep);
    const float sum = std::max(level, laid) + std::log1p(std::exp(-std::abs(level - laid)));
    const float ceiling = byGuest ? std::max(level, m_highestLevel + std::log(guestsShare)) : sum;
    // Always above the starting level, which is how a visited pixel is known.
    level = std::max(std::min(sum, ceiling), std::nextafter(m_startLevel, INFINITY));
    m_highestLevel = std::max(m_highestLevel, level);
}

double Colony::pheromoneAt(cv::Point pixel) const
{
    return std::exp(m_levels[0][m_terrain.indexOf(pixel)] - m_step * m_decayPerStep);
}

cv::Mat1f Colony::pheromoneShares() const
{
    const cv::Mat1f levels = m_levels(m_terrain.image());
    cv::Mat1f shares(levels.size());
    for (int y = 0; y < levels.rows; ++y)
        std::transform(levels[y], levels[y] + levels.cols, shares[y],
                       [this](float level) { return level > m_startLevel ? std::exp(level - m_highestLevel) : 0; });
    return shares;
}

} // namespace nervure
