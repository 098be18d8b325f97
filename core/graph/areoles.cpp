#include "core/graph/areoles.h"

#include "core/graph/distance_transform.h"
#include "core/image/run_pieces.h"
#include "core/image/spread_points.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cstring>

namespace nervure {
namespace {

/// How areoles are measured and weighted.
struct AreoleLimits {
    double hullInset = 0.33;        ///< Pixels by which the hull of the pixels' centres lies inside the edge.
    int windowSamples = 4000;       ///< Places at which an areole is tried in a window that is no rectangle.
    double leastProbability = 0.05; ///< Of being whole, or one huge areole would outweigh all the rest.
};
constexpr AreoleLimits limits;

bool isCut(const RunPieces::Piece& piece, const cv::Mat1b& area)
{
    const cv::Rect around = grown(piece.box, 1);
    return (around & cv::Rect({}, area.size())) != around ||
           std::ranges::any_of(piece.runs, [&](const RunPieces::Run& run) {
               const auto leavesArea = [&](int y, int reach) {
                   return std::memchr(area[y] + run.from - reach, 0, run.to - run.from + 2 * reach) != nullptr;
               };
               return leavesArea(run.y, 1) || leavesArea(run.y - 1, 0) || leavesArea(run.y + 1, 0);
           });
}

/// The veins and all that is outside the area, in the area's box.
cv::Mat1b wallsOf(const Region& veins, const Region& area)
{
    cv::Mat1b inBox = veins.mask(area.box - veins.box.tl());
    if (area.area() == area.box.area())
        return inBox;
    cv::Mat1b walls = ~area.mask;
    return walls |= inBox;
}

/// The middle of the unbroken line of set pixels through one of them.
cv::Point middleAlong(const cv::Mat1b& mask, cv::Point pixel, cv::Point step)
{
    const auto stepsTo = [&](cv::Point onward) {
        int steps = 0;
        for (cv::Point at = pixel + onward; cv::Rect({}, mask.size()).contains(at) && mask(at) != 0; at += onward)
            ++steps;
        return steps;
    };
    return pixel + (stepsTo(step) - stepsTo(-step)) / 2 * step;
}

/// A smoothed centreline can cut off an areole's corners, and its centre may lie on a veinlet or outside it.
cv::Point innerPixelOf(const RunPieces::Piece& piece, const cv::Mat1b& mask)
{
    const auto [y, from, to] =
        std::ranges::max(piece.runs, {}, [](const RunPieces::Run& run) { return run.to - run.from; });
    const cv::Point onLongestRun = cv::Point((from + to) / 2, y) - piece.box.tl();
    return piece.box.tl() + middleAlong(mask, middleAlong(mask, onLongestRun, {0, 1}), {1, 0});
}

Areole areoleOf(const RunPieces::Piece& piece, cv::Point origin)
{
    cv::Mat1b mask(piece.box.size(), 0);
    std::vector<cv::Point> runEnds;
    for (const auto [y, from, to] : piece.runs) {
        std::fill_n(&mask(y - piece.box.y, from - piece.box.x), to - from, 255);
        runEnds.insert(runEnds.end(), {{from, y}, {to - 1, y}});
    }
    std::vector<cv::Point> hull;
    cv::convexHull(runEnds, hull);
    const cv::Moments moments = cv::moments(mask, true);
    // Each pixel is a square, with a spread of its own.
    const double mean = (moments.mu20 + moments.mu02) / 2 + moments.m00 / 12;
    const double difference = std::hypot((moments.mu20 - moments.mu02) / 2, moments.mu11);
    return {cv::Point2d(origin + piece.box.tl()) + cv::Point2d(moments.m10, moments.m01) / moments.m00,
            origin + runEnds.front(),
            origin + innerPixelOf(piece, mask),
            piece.area,
            static_cast<float>(cv::arcLength(hull, true) + 2 * CV_PI * limits.hullInset),
            static_cast<float>(std::sqrt((mean + difference) / (mean - difference)))};
}

/// The chance that an areole is whole, after Miles and Lantuejoul.
class InclusionProbability {
public:
    explicit InclusionProbability(const Window& window)
    {
        if (window.area.box == window.view.box && window.area.area() == window.area.box.area()) {
            m_rectangle = window.area.box.size();
            return;
        }
        const DistanceTransform inView(window.view.mask, DistanceTransform::Beyond::Unset);
        for (const cv::Point pixel : spreadPoints(window.area.mask, limits.windowSamples))
            m_distances.push_back(inView.at(pixel + window.area.box.tl() - window.view.box.tl()));
        std::ranges::sort(m_distances);
    }

    /// In a window that is not a rectangle, the areole counts as a disc of its mean breadth.
    double of(cv::Size box, float perimeter) const
    {
        if (m_distances.empty())
            return (m_rectangle.width - box.width - 1.0) * (m_rectangle.height - box.height - 1) / m_rectangle.area();
        const auto tooNear = std::ranges::lower_bound(m_distances, perimeter / (2 * CV_PI) + 1);
        return static_cast<double>(m_distances.end() - tooNear) / static_cast<double>(m_distances.size());
    }

private:
    cv::Size m_rectangle{1, 1};
    std::vector<float> m_distances;
};

} // namespace

Areoles areolesOf(const Region& veins, const Window& window, const JobContext& job)
{
    const RunPieces pieces = RunPieces::between(wallsOf(veins, window.area));
    Areoles areoles;
    std::vector<RunPieces::Piece> whole;
    for (const RunPieces::Piece& piece : pieces.list()) {
        if (isCut(piece, window.area.mask)) {
            ++areoles.cut;
            areoles.largestCut = std::max(areoles.largestCut, piece.area);
        } else {
            whole.push_back(piece);
        }
    }
    if (whole.empty())
        return areoles;
    areoles.whole.resize(whole.size());
    const InclusionProbability probability(window);
    parallelForBatches(whole.size(), 64, job, [&](size_t i) {
        Areole& areole = areoles.whole[i] = areoleOf(whole[i], window.area.box.tl());
        areole.weight = static_cast<float>(
            1 / std::max(limits.leastProbability, probability.of(whole[i].box.size(), areole.perimeter)));
    });
    return areoles;
}

void assignFaces(std::vector<Areole>& areoles, const Network& network, const Faces& faces)
{
    std::vector<cv::Point2f> places(areoles.size());
    std::ranges::transform(areoles, places.begin(), &Areole::inner);
    for (size_t index = 0; const int face : faces.locate(network, places))
        areoles[index++].face = face;
}

Region regionOf(const Areole& areole, const Region& veins)
{
    const cv::Rect box = grown({areole.seed, cv::Size(1, 1)}, cvCeil(areole.perimeter / 2)) & veins.box;
    cv::Mat1b mask = veins.within(box);
    cv::Rect filled;
    cv::floodFill(mask, areole.seed - box.tl(), 1, &filled);
    return {filled + box.tl(), mask(filled) == 1};
}

} // namespace nervure
