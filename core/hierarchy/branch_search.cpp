#include "core/hierarchy/branch_search.h"

#include "core/hierarchy/margin.h"
#include "core/hierarchy/path_search.h"
#include "core/image/interpolation.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

/// How branches are followed. Lengths are in cells.
struct BranchLimits {
    PathCosts costs{.turn = 0.5F, .detour = 0.5F, .headStart = 0.8F};
    float flowAlong = 0.6F;     ///< What a cell of the parent adds to the distance. Sap then flows out at 53 degrees.
    float leastScore = 7;       ///< Less is a stub, or chance.
    float mostLoss = 30;        ///< On its way from the parent. With more, it belongs to another vein.
    float leastReach = 8;       ///< From the parent. What stays nearer is its flank, or its shadow.
    float leastLobe = 30;       ///< In degrees: the turn of a tip of the margin that draws a vein to it.
    int lobeReach = 4;          ///< How far from that tip the vein may end.
    float lobeGain = 12;        ///< For doing so,
    float lobeShare = 0.15F;    ///< with this share of its own score.
    float near = 2.5F;          ///< A line this near to a course lies along it.
    float lookAhead = 6;        ///< Beyond the end of a path,
    float onwardGain = 0.5F;    ///< where this gain shows that its vein goes on.
    float outset = 25;          ///< The stretch that gives its angle.
    float smoothing = 0.8F;     ///< In steps. It takes out the lattice's.
    float mostHalfWidth = 6;    ///< Of the evidence that one vein explains.
    float besideGain = -0.15F;  ///< There. A branch crosses it to leave its parent, but gains nothing by running along.
    float crossingGain = -1e6F; ///< On another branch.
    float rootReach = 5;        ///< Beside a parent, branches may share a stalk.
};
constexpr BranchLimits limits;

/// The evidence that veins have explained, so that no other gains by it.
class Claims {
public:
    explicit Claims(const VeinEvidence& evidence)
        : m_evidence(evidence), m_gains(evidence.gains.clone()), m_roots(m_gains.size(), 0)
    {
    }

    const cv::Mat1f& gains() const { return m_gains; }

    /// Parents come first.
    void add(Centreline line, bool isParent)
    {
        for (size_t i = 0; i < line.size(); ++i)
            line[i].width = spreadAt(line[i].at, directionAt(line, i));
        const cv::Rect box = boxAround(line) & cv::Rect({}, m_gains.size());
        cv::Mat1b marks(box.size(), 0);
        drawCentreline(marks, box.tl(), line, beside);
        if (isParent)
            drawCentreline(m_roots, {}, line, 255, limits.rootReach);
        for (VeinPoint& point : line)
            point.width = 2;
        drawCentreline(marks, box.tl(), line, isParent ? beside : middle);
        for (int y = box.y; y < box.br().y; ++y) {
            for (int x = box.x; x < box.br().x; ++x) {
                if (const uchar mark = marks(y - box.y, x - box.x); mark != 0)
                    m_gains(y, x) = std::min(m_gains(y, x), mark == middle && m_roots(y, x) == 0 ? limits.crossingGain
                                                                                                 : limits.besideGain);
            }
        }
    }

    /// Ends the path where it meets another vein, and says whether it does. It loses what has been claimed since it
    /// was found in the gains that were `searched`.
    bool cutShort(GridPath& path, const cv::Mat1f& searched) const
    {
        float lost = 0;
        size_t clear = 1;
        for (; clear < path.line.size(); ++clear) {
            const cv::Point2f from = path.line[clear - 1].at;
            const cv::Point2f to = path.line[clear].at;
            const float gain = meanBetween(m_gains, from, to);
            if (gain < VeinEvidence::none * 2)
                break;
            lost += lengthOf(to - from) * std::max(0.F, meanBetween(searched, from, to) - gain);
            path.scores[clear] -= lost;
        }
        const bool meets = clear < path.line.size();
        path.keepFirst(clear);
        return meets;
    }

    bool goesOn(const Centreline& line) const
    {
        const cv::Point2f end = line.back().at;
        const cv::Point2f step = directionOf(end - line[line.size() - std::min<size_t>(line.size(), 3)].at);
        return meanBetween(m_gains, end, end + limits.lookAhead * step) > limits.onwardGain;
    }

private:
    static constexpr uchar beside = 1;
    static constexpr uchar middle = 2;

    /// Across a vein, for as far as its gains fall and are still above 0.
    float spreadAt(cv::Point2f place, cv::Point2f direction) const
    {
        const cv::Point2f aside(direction.y, -direction.x);
        const auto gainAt = [&](float distance) {
            return std::min(interpolated(m_evidence.gains, place + distance * aside),
                            interpolated(m_evidence.gains, place - distance * aside));
        };
        float distance = 1;
        while (distance < limits.mostHalfWidth && gainAt(distance) > 0 && gainAt(distance + 1) <= gainAt(distance))
            ++distance;
        return 2 * distance + 2;
    }

