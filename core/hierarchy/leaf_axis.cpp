#include "core/hierarchy/leaf_axis.h"

#include "core/base/statistics.h"
#include "core/hierarchy/hub.h"
#include "core/hierarchy/margin.h"
#include "core/hierarchy/path_search.h"
#include "core/image/masks.h"
#include "core/image/spread_points.h"
#include "core/image/tiles.h"
#include "core/leaves/shape.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <ranges>

namespace nervure {
namespace {

constexpr float size = LeafGrid::leafSize;

/// What is known of midveins. Lengths are in cells, and weights in the units of the gains.
struct MidveinLimits {
    PathCosts costs{.turn = 2.5F, .detour = 0.3F};
    float mostGain = 1;      ///< Of the evidence, in which a secondary can be the plainer of the two.
    float middleGain = 1.2F; ///< For each cell on the blade's medial axis.
    double middleSigma = 4;  ///< How far from that axis this is still felt.
    float rimCost = 1.2F;    ///< For each cell along the margin, where a shadow looks like a vein,
    float rimCells = 20;     ///< and how far in that is still felt.
    float markedGain = 10;   ///< Along a vein that the user has called the midvein.
    float reachGain = 0.6F;  ///< For each cell from base to apex, which is mostly the farthest part of the margin.
    double apexSigma = 0.08 * size;   ///< The scale at which the margin's shape is judged.
    float apexWeight = 0.6F * size;   ///< For a margin that comes to a point.
    float imbalanceWeight = 2 * size; ///< For the square of the share by which one side outweighs the other.
    float bendWeight = 3;             ///< For each cell by which it is longer than its chord,
    float kinkWeight = 1;             ///< and for each degree of its sharpest turn,
    float freeTurn = 12;              ///< beyond this.
    size_t kinkPoints = 5;            ///< To each side, over which a turn is taken.
    size_t basalDivisor = 5;          ///< Its length over this may bend freely, as it does into a crooked petiole.
    float stalkWeight = 0.25F * size; ///< For setting out in line with the petiole.
    float rivalCells = 0.15F * size;  ///< Apices that are this far apart are different choices.
    int endCells = 5;                 ///< How far inside the margin a path may end.
    int apexSpacing = 6;              ///< Places along the margin, to each side, of which only the best is tried.
    size_t mostApices = 12;
    int sideSamples = 200;
    float faintGain = -0.65F;    ///< It ends where what lies ahead is less than this on average,
    float faintestGain = -0.92F; ///< or than this in a pointed tip, which is built around its midvein.
};
constexpr MidveinLimits midveins;

/// What is known of bases.
struct BaseLimits {
    size_t mostStalks = 2;
    int rounds = 3;                  ///< Each tries the far ends of the last one's midveins.
    float sameCells = 0.07F * size;  ///< A place this near to one that was tried is not tried.
    float rivalCells = 0.25F * size; ///< Axes whose ends are this far apart are different choices.
    float stalkReach = 0.15F * size; ///< A base this near to a short stalk has that petiole.

