#include "core/hierarchy/secondary_kinds.h"

#include "core/base/statistics.h"
#include "core/hierarchy/margin.h"
#include "core/image/tiles.h"

#include <algorithm>
#include <map>
#include <queue>
#include <ranges>
#include <set>

namespace nervure {
namespace {

constexpr float size = LeafGrid::leafSize;

/// When a branch is a major secondary by its size. Lengths are in cells.
struct SizeLimits {
    float nearness = 0.3F * size; ///< The sigma by which a neighbour counts less with distance.
    float leastReach = 0.6F;      ///< Of the way to the margin. Intersecondaries fade out sooner.
    float evenLength = 0.8F;      ///< Of its neighbours'. It need not reach further than they do.
    float leastOfBoth = 0.6F;     ///< Of the scores above and below it. Secondaries change in size steadily.
    float fullReach = 0.9F;
    float leastIfFull = 0.4F;    ///< The same for one that has that reach, and is as long as they are.
    float leastOfEither = 0.25F; ///< Of those in one direction, since they do shrink towards the base and the tip.
    float leastLength = 0.2F;    ///< Of its neighbours'. A shorter branch is a tertiary.
};
constexpr SizeLimits sizes;

/// In a lobed leaf, each lobe has one major secondary.
struct LobeLimits {
    float deepTurn = 60;     ///< In degrees: the broad turn of a tip that is surely a lobe's.
    float sureMiss = 10;     ///< A vein that lands this near to it is surely that lobe's.
    float leastShare = 0.2F; ///< Of the branches' score, that such veins have in a lobed leaf.
    float endCells = 9;      ///< A tip this near to an end of the midvein is the base or the apex.
    float missScale = 15;    ///< Of two veins, one that misses the tip by this counts 1/e.
    float leastScore = 4;    ///< That any vein counts as having.
    float mostTurn = 90;     ///< A sharper tip is no surer.
    // The log odds that a vein is a lobe's major secondary, by logistic regression on marked oak leaves.
    float oddsPerDegree = 0.047F; ///< Of the tip's turn.
    float oddsPerLogScore = 0.6F; ///< Over its neighbours' score.
    float oddsPerMiss = -0.19F;
    float oddsOtherwise = -0.2F;
};
constexpr LobeLimits lobes;

/// When a secondary loops to the next one, or ends at the margin.
struct EndingLimits {
    float loopStart = 0.55F;      ///< Of its length. No loop leaves it sooner,
    float loopEnd = 0.4F;         ///< or meets the next one sooner than this.
    int loopRoom = 5;             ///< In cells: how far a loop may bulge beyond the two.
    float meetingCells = 7;       ///< A secondary that ends this near to another meets it.
    float loopCells = 18;         ///< The stretch before that, which is the loop.
    float mostLoopAngle = 30;     ///< In degrees, between a loop and the parent.
    float mostUnlikeness = 20;    ///< In degrees, between the angles of two secondaries. Else one is a cross vein.
    float marginCells = 4.5F;     ///< It arrives at the margin if it ends this near.
    float boldLoopShare = 0.4F;   ///< Of the gain along its outer half: a loop that outweighs its arriving there.
    float faintLoopGain = -0.25F; ///< Any loop, if it does not arrive. A tertiary is fainter still.
    float leastReach = 0.9F;      ///< Of the way to the margin. With no loop, it has then only faded from the picture.
};
constexpr EndingLimits endings;

struct Branch {
    Course* course;
    float score;
    float length;
    cv::Point2f landing; ///< On the margin, if it went straight on.
    float reach;         ///< The share of the way there that it covers.

