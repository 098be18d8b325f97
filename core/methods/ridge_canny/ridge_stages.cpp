#include "core/methods/ridge_canny/ridge_stages.h"

#include "core/image/colour_maps.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

namespace nervure {
namespace {

/// Blues to oranges through white and through purple: a loop, as angles are, that the colour-blind can follow.
cv::Vec3b colourOfAngle(cv::Point2f normal, float brightness)
{
    const float cosine = normal.x * normal.x - normal.y * normal.y;
    const float sine = 2 * normal.x * normal.y;
    return cv::Vec3f(170 + 75 * cosine + 35 * sine, 155 + 75 * sine, 160 - 95 * cosine + 35 * sine) * brightness;
}

cv::Mat3b tilePicture(RidgeStage stage, const FilteredTile& tile, const Ridges& ridges)
{
    const RidgeStatistics& statistics = ridges.field->statistics;
    const cv::Mat1f response = statistics.responseOf(tile);
    const auto full = static_cast<float>(1.5 * ridges.thresholds.high);
    const cv::Rect area = grown({{}, response.size()}, -FilteredTile::rim);
    cv::Mat3b picture(response.size(), cv::Vec3b());
    for (int y = area.y; y < area.br().y; ++y) {
        for (int x = area.x; x < area.br().x; ++x) {
            const float share = tile.inside(y, x) == 0 ? 0 : std::clamp(response(y, x) / full, 0.F, 1.F);
            if (stage == RidgeStage::Response)
                picture(y, x) = infernoColours()[cvRound(255 * share)];
            else if (share > 0)
                picture(y, x) =
                    colourOfAngle(tile.normalAt(strongestScale(tile, statistics, x, y), x, y), std::sqrt(share));
        }
    }
    return picture(area);
}

} // namespace

cv::Mat3b stagePicture(RidgeStage stage, const Scan& scan, const LeafMap& leaves, const Ridges& ridges,
                       const JobContext& job)
{
    const RidgeField& field = *ridges.field;
    cv::Mat3b picture(scan.size(), cv::Vec3b());
    if (stage == RidgeStage::Suppressed) {
        for (const RidgePoint& point : field.points()) {
            const cv::Vec3b colour = point.strength >= ridges.thresholds.high  ? colours::yellow
                                     : point.strength >= ridges.thresholds.low ? colours::skyBlue
                                                                               : cv::Vec3b::all(60);
            const int zoom = field.statistics.params.zoom();
            picture(point.pixel.y / zoom, point.pixel.x / zoom) = colour;
        }
    } else if (stage == RidgeStage::Linked) {
        const std::array shades{colours::skyBlue, colours::orange, colours::yellow, colours::purple,
                                cv::Vec3b::all(255)};
        for (size_t index = 0; const RidgeCurve& curve : ridges.curves) {
            const cv::Vec3b& colour = shades[index++ % shades.size()];
            for (size_t i = 1; i < curve.size(); ++i)
                cv::line(picture, curve[i - 1].position, curve[i].position, colour);
        }
    } else {
        const std::vector<cv::Rect> tiles = ridgeTilesOf(leaves);
        parallelFor(tiles.size(), job, [&](size_t i) {
            cv::resize(tilePicture(stage, filterTile(scan, leaves, tiles[i], field.statistics.params), ridges),
                       picture(tiles[i]), tiles[i].size(), 0, 0, cv::INTER_AREA);
        });
    }
    return picture;
}

} // namespace nervure
