#include "core/methods/ants/gap_colony.h"

#include "core/base/random.h"
#include "core/graph/chains.h"
#include "core/graph/skeleton.h"
#include "core/image/log_odds.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

constexpr int waves = 4;
constexpr size_t antsPerEnd = 8;
/// A wave is this many steps out, and as many back.
constexpr int reachPx = 40;
constexpr float alpha = 1;
constexpr float beta = 3;
constexpr float straightness = 4;

/// How far it is to the edge of the veins, up to a limit.
int runFrom(cv::Point start, cv::Point2f way, const cv::Mat1b& veins)
{
    constexpr int longest = 30;
    int length = 0;
    while (length < longest) {
        const cv::Point next = start + cv::Point(way * (length + 1));
        if (!cv::Rect({}, veins.size()).contains(next) || veins(next) == 0)
            break;
        ++length;
    }
    return length;
}

} // namespace

GapColony::GapColony(const cv::Mat1b& probability, cv::Mat1b veins, int threshold, uint64_t seed, const JobContext& job)
    : Swarm(Terrain::of(cv::Mat1w(probability)), 0), m_veins(std::move(veins)), m_seed(seed)
{
    for (int level = 0; level < 256; ++level)
        m_doubts[level] = std::max(0.F, logOddsOf(threshold) - logOddsOf(level));
    findLooseEnds(job);
    m_ants.resize(m_ends.size() * antsPerEnd);
    m_places.resize(m_ants.size());
    m_lastStep = 2 * reachPx * waves;
    setOut();
}

void GapColony::findLooseEnds(const JobContext& job)
{
    // A shorter stub has no direction to speak of.
    constexpr ptrdiff_t baselinePx = 8;
    const auto add = [&](cv::Point end, cv::Point behind) {
        const cv::Point2f heading = cv::Point2f(end - behind) / cv::norm(end - behind);
        const cv::Point2f across(-heading.y, heading.x);
        m_ends.push_back({end + cv::Point(heading * runFrom(end, heading, m_veins)), heading,
                          1 + 2 * std::min(runFrom(end, across, m_veins), runFrom(end, -across, m_veins))});
    };
    for (const Chain& chain : chainsOf(skeletonOf(m_veins, job), job)) {
        if (std::ssize(chain.pixels) <= baselinePx)
            continue;
        if (chain.startsFree)
            add(chain.pixels.front(), chain.pixels.begin()[baselinePx]);
        if (chain.endsFree)
            add(chain.pixels.back(), chain.pixels.rbegin()[baselinePx]);
    }
}

void GapColony::setOut()
{
    for (size_t ant = 0; ant < m_ants.size(); ++ant) {
        const LooseEnd& end = m_ends[ant / antsPerEnd];
        m_places[ant] = m_terrain.indexOf(end.tip);
        m_ants[ant] = {{{m_places[ant]}}, end.heading};
    }
}

void GapColony::step()
{
    const int phase = m_step % (2 * reachPx);
    if (phase == 0 && m_step > 0)
        setOut();
    if (phase < reachPx)
        parallelForBatches(m_ants.size(), 1000, {}, [this](size_t ant) { move(ant); });
    else
        for (size_t ant = 0; ant < m_ants.size(); ++ant)
            layPheromone(ant);
    ++m_step;
}

void GapColony::move(size_t index)
{
    Ant& ant = m_ants[index];
    int& place = m_places[index];
    if (place == nowhere || ant.arrived)
        return;
    const cv::Point2f outward = m_ends[index / antsPerEnd].heading;
    Random random{m_seed, static_cast<uint64_t>(m_step), index};
    float total = 0;
    cv::Point chosen;
    for (const cv::Point way : {cv::Point(1, 0), {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}) {
        const int next = place + way.y * m_levels.cols + way.x;
        const cv::Point2f unit = cv::Point2f(way) / cv::norm(way);
        const ushort level = m_terrain.visibility[0][next];
        // It never turns back, or it would arrive at its own vein.
        if (level == 0 || unit.dot(ant.heading) < 0.5F || unit.dot(outward) < 0.2F)
            continue;
        const float weight =
            std::exp(alpha * m_levels[0][next] - beta * m_doubts[level] + straightness * unit.dot(ant.heading));
        total += weight;
        chosen = random.uniform(0, total) <= weight ? way : chosen;
    }
    if (chosen == cv::Point()) {
        place = nowhere;
        return;
    }
    place += chosen.y * m_levels.cols + chosen.x;
    ant.heading += 0.25F * cv::Point2f(chosen) / cv::norm(chosen);
    ant.heading /= cv::norm(ant.heading);
    ant.route.places.push_back(place);
    if (m_veins(m_terrain.pixelOf(place)) == 0)
        ant.route.doubt += std::max(0.1F, m_doubts[m_terrain.visibility[0][place]]);
    else
        ant.arrived = ant.route.doubt > 0;
}

void GapColony::layPheromone(size_t index)
{
    Ant& ant = m_ants[index];
    Route& best = m_ends[index / antsPerEnd].best;
    if (!ant.arrived || ant.route.places.empty()) {
        m_places[index] = nowhere;
        return;
    }
    if (best.places.empty() || ant.route.doubt < best.doubt)
        best = ant.route;
    m_places[index] = ant.route.places.back();
    ant.route.places.pop_back();
    float& level = m_levels[0][m_places[index]];
    level = std::log(std::exp(level) + 20 / (2 + ant.route.doubt));
    m_highestLevel = std::max(m_highestLevel, level);
}

bool GapColony::LooseEnd::joined() const
{
    // More than this closes many areoles that are open in truth.
    constexpr float mostDoubt = 6;
    return !best.places.empty() && best.doubt <= mostDoubt;
}

int GapColony::joinedEnds() const
{
    return static_cast<int>(std::ranges::count_if(m_ends, &LooseEnd::joined));
}

cv::Mat1b GapColony::joinedVeins() const
{
    cv::Mat1b joined = m_veins.clone();
    for (const LooseEnd& end : m_ends)
        if (end.joined())
            for (const int place : end.best.places)
                cv::circle(joined, m_terrain.pixelOf(place), std::max(1, end.widthPx / 2), 255, cv::FILLED);
    return joined;
}

} // namespace nervure
