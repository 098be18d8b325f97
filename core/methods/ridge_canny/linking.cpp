#include "core/methods/ridge_canny/linking.h"

#include "core/graph/skeleton.h"
#include "core/image/tiles.h"

#include <algorithm>
#include <utility>

namespace nervure {
namespace {

constexpr uchar weak = 1;
constexpr uchar strong = 2;

/// Which chains are connected, at first by their ends and then by bridges too.
class Groups {
public:
    struct Group {
        int parent = 0;
        int length = 0;
        bool strong = false;
    };

    Groups(const std::vector<Chain>& chains, const RidgeField& field, const cv::Mat1b& grades, const JobContext& job)
        : m_field(field), m_groups(chains.size() + 1)
    {
        for (const std::vector<RidgePoint>& points : field.tiles)
            m_groupOfPoint.emplace_back(points.size());
        parallelForBatches(chains.size(), 256, job, [&](size_t index) {
            const std::vector<cv::Point>& pixels = chains[index].pixels;
            const auto id = static_cast<int>(index + 1);
            m_groups[id] = {id, static_cast<int>(pixels.size()) - 1,
                            std::ranges::any_of(pixels, [&](cv::Point pixel) { return grades(pixel) == strong; })};
            for (size_t i = 1; i + 1 < pixels.size(); ++i)
                *idOf(pixels[i]) = id;
        });
        for (int id = 1; id <= std::ssize(chains); ++id)
            for (const cv::Point end : {chains[id - 1].pixels.front(), chains[id - 1].pixels.back()})
                if (const int earlier = std::exchange(*idOf(end), id); earlier != 0)
                    unite(root(earlier), root(id));
    }

    /// A group of length 0 if the pixel is on no chain.
    Group& at(cv::Point pixel)
    {
        const int* id = idOf(pixel);
        return root(id ? *id : 0);
    }

    static void unite(Group& kept, Group& absorbed)
    {
        if (&kept == &absorbed)
            return;
        kept = {kept.parent, kept.length + absorbed.length, kept.strong || absorbed.strong};
        absorbed.parent = kept.parent;
    }

private:
    int* idOf(cv::Point pixel)
    {
        const RidgePoint* point = m_field.pointAt(pixel);
        const int tile = m_field.runAt(pixel).tile;
        return point ? &m_groupOfPoint[tile][point - m_field.tiles[tile].data()] : nullptr;
    }

    Group& root(int id)
    {
        while (m_groups[id].parent != id)
            id = m_groups[id].parent = m_groups[m_groups[id].parent].parent;
        return m_groups[id];
    }

    const RidgeField& m_field;
    std::vector<Group> m_groups;
    std::vector<std::vector<int>> m_groupOfPoint;
};

/// Next to a ridge, its negative flank hides a branch and turns the Hessian, for a distance that grows with its scale.
class JunctionFinder {
public:
    JunctionFinder(const RidgeField& field, Groups& groups) : m_field(field), m_groups(groups) {}

    /// Where the free end at the back of `run` should be carried on to, if anywhere.
    std::optional<cv::Point> targetOf(const std::vector<cv::Point>& run) const
    {
        const cv::Point end = run.back();
        if (run.size() < 3 || !trusted(end))
            return std::nullopt;
        const auto back = std::min(run.size() - 1, static_cast<size_t>(2 * sigmaAt(end) + 3));
        cv::Point2d heading = end - run[run.size() - 1 - back];
        heading /= std::max(1.0, cv::norm(heading));

        const double furthest = reachOf(m_field.statistics.params.scaleCount() - 1);
        const cv::Rect frame({}, m_field.size);
        const cv::Point2d sideways(-heading.y, heading.x);
        for (int ahead = 1; ahead <= furthest; ++ahead) {
            // A narrow cone, searched from its axis outwards and wide enough that no diagonal line slips through.
            for (int turn = 0; turn <= 2 * (1 + std::min(ahead, 9) / 3); ++turn) {
                const int aside = (turn + 1) / 2 * (turn % 2 == 0 ? 1 : -1);
                const cv::Point pixel = cv::Point2d(end) + ahead * heading + aside * sideways;
                if (!frame.contains(pixel) || pixel == end || !trusted(pixel))
                    continue;
                const RidgePoint* point = m_field.pointAt(pixel);
                const bool ownTail = std::find(run.end() - static_cast<ptrdiff_t>(back), run.end(), pixel) != run.end();
                if (point && !ownTail)
                    return ahead <= reachOf(std::max(point->scale, scaleAt(end))) ? std::optional(pixel) : std::nullopt;
            }
        }
        return std::nullopt;
    }

private:
    int scaleAt(cv::Point pixel) const { return m_field.pointAt(pixel) ? m_field.pointAt(pixel)->scale : 0; }
    double sigmaOf(int scale) const
    {
        return m_field.statistics.params.sigmaOf(scale) * m_field.statistics.params.zoom();
    }
    double sigmaAt(cv::Point pixel) const { return sigmaOf(scaleAt(pixel)); }
    double reachOf(int scale) const { return 5 * sigmaOf(scale) + 2; }

