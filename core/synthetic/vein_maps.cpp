#include "core/synthetic/vein_maps.h"

#include <algorithm>

namespace nervure {
namespace {

struct Stretch {
    cv::Point2f from;
    cv::Point2f to;
    float fromRadius;
    float toRadius;
    float prominence;
    int order;
};

void draw(const Stretch& stretch, VeinMaps& maps)
{
    const auto raise = [](float& value, float to) { value = std::max(value, to); };
    const float sheathWidth = std::min(1.5F + 1.3F * stretch.fromRadius, 14.F);
    const float reach = std::max(stretch.fromRadius, stretch.toRadius) + sheathWidth + 1;
    const cv::Rect2f span(stretch.from, stretch.to);
    const cv::Rect box =
        cv::Rect(cv::Rect2f(span.x - reach, span.y - reach, span.width + 2 * reach + 1, span.height + 2 * reach + 1)) &
        cv::Rect({}, maps.cover.size());
    const cv::Point2f way = stretch.to - stretch.from;
    const float logWidth = std::log2(stretch.fromRadius + stretch.toRadius);
    for (int y = box.y; y < box.br().y; ++y) {
        for (int x = box.x; x < box.br().x; ++x) {
            const cv::Point2f offset = cv::Point2f(cv::Point(x, y)) - stretch.from;
            const float along = std::clamp(offset.dot(way) / (way.dot(way) + 1e-6F), 0.F, 1.F);
            const cv::Point2f aside = offset - along * way;
            const float distance = std::sqrt(aside.dot(aside));
            const float radius = stretch.fromRadius + along * (stretch.toRadius - stretch.fromRadius);
            raise(maps.sheath(y, x),
                  stretch.prominence * std::min(1.F, 1.5F * (1 - (distance - radius) / sheathWidth)));
            const float mark = std::min(1.F, std::max(radius, VeinMaps::leastMarkedWidth / 2) + 0.5F - distance);
            if (mark <= 0)
                continue;
            const float cover = std::min({1.F, 2 * radius, radius + 0.5F - distance});
            raise(maps.cover(y, x), cover);
            raise(maps.stain(y, x), cover * stretch.prominence);
            raise(maps.core(y, x), std::max(0.F, 1 - distance / radius) * std::min(1.F, (radius - 2) / 1.5F));
            if (stretch.order < std::ssize(maps.marked)) {
                raise(maps.logWidths(y, x), logWidth);
                raise(maps.marked[stretch.order](y, x), mark);
            }
        }
    }
}

} // namespace

VeinMaps::VeinMaps(const StudyPlan& plan, int sidePx, const Prominence& prominence, Dice& dice)
{
    for (cv::Mat1f* map : {&cover, &stain, &core, &sheath, &logWidths})
        *map = cv::Mat1f(sidePx, sidePx, 0.F);
    for (int order = 0; order <= std::max(plan.finestOrder, 2); ++order)
        marked.emplace_back(sidePx, sidePx, 0.F);
    for (const PlannedVein& vein : plan.veins) {
        const double own = dice.uniform(0.82, 1.1);
        const auto widthAt = [&](size_t i) {
            return std::lerp(vein.startWidth, vein.endWidth,
                             static_cast<double>(i) / static_cast<double>(vein.path.size()));
        };
        for (size_t i = 1; i < vein.path.size(); ++i)
            draw({vein.path[i - 1], vein.path[i], static_cast<float>(widthAt(i - 1) / 2),
                  static_cast<float>(widthAt(i) / 2), static_cast<float>(own * prominence.of(widthAt(i))), vein.order},
                 *this);
    }
    for (size_t order = 1; order < marked.size(); ++order)
        marked[order] = cv::max(marked[order], marked[order - 1]);
    sheath = sheath.mul(1 - cover);
}

} // namespace nervure
