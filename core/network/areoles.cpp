#include "core/network/areoles.h"

#include "core/image/masks.h"
#include "core/image/spread_points.h"
#include "core/image/tiles.h"
#include "core/network/clearance.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

std::vector<bool> cutPieces(const Pieces& pieces, const cv::Mat1b& area)
{
    cv::Mat1b rim;
    cv::erode(area, rim, cv::getStructuringElement(cv::MORPH_CROSS, {3, 3}), {-1, -1}, 1,
              cv::BORDER_CONSTANT | cv::BORDER_ISOLATED, 0);
    std::vector<cv::Point> pixels;
    cv::findNonZero(area - rim, pixels);
    std::vector<bool> cut(pieces.list.size() + 1);
    for (const cv::Point pixel : pixels)
        cut[pieces.ids(pixel)] = true;
    return cut;
}

Areole areoleOf(const Pieces& pieces, const Piece& piece, cv::Point origin)
{
    const cv::Mat1b mask = pieces.maskOf(piece);
    std::vector<cv::Point> rowEnds;
    for (int y = 0; y < mask.rows; ++y) {
        const std::string_view row(reinterpret_cast<const char*>(mask[y]), mask.cols);
        rowEnds.emplace_back(row.find_first_not_of('\0'), y);
        rowEnds.emplace_back(row.find_last_not_of('\0'), y);
    }
    std::vector<cv::Point> hull;
    cv::convexHull(rowEnds, hull);
    const cv::Moments moments = cv::moments(mask, true);
    // Each pixel is a square, with a spread of its own.
    const double mean = (moments.mu20 + moments.mu02) / 2 + moments.m00 / 12;
    const double difference = std::hypot((moments.mu20 - moments.mu02) / 2, moments.mu11);
    // The hull of the pixels' centres lies about a third of a pixel inside the edge.
    constexpr double inset = 0.33;
    origin += piece.box.tl();
    return {cv::Point2d(origin) + cv::Point2d(moments.m10, moments.m01) / moments.m00, origin + rowEnds.front(),
            piece.area, static_cast<float>(cv::arcLength(hull, true) + 2 * CV_PI * inset),
            static_cast<float>(std::sqrt((mean + difference) / (mean - difference)))};
}

/// The chance that an areole is whole, after Miles and Lantuejoul.
class ChanceOfWhole {
public:
    explicit ChanceOfWhole(const Window& window)
    {
        if (window.area.box == window.view.box && window.area.area() == window.area.box.area()) {
            m_rectangle = window.area.box.size();
            return;
        }
        const Clearance inView(window.view.mask, Clearance::Beyond::Unset);
        for (const cv::Point pixel : spreadPoints(window.area.mask, 4000))
            m_clearances.push_back(inView.at(pixel + window.area.box.tl() - window.view.box.tl()));
        std::ranges::sort(m_clearances);
    }

    /// In a window that is not a rectangle, the areole counts as a disc of its mean breadth.
    double of(cv::Size box, float perimeter) const
    {
        if (m_clearances.empty())
            return (m_rectangle.width - box.width - 1.0) * (m_rectangle.height - box.height - 1) / m_rectangle.area();
        const auto tooNear = std::ranges::lower_bound(m_clearances, perimeter / (2 * CV_PI) + 1);
        return static_cast<double>(m_clearances.end() - tooNear) / static_cast<double>(m_clearances.size());
    }

private:
    cv::Size m_rectangle{1, 1};
    std::vector<float> m_clearances;
};

} // namespace

Areoles areolesOf(const Region& veins, const Window& window, const JobContext& job)
{
    constexpr double leastChance = 0.05;
    const Pieces pieces(window.area.mask & ~veins.within(window.area.box), 4);
    const std::vector<bool> cut = cutPieces(pieces, window.area.mask);
    std::vector<Piece> whole = pieces.list;
    Areoles areoles{.cut = static_cast<int>(std::erase_if(whole, [&](const Piece& piece) { return cut[piece.id]; }))};
    if (whole.empty())
        return areoles;
    areoles.whole.resize(whole.size());
    const ChanceOfWhole chance(window);
    parallelForBatches(whole.size(), 64, job, [&](size_t i) {
        Areole& areole = areoles.whole[i] = areoleOf(pieces, whole[i], window.area.box.tl());
        areole.weight = static_cast<float>(1 / std::max(leastChance, chance.of(whole[i].box.size(), areole.perimeter)));
    });
    return areoles;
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
