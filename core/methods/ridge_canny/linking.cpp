#include "core/methods/ridge_canny/linking.h"

#include "core/image/masks.h"
#include "core/network/skeleton.h"

#include <algorithm>

namespace nervure {
namespace {

/// The pieces of a skeleton, as bridges unite them.
class Groups {
public:
    struct Group {
        int parent = 0;
        int length = 0;
        float strongest = 0;
    };

    explicit Groups(const cv::Mat1b& skeleton) : m_pieces(skeleton), m_groups(m_pieces.list.size() + 1)
    {
        for (const Piece& piece : m_pieces.list)
            m_groups[piece.id] = {piece.id, piece.area};
    }

    /// A group of length 0 if the pixel is not on the skeleton.
    Group& at(cv::Point pixel)
    {
        int id = m_pieces.ids(pixel);
        while (m_groups[id].parent != id)
            id = m_groups[id].parent = m_groups[m_groups[id].parent].parent;
        return m_groups[id];
    }

    void unite(cv::Point a, cv::Point b)
    {
        Group& kept = at(a);
        Group& absorbed = at(b);
        if (&kept == &absorbed)
            return;
        kept = {kept.parent, kept.length + absorbed.length, std::max(kept.strongest, absorbed.strongest)};
        absorbed.parent = kept.parent;
    }

private:
    Pieces m_pieces;
    std::vector<Group> m_groups;
};

/// Next to a ridge, its negative flank hides a branch and turns the Hessian, for a distance that grows with its scale.
class JunctionFinder {
public:
    JunctionFinder(const RidgeField& field, Groups& groups, const Thresholds& thresholds)
        : m_field(field), m_groups(groups), m_thresholds(thresholds)
    {
    }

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
    double reachOf(int scale) const { return 4 * sigmaOf(scale) + 2; }

    /// Noise makes many short, weak pieces, and bridging those would join everything up.
    bool trusted(cv::Point pixel) const
    {
        const Groups::Group& group = m_groups.at(pixel);
        return group.length > 0 && (group.strongest >= m_thresholds.high || group.length >= 12 * sigmaAt(pixel));
    }

    const RidgeField& m_field;
    Groups& m_groups;
    Thresholds m_thresholds;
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

/// Texture on a ridge's flank makes stubs that are no longer than the ridge is wide.
cv::Mat1b withoutStubs(cv::Mat1b skeleton, const RidgeField& field, const JobContext& job)
{
    const RidgeFilterParams& params = field.statistics.params;
    for (const Chain& chain : chainsOf(skeleton, job)) {
        const cv::Point root = chain.startsFree ? chain.pixels.back() : chain.pixels.front();
        const double reach = (2 * params.sigmaOf(field.pointAt(root)->scale) + 1) * params.zoom();
        if (chain.startsFree != chain.endsFree && static_cast<double>(chain.pixels.size()) <= reach)
            for (const cv::Point pixel : chain.pixels)
                skeleton(pixel) = pixel == root ? 255 : 0;
    }
    return skeleton;
}

} // namespace

std::vector<Chain> linkRidges(const RidgeField& field, const RidgeParams& params, const JobContext& job)
{
    const Thresholds thresholds = field.statistics.thresholds(params);
    cv::Mat1b candidates(field.size, 0);
    for (const RidgePoint& point : field.points)
        if (point.strength >= thresholds.low)
            candidates(point.pixel) = 255;
    const cv::Mat1b skeleton = withoutStubs(skeletonOf(candidates, job), field, job);
    std::vector<Chain> chains = chainsOf(skeleton, job);

    Groups groups(skeleton);
    for (const RidgePoint& point : field.points)
        if (point.strength >= thresholds.high && skeleton(point.pixel) != 0)
            groups.at(point.pixel).strongest = point.strength;
    if (params.joinJunctions && params.filter.detector == Detector::Ridge) {
        for (const Chain& bridge : bridgesOf(chains, JunctionFinder(field, groups, thresholds), job)) {
            groups.unite(bridge.pixels.front(), bridge.pixels.back());
            chains.push_back(bridge);
        }
    }
    std::erase_if(chains, [&](const Chain& chain) {
        const Groups::Group& group = groups.at(chain.pixels.front());
        return group.strongest < thresholds.high || group.length < params.leastLengthPx * params.filter.zoom();
    });
    return chains;
}

} // namespace nervure