    float stalkWeight = 0.5F * size;
    float inlandWeight = 2;          ///< For each cell from the margin, or from the petiole's root.
    float mostInland = 0.15F * size; ///< A base that is further in is no less likely for that, if it has veins
    float leastBackAngle = 100;      ///< between this many degrees from the midvein
    float mostBackAngle = 165;       ///< and this many.
    float taperWeight = 0.4F * size; ///< For each doubling of the midvein's width from its far half to its near one.
};
constexpr BaseLimits bases;

/// The evidence, and a little for keeping to the middle of the blade, where the depth stops rising.
cv::Mat1f midveinGainsOf(const VeinEvidence& evidence, const AxisMarks& marks)
{
    constexpr int levelsPerCell = 256;
    cv::Mat1f depths;
    cv::distanceTransform(evidence.inside, depths, cv::DIST_L2, cv::DIST_MASK_5);
    cv::Mat1w levels;
    depths.convertTo(levels, CV_16U, levelsPerCell);
    cv::GaussianBlur(levels, levels, {}, midveins.middleSigma);
    cv::Mat1f gains(depths.size(), 0);
    for (int y = 1; y + 1 < gains.rows; ++y) {
        for (int x = 1; x + 1 < gains.cols; ++x) {
            const float slope = std::min(
                1.F, lengthOf(cv::Point(levels(y, x + 1) - levels(y, x - 1), levels(y + 1, x) - levels(y - 1, x))) /
                         (2 * levelsPerCell));
            gains(y, x) = std::min(evidence.gains(y, x), midveins.mostGain) + midveins.middleGain * (1 - slope) -
                          slope * midveins.rimCost * std::max(0.F, 1 - depths(y, x) / midveins.rimCells);
        }
    }
    cv::Mat1b marked(gains.size(), 0);
    drawCentreline(marked, {}, marks.along, 255, 2);
    gains.setTo(midveins.markedGain, marked);
    return gains;
}

PathSearch searchFrom(cv::Point2f base, const cv::Mat1f& gains, const cv::Mat1b& blade)
{
    return {gains, blade, std::array{PathSource{base}}, midveins.costs};
}

Course midveinOf(GridPath path, const VeinEvidence& evidence, float pointedness, bool toTheApex)
{
    const float faint = std::lerp(midveins.faintGain, midveins.faintestGain, std::min(1.F, 2 * pointedness));
    std::vector<float> support{0};
    for (size_t i = 1; i < path.line.size(); ++i)
        support.push_back(support.back() + evidence.gainBetween(path.line[i - 1].at, path.line[i].at) - faint);
    if (!toTheApex)
        path.keepFirst(std::max<size_t>(2, std::ranges::max_element(support) - support.begin() + 1));
    return {{1, VeinKind::Midvein}, courseLineOf(path.line, evidence), path.scores.back()};
}

/// In doublings of the width, and at most one either way.
float taperOf(const Centreline& line)
{
    std::array<float, 2> halves{1, 1};
    for (size_t i = 0; i < line.size() / 2; ++i) {
        halves[0] += line[i].width;
        halves[1] += line[line.size() - 1 - i].width;
    }
    return std::clamp(std::log2(halves[0] / halves[1]), -1.F, 1.F);
}

/// A base that lies far inside the blade needs veins that run back from it, beside the petiole's line.
float branchScoreOf(const Axis& axis, const VeinEvidence& evidence)
{
    std::vector courses{axis.midvein};
    addBranches(courses, {0}, {axis.blade, evidence.gains, evidence.cover}, 1);
    const cv::Point2f base = axis.midvein.line.front().at;
    float score = 0;
    float backwards = 0;
    for (const Course& branch : courses | std::views::drop(1)) {
        const float angle = angleBetween(branch.line.back().at - base, axis.apex - base);
        score += branch.score;
        backwards += angle > bases.leastBackAngle && angle < bases.mostBackAngle ? branch.score : 0;
    }
    return score - std::max(0.F, bases.inlandWeight * (axis.inland - bases.mostInland) - backwards);
}

class AxisFinder {
public:
    AxisFinder(const VeinEvidence& evidence, const std::vector<Stalk>& stalks, const AxisMarks& marks)
        : m_evidence(evidence), m_stalks(stalks), m_marks(marks), m_gains(midveinGainsOf(evidence, marks))
    {
        cv::GaussianBlur(evidence.inside, m_enclosure, {}, midveins.apexSigma, 0, cv::BORDER_CONSTANT);
    }

    bool hasCertainStalk() const { return !m_stalks.empty() && m_stalks.front().certain; }

    /// The root of the stalk that the place is on or beside, or else the place.
    cv::Point2f baseNear(cv::Point2f place) const
    {
        const int stalk = stalkAt(place);
        return stalk < 0 ? place : m_stalks[stalk].root;
    }

    /// Its score lacks that of its branches.
    std::optional<Axis> axisFrom(cv::Point2f base) const
    {
        Axis axis{.stalk = stalkAt(base)};
        if (axis.stalk < 0 && hasCertainStalk())
            axis.stalk = 0;
        axis.blade = axis.stalk < 0 ? m_evidence.inside : cv::Mat1b(m_evidence.inside & ~m_stalks[axis.stalk].cells);

        const PathSearch search = searchFrom(base, m_gains, axis.blade);
        const std::vector<Apex> apices = apicesOf(search, axis, base);
        if (apices.empty())
            return std::nullopt;
        const Apex& apex = apices.front();
        const GridPath path = search.pathTo(apex.cell);
        axis.end = apex.cell;
        axis.apex = m_marks.tip.value_or(landingOf(path.line, axis.blade));
        axis.pointedness = pointednessAt(axis.apex);
        axis.midvein = midveinOf(path, m_evidence, axis.pointedness, m_marks.tip.has_value());
        for (const Apex& other : apices)
            if (lengthOf(other.cell - apex.cell) > midveins.rivalCells)
                axis.tipLead = std::min(axis.tipLead, (apex.score - other.score) / size);
        axis.inland = inlandOf(axis, base);
        axis.score = axis.midvein.score + bases.taperWeight * taperOf(axis.midvein.line) +
                     (axis.stalk < 0 ? 0 : bases.stalkWeight) -
                     bases.inlandWeight * std::min(axis.inland, bases.mostInland);
        return axis;
    }

private:
    struct Apex {
        cv::Point cell;
        float score = 0;
    };