    bool isBeside(const Branch& other) const
    {
        return &other != this && other.course->parent == course->parent && other.course->onRight == course->onRight;
    }
    float nearnessOf(const Branch& other) const
    {
        const float apart = (other.course->position - course->position) / sizes.nearness;
        return std::exp(-apart * apart / 2);
    }
};

Branch branchOf(Course& course, const cv::Mat1b& blade)
{
    const float length = lengthOf(course.line);
    const cv::Point2f landing = landingOf(course.line, blade);
    // A vein that curves round to run along the margin has reached it too.
    const cv::Point2f across = landingOf({course.line.front(), course.line.back()}, blade);
    const float shortfall =
        std::min(lengthOf(landing - course.line.back().at), lengthOf(across - course.line.back().at));
    return {&course, course.score, length, landing, length / (length + shortfall)};
}

/// The most that a neighbour has towards the base, and towards the tip. Far ones count for less.
std::array<float, 2> envelopeAround(const Branch& own, const std::vector<Branch>& all, float Branch::* measure)
{
    std::array<float, 2> most{};
    for (const Branch& other : all) {
        float& side = most.at(other.course->position > own.course->position ? 1 : 0);
        side = std::max(side, own.isBeside(other) ? other.*measure * own.nearnessOf(other) : 0);
    }
    return most;
}

bool isLarge(const Branch& branch, const std::vector<Branch>& all)
{
    const auto [lesser, greater] = std::ranges::minmax(envelopeAround(branch, all, &Branch::score));
    const bool isAsLong =
        branch.length > sizes.evenLength * std::ranges::max(envelopeAround(branch, all, &Branch::length));
    // An intersecondary is short as well as faint.
    const bool isFullLength = branch.reach > sizes.fullReach && isAsLong;
    return (branch.reach > sizes.leastReach || isAsLong) &&
           branch.score >
               std::max((isFullLength ? sizes.leastIfFull : sizes.leastOfBoth) * lesser, sizes.leastOfEither * greater);
}

/// Such a vein is a major one whatever has become of the margin.
bool standsOut(const Branch& branch, const std::vector<Branch>& all)
{
    return branch.reach > sizes.leastReach &&
           branch.score > std::ranges::max(envelopeAround(branch, all, &Branch::score));
}

/// The vein that serves each lobe best. Empty unless the leaf is lobed.
struct LobeVeins {
    std::set<const Branch*> veins;
    float mistakes = 0; ///< The number to expect.
};

LobeVeins lobeVeinsAmong(const std::vector<Branch>& branches, const Course& midvein, const cv::Mat1b& blade)
{
    const std::vector<MarginTip> tips = tipsOf(blade);
    const std::array ends{midvein.line.front().at, landingOf(midvein.line, blade)};
    std::map<const MarginTip*, std::pair<float, const Branch*>> best;
    float total = 0;
    for (const Branch& branch : branches) {
        total += branch.score;
        const auto tip = std::ranges::min_element(
            tips, {}, [&](const MarginTip& each) { return lengthOf(each.at - branch.landing); });
        if (tip == tips.end() ||
            std::ranges::any_of(ends, [&](cv::Point2f end) { return lengthOf(end - tip->at) < lobes.endCells; }))
            continue;
        const float miss = lengthOf(tip->at - branch.landing) / lobes.missScale;
        const std::pair served(
            std::max(lobes.leastScore, branch.score) * branch.reach * branch.reach * std::exp(-miss * miss), &branch);
        if (auto& held = best[&*tip]; served.first >= held.first)
            held = served;
    }
    LobeVeins found;
    float inDeepLobes = 0;
    for (const auto& [tip, served] : best) {
        const Branch& branch = *served.second;
        const float miss = lengthOf(tip->at - branch.landing);
        const float score = std::max(lobes.leastScore, branch.score);
        const float around = std::max(score, std::ranges::max(envelopeAround(branch, branches, &Branch::score)));
        const float odds = lobes.oddsOtherwise + lobes.oddsPerDegree * std::min(tip->turn, lobes.mostTurn) +
                           lobes.oddsPerLogScore * std::log(score / around) + lobes.oddsPerMiss * miss;
        if (odds > 0)
            found.veins.insert(&branch);
        found.mistakes += 1 / (1 + std::exp(std::abs(odds)));
        inDeepLobes += tip->broadTurn > lobes.deepTurn && miss < lobes.sureMiss ? score : 0;
    }
    if (inDeepLobes > lobes.leastShare * total)
        return found;
    // A leaf that is nearly lobed is in as much doubt.
    return {.mistakes = inDeepLobes > lobes.leastShare * total / 2 ? found.mistakes : 0};
}

/// The least gain on the plainest way from one line's outer part to another, which keeps out towards the margin.
float loopGainBetween(const Centreline& from, const Centreline& to, const Centreline& parent,
                      const VeinEvidence& evidence)
{
    const auto outerPart = [](const Centreline& line, float share) {
        return Centreline(line.begin() + static_cast<int>(share * static_cast<float>(line.size())), line.end());
    };
    const Centreline start = outerPart(from, endings.loopStart);
    const Centreline goal = outerPart(to, endings.loopEnd);
    const cv::Rect box =
        grown(boxAround(start) | boxAround(goal), endings.loopRoom) & grown({{}, evidence.gains.size()}, -1);
    constexpr uchar open = 1;
    constexpr uchar arrived = 2;
    cv::Mat1b cells(evidence.gains.size(), 0);
    cells(box).setTo(open, evidence.inside(box));
    // Not back down its own vein, nor by way of the parent.
    drawCentreline(cells, {}, Centreline(from.begin(), from.end() - std::ssize(start)), 0, endings.loopRoom);
    drawCentreline(cells, {}, parent, 0, 2 * endings.loopRoom);
    drawCentreline(cells, {}, goal, arrived);
    std::priority_queue<std::pair<float, int>> frontier;
    for (const VeinPoint& point : start)
        frontier.emplace(VeinEvidence::most, cvRound(point.at.y) * cells.cols + cvRound(point.at.x));
    while (!frontier.empty() && frontier.top().first > endings.faintLoopGain) {
        const auto [least, cell] = frontier.top();
        frontier.pop();
        for (const int step : {1, -1, cells.cols, -cells.cols}) {
            const uchar next = std::exchange(cells.data[cell + step], 0);
            if (next == arrived)
                return least;
            if (next == open)
                frontier.emplace(std::min(least, evidence.gains[0][cell + step]), cell + step);
        }
    }
    return VeinEvidence::none;
}

/// The search follows a row of loops as one vein. Each loop ends where it meets the next secondary.
void endLoopsAtTheNext(std::vector<Course>& courses)
{
    for (Course& course : courses) {
        for (const Course& next : courses) {
            if (course.rank != 2 || next.rank != 2 || next.parent != course.parent || next.onRight != course.onRight ||
                next.position <= course.position)
                continue;
            const Centreline& parent = courses[course.parent].line;
            const Foot meeting = footOn(course.line, next.line.back().at);
            const cv::Point2f lengthwise = directionAt(parent, footOn(parent, next.line.back().at).index);
            const cv::Point2f lately =
                course.line[meeting.index].at - placeAlong(course.line, meeting.along - endings.loopCells);
            if (meeting.distance < endings.meetingCells && angleBetween(lately, lengthwise) < endings.mostLoopAngle &&
                std::abs(outsetAngleOf(course, courses) - outsetAngleOf(next, courses)) < endings.mostUnlikeness) {
                course.score *= meeting.along / lengthOf(course.line);
                course.line.resize(std::max<size_t>(2, meeting.index + 1));
            }
        }
    }
}

Ending endingOf(const Branch& branch, const Centreline& parent, const std::vector<Branch>& all,
                const VeinEvidence& evidence)
{
    const Centreline& line = branch.course->line;
    const Course* next = nullptr;
    for (const Branch& other : all)
        if (branch.isBeside(other) && other.course->kind == VeinKind::MajorSecondary &&
            other.course->position > branch.course->position && (!next || other.course->position < next->position))
            next = other.course;
    if (!next)
        return Ending::Unknown;
    Mean outer;
    for (size_t i = std::max<size_t>(1, line.size() / 2); i < line.size(); ++i)
        outer.add(evidence.gainBetween(line[i - 1].at, line[i].at));
    const float loop = loopGainBetween(line, next->line, parent, evidence);
    const bool arrives = lengthOf(branch.landing - line.back().at) < endings.marginCells;
    if (loop > (arrives ? endings.boldLoopShare * outer.value() : endings.faintLoopGain))
        return Ending::Looping;
    return arrives || branch.reach > endings.leastReach ? Ending::AtMargin : Ending::Fading;
}

} // namespace

float classifySecondaries(std::vector<Course>& courses, const VeinEvidence& evidence)
{
    endLoopsAtTheNext(courses);
    std::vector<Branch> branches;
    for (Course& course : courses)
        if (course.rank == 2)
            branches.push_back(branchOf(course, evidence.inside));
    const bool isPinnate = std::ranges::count(courses, 1, &Course::rank) == 1;
    const auto [inLobes, mistakes] =
        isPinnate ? lobeVeinsAmong(branches, courses.front(), evidence.inside) : LobeVeins();
    for (const Branch& branch : branches) {
        const bool isMajor =
            inLobes.empty() ? isLarge(branch, branches) : inLobes.contains(&branch) || standsOut(branch, branches);
        const float longest = std::ranges::max(envelopeAround(branch, branches, &Branch::length));
        branch.course->kind = isMajor                                       ? VeinKind::MajorSecondary
                              : branch.length > sizes.leastLength * longest ? VeinKind::Intersecondary
                                                                            : VeinKind::Other;
    }
    for (const Branch& branch : branches)
        if (branch.course->kind == VeinKind::MajorSecondary)
            branch.course->ending = endingOf(branch, courses[branch.course->parent].line, branches, evidence);
    return mistakes;
}

} // namespace nervure