    /// Noise makes many short, weak pieces, and bridging those would join everything up.
    bool trusted(cv::Point pixel) const
    {
        const Groups::Group& group = m_groups.at(pixel);
        return group.length > 0 && (group.strong || group.length >= 12 * sigmaAt(pixel));
    }

    const RidgeField& m_field;
    Groups& m_groups;
};

std::vector<Chain> bridgesOf(const std::vector<Chain>& chains, const JunctionFinder& finder, const JobContext& job)
{
    std::vector<Chain> bridges;
    const auto tryEnd = [&](const std::vector<cv::Point>& run) {
        if (const std::optional<cv::Point> target = finder.targetOf(run))
            bridges.push_back({{run.back(), *target}});
    };
    for (const Chain& chain : chains) {
        job.throwIfCancelled();
        if (chain.endsFree)
            tryEnd(chain.pixels);
        if (chain.startsFree)
            tryEnd({chain.pixels.rbegin(), chain.pixels.rend()});
    }
    return bridges;
}

/// The crests one pixel wide, without the stubs that texture on a ridge's flank makes, which are no longer than the
/// ridge is wide. Crests are thin already, so each tile can be done on its own.
cv::Mat1b thinnedCrests(const cv::Mat1b& grades, const RidgeField& field, const JobContext& job)
{
    const RidgeFilterParams& params = field.statistics.params;
    const auto reachOf = [&](int scale) { return cvRound(2 * params.sigmaOf(scale) * params.zoom()); };
    const int longestStub = reachOf(params.scaleCount() - 1);
    const cv::Rect frame({}, grades.size());
    const std::vector<cv::Rect> tiles = tilesOf(frame, 512);
    cv::Mat1b crests(grades.size());
    parallelFor(tiles.size(), job, [&](size_t index) {
        const cv::Rect box = grown(tiles[index], 2 * longestStub + 8) & frame;
        cv::Mat1b skeleton = skeletonOf(grades(box) != 0);
        removeSpurs(skeleton, longestStub, [&](cv::Point root, int length) {
            return length <= reachOf(field.pointAt(root + box.tl())->scale);
        });
        skeleton(tiles[index] - box.tl()).copyTo(crests(tiles[index]));
    });
    return crests;
}

} // namespace

std::vector<Chain> linkRidges(const RidgeField& field, const RidgeParams& params, const JobContext& job)
{
    const Thresholds thresholds = field.statistics.thresholds(params);
    cv::Mat1b grades(field.size, 0);
    parallelFor(field.tiles.size(), job.silent(), [&](size_t tile) {
        for (const RidgePoint& point : field.tiles[tile])
            grades(point.pixel) = point.strength >= thresholds.high  ? strong
                                  : point.strength >= thresholds.low ? weak
                                                                     : 0;
    });
    std::vector<Chain> chains = chainsOf(thinnedCrests(grades, field, job.silent()), job);

    Groups groups(chains, field, grades, job.silent());
    if (params.joinJunctions && params.filter.detector == Detector::Ridge) {
        for (const Chain& bridge : bridgesOf(chains, JunctionFinder(field, groups), job)) {
            Groups::unite(groups.at(bridge.pixels.front()), groups.at(bridge.pixels.back()));
            chains.push_back(bridge);
        }
    }
    std::erase_if(chains, [&](const Chain& chain) {
        const Groups::Group& group = groups.at(chain.pixels.front());
        return !group.strong || group.length < params.leastLengthPx * params.filter.zoom();
    });
    return chains;
}

} // namespace nervure