    float pointednessAt(cv::Point cell) const { return std::max(0.F, 1 - static_cast<float>(m_enclosure(cell)) / 128); }

    int stalkAt(cv::Point2f place) const
    {
        const auto found = std::ranges::find_if(m_stalks, [&](const Stalk& stalk) {
            return stalk.cells(cv::Point(place)) != 0 || lengthOf(place - stalk.root) < bases.stalkReach;
        });
        return found == m_stalks.end() ? -1 : static_cast<int>(found - m_stalks.begin());
    }

    float inlandOf(const Axis& axis, cv::Point2f base) const
    {
        const auto distanceTo = [&](cv::Point2f place) { return lengthOf(place - base); };
        return distanceTo(axis.stalk < 0
                              ? cv::Point2f(std::ranges::min(contourOf(Region::around(axis.blade)), {}, distanceTo))
                              : m_stalks[axis.stalk].root);
    }

    /// Where the midvein may end, likeliest first.
    std::vector<Apex> apicesOf(const PathSearch& search, const Axis& axis, cv::Point2f base) const
    {
        std::vector<Apex> along;
        for (const cv::Point cell : endsIn(axis.blade)) {
            const auto rulesItOut = [&](cv::Point2f end) {
                return lengthOf(end - cv::Point2f(cell)) < midveins.rivalCells;
            };

            if (search.reaches(cell) && (m_marks.tip || std::ranges::none_of(m_marks.notTips, rulesItOut)))
                along.push_back({cell, search.scoreAt(cell) + midveins.reachGain * lengthOf(cv::Point2f(cell) - base) +
                                           midveins.apexWeight * pointednessAt(cell)});
        }
        std::ranges::stable_sort(along, std::greater(), &Apex::score);
        std::vector<Apex> apices;
        cv::Mat1b isOutdone(m_gains.size(), 0);
        for (const Apex& apex : along) {
            if (isOutdone(apex.cell) == 0 && apices.size() < midveins.mostApices)
                apices.push_back(apex);
            isOutdone(grown({apex.cell, cv::Size(1, 1)}, midveins.apexSpacing - 1)) = 1;
        }
        const std::vector<cv::Point> samples = someOfTheSet(axis.blade, midveins.sideSamples);
        for (Apex& apex : apices)
            apex.score += shapeScoreOf(search.pathTo(apex.cell).line, axis.stalk, samples);
        std::ranges::stable_sort(apices, std::greater(), &Apex::score);
        return apices;
    }

    /// Steps are of one length, so a straight path cannot end in every cell. These lie up to a step deep.
    std::vector<cv::Point> endsIn(const cv::Mat1b& blade) const
    {
        std::vector<cv::Point> cells;
        cv::findNonZero(m_marks.tip ? blade : cv::Mat1b(blade & ~eroded(blade, midveins.endCells)), cells);
        if (!m_marks.tip)
            return cells;
        const auto distanceTo = [&](cv::Point2f cell) { return lengthOf(cell - *m_marks.tip); };
        const float nearest = distanceTo(std::ranges::min(cells, {}, distanceTo));
        std::erase_if(
            cells, [&](cv::Point cell) { return distanceTo(cell) > nearest + static_cast<float>(midveins.endCells); });
        return cells;
    }

    /// A midvein is nearly straight, parts the blade evenly, and carries the petiole on.
    float shapeScoreOf(const Centreline& line, int stalk, const std::vector<cv::Point>& samples) const
    {
        Mean side;
        for (const cv::Point2f sample : samples) {
            const size_t nearest =
                std::ranges::min_element(
                    line, {}, [&](const VeinPoint& point) { return (point.at - sample).dot(point.at - sample); }) -
                line.begin();
            const cv::Point2f onward =
                line[std::min(nearest + 3, line.size() - 1)].at - line[nearest - std::min<size_t>(nearest, 3)].at;
            side.add(onward.cross(sample - line[nearest].at) > 0 ? 1 : -1);
        }
        const Centreline upper(line.begin() + static_cast<ptrdiff_t>(line.size() / midveins.basalDivisor), line.end());
        float kink = 0;
        for (size_t i = midveins.kinkPoints; i + midveins.kinkPoints < upper.size(); ++i)
            kink = std::max(kink, angleBetween(upper[i].at - upper[i - midveins.kinkPoints].at,
                                               upper[i + midveins.kinkPoints].at - upper[i].at) -
                                      midveins.freeTurn);
        const cv::Point2f outset = directionOf(line[line.size() / 2].at - line.front().at);
        return (stalk < 0 ? 0 : midveins.stalkWeight * outset.dot(m_stalks[stalk].heading)) -
               midveins.imbalanceWeight * static_cast<float>(side.value() * side.value()) -
               midveins.bendWeight * (lengthOf(upper) - lengthOf(upper.back().at - upper.front().at)) -
               midveins.kinkWeight * kink;
    }