    const VeinEvidence& m_evidence;
    cv::Mat1f m_gains;

    cv::Mat1b m_roots;
};

struct Candidate {
    GridPath path;
    bool servesLobe = false;

    float worth() const
    {
        return servesLobe ? (1 + limits.lobeShare) * path.scores.back() + limits.lobeGain : path.scores.back();
    }
};

/// The worthiest is first.
std::vector<Candidate> candidatesOf(const PathSearch& search, const std::vector<MarginTip>& tips)
{
    std::vector<Candidate> candidates;
    for (GridPath& path : search.pathsToPeaks(limits.leastScore))
        candidates.push_back({std::move(path)});
    for (const MarginTip& tip : tips)
        if (const std::optional<cv::Point> end = search.bestNear(tip.at, limits.lobeReach);
            end && tip.turn > limits.leastLobe)
            candidates.push_back({search.pathTo(*end), true});
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::worth);
    return candidates;
}

void attach(Course& course, const std::vector<Course>& courses, const std::vector<int>& parents)
{
    const cv::Point2f start = course.line.front().at;
    course.parent =
        std::ranges::min(parents, {}, [&](int parent) { return footOn(courses[parent].line, start).distance; });
    const Centreline& parent = courses[course.parent].line;
    course.position = footOn(parent, start).along;
    const cv::Point2f middle = course.line[course.line.size() / 2].at;
    const size_t nearest = footOn(parent, middle).index;
    course.onRight = directionAt(parent, nearest).cross(middle - parent[nearest].at) > 0;
}

} // namespace

Centreline courseLineOf(const Centreline& path, const VeinEvidence& evidence)
{
    std::vector<cv::Point> cells;
    for (const VeinPoint& point : path)
        cells.emplace_back(point.at);
    Centreline line;
    for (const cv::Point2f place : smoothed(cells, limits.smoothing))
        line.push_back({place});
    for (size_t i = 0; i < line.size(); ++i)
        line[i].width = evidence.widthAt(line[i].at, directionAt(line, i));
    return line;
}

bool liesAlong(const Centreline& line, const Centreline& course, float cellPx)
{
    return 2 * std::ranges::count_if(
                   line,
                   [&](const VeinPoint& point) { return footOn(course, point.at).distance < limits.near * cellPx; }) >
           std::ssize(line);
}

float outsetAngleOf(const Course& branch, const std::vector<Course>& courses)
{
    const Centreline& parent = courses[branch.parent].line;
    return angleBetween(placeAlong(branch.line, limits.outset) - branch.line.front().at,
                        placeAlong(parent, branch.position + limits.outset) -
                            placeAlong(parent, branch.position - limits.outset));
}

void addBranches(std::vector<Course>& courses, const std::vector<int>& parents, const VeinEvidence& evidence,
                 int rounds)
{
    std::vector<PathSource> sources;
    for (const int parent : parents) {
        const Centreline& line = courses[parent].line;
        for (int cell = 0, cells = cvCeil(lengthOf(line)); cell < cells; ++cell) {
            const auto along = static_cast<float>(cell);
            sources.push_back({placeAlong(line, along), limits.flowAlong * (courses[parent].position + along)});
        }
    }
    Claims claims(evidence);
    for (int index = 0; index < std::ssize(courses); ++index)
        claims.add(courses[index].line, std::ranges::count(parents, index) > 0);
    const std::vector<MarginTip> tips = tipsOf(evidence.inside);
    PathCosts costs = limits.costs;
    // With the head start, a vein that sets out steeply can lose to a short cut from higher up. So it is used once.
    for (int round = 0; round < rounds; ++round, costs.headStart = 0) {
        const auto before = courses.size();
        const cv::Mat1f searched = claims.gains().clone();
        const PathSearch search(searched, evidence.inside, sources, costs);
        for (Candidate& candidate : candidatesOf(search, tips)) {
            GridPath& path = candidate.path;
            if (claims.cutShort(path, searched) || !candidate.servesLobe) {
                path.endAtItsBest();
                candidate.servesLobe = false;
            }
            if (candidate.worth() < limits.leastScore || std::ranges::min(path.scores) < -limits.mostLoss)
                continue;
            // A vein that runs into a stronger one has no peak at its end until that is claimed.
            if (round == 0 && rounds > 1 && claims.goesOn(path.line))
                continue;
            Course course{{2, VeinKind::MajorSecondary}, courseLineOf(path.line, evidence), path.scores.back()};
            attach(course, courses, parents);
            if (footOn(courses[course.parent].line, course.line.back().at).distance < limits.leastReach)
                continue;
            claims.add(course.line, false);
            courses.push_back(std::move(course));
        }
        if (round > 0 && courses.size() == before)
            break;
    }
}

} // namespace nervure