    const VeinEvidence& m_evidence;
    const std::vector<Stalk>& m_stalks;
    const AxisMarks& m_marks;
    cv::Mat1f m_gains;
    cv::Mat1b m_enclosure; ///< How much of a cell's surroundings is leaf.
};

} // namespace

std::optional<Axis> likeliestAxisOf(const VeinEvidence& evidence, const std::vector<Stalk>& stalks,
                                    const AxisMarks& marks, const JobContext& job)
{
    const AxisFinder finder(evidence, stalks, marks);
    if (marks.base)
        return finder.axisFrom(*marks.base);
    std::vector<cv::Point2f> places;
    for (const Stalk& stalk : stalks | std::views::take(bases.mostStalks))
        places.push_back(stalk.root);
    places.push_back(hubOf(evidence, finder.hasCertainStalk() ? cv::Mat1b(evidence.inside & ~stalks.front().cells)
                                                              : evidence.inside));
    if (const AxisMarks none; marks.tip)
        if (const std::optional<Axis> back = AxisFinder(evidence, stalks, none).axisFrom(*marks.tip))
            places.push_back(finder.baseNear(back->apex));
    std::vector<cv::Point2f> tried;
    std::vector<std::optional<Axis>> axes;
    for (int round = 0; round < bases.rounds && !places.empty(); ++round) {
        const size_t first = tried.size();
        for (const cv::Point2f place : std::exchange(places, {}))
            if (std::ranges::none_of(tried,
                                     [&](cv::Point2f other) { return lengthOf(other - place) < bases.sameCells; }))
                tried.push_back(place);
        axes.resize(tried.size());
        parallelFor(tried.size() - first, job.silent(),
                    [&](size_t index) { axes[first + index] = finder.axisFrom(tried[first + index]); });
        for (const std::optional<Axis>& axis : axes | std::views::drop(first))
            if (axis && !finder.hasCertainStalk() && !marks.tip)
                places.push_back(finder.baseNear(axis->apex));
    }
    std::erase_if(axes, std::logical_not());
    if (axes.size() < 2)
        return axes.empty() ? std::nullopt : axes.front();
    parallelFor(axes.size(), job.silent(),
                [&](size_t index) { axes[index]->score += branchScoreOf(*axes[index], evidence); });
    Axis best = **std::ranges::max_element(axes, {}, [](const std::optional<Axis>& axis) { return axis->score; });
    for (const std::optional<Axis>& other : axes)
        if (lengthOf(other->midvein.line.front().at - best.midvein.line.front().at) > bases.rivalCells &&
            (best.inland > bases.rivalCells || lengthOf(other->apex - best.apex) > bases.rivalCells))
            best.baseLead = std::min(best.baseLead, (best.score - other->score) / std::max(best.score, size));
    return best;
}

Course midveinAlong(const Axis& axis, const VeinEvidence& evidence, const AxisMarks& marks)
{
    const PathSearch search = searchFrom(axis.midvein.line.front().at, midveinGainsOf(evidence, marks), axis.blade);
    return midveinOf(search.pathTo(axis.end), evidence, axis.pointedness, marks.tip.has_value());
}

std::optional<Course> stalkOverBlade(const Axis& axis, const Stalk& stalk, const VeinEvidence& evidence)
{
    const Centreline& midvein = axis.midvein.line;
    const cv::Point2f back = stalk.root - midvein.front().at;
    if (lengthOf(back) < bases.sameCells || back.dot(midvein.back().at - midvein.front().at) > 0)
        return std::nullopt;
    const PathSearch search = searchFrom(midvein.front().at, evidence.gains, evidence.inside);
    const std::optional<cv::Point> root = search.bestNear(stalk.root, 2);
    if (!root || search.scoreAt(*root) < 0)
        return std::nullopt;
    return Course{.line = courseLineOf(search.pathTo(*root).line, evidence)};
}

} // namespace nervure
