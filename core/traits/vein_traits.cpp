#include "core/traits/vein_traits.h"

#include "core/base/message.h"

#include <array>

namespace nervure {
namespace {

/// Over what stretches a vein's taper and angle are taken.
struct VeinLimits {
    float taperInWidths = 8;  ///< The least length, gaps apart. On less, the slope is noise.
    float skippedDivisor = 3; ///< The angle skips at most the length over this, to clear the parent.
    float angleSpan = 0.25F;  ///< Of the vein's length: the stretch that gives its direction.
    float angleInWidths = 5;  ///< The least such stretch.
    float parentInWidths = 4; ///< The least to each side on the parent, which kinks at the junction.
};
constexpr VeinLimits limits;

Value taperOf(const WholeVein& vein)
{
    if (vein.length - vein.gapLength < limits.taperInWidths * vein.width)
        return Value::because(NERVURE_TR("it is too short"));
    Mean along;
    Mean width;
    Mean product;
    Mean square;
    double distance = 0;
    for (size_t i = 1; i < vein.line.size(); ++i) {
        const double step = lengthOf(vein.line[i].at - vein.line[i - 1].at);
        const double middle = distance + step / 2;
        const double own = (vein.line[i].width + vein.line[i - 1].width) / 2;
        along.add(middle, step);
        width.add(own, step);
        product.add(middle * own, step);
        square.add(middle * middle + step * step / 12, step);
        distance += step;
    }
    return (along.value() * width.value() - product.value()) / (square.value() - along.value() * along.value());
}

void addBranching(VeinTraits& traits, const WholeVein& vein, const WholeVein& parent, bool hasOrders)
{
    const Foot foot = footOn(parent.line, vein.line.front().at);
    const float parentWidth = parent.line[foot.index].width;
    // Within the parent, a centreline turns to meet it squarely.
    const float clear = std::min(parentWidth + vein.width, vein.length / limits.skippedDivisor);
    const float reach = std::max(vein.length * limits.angleSpan, limits.angleInWidths * vein.width);
    const cv::Point2f own = vein.directionBetween(clear, clear + reach);
    const float span = std::max(reach, limits.parentInWidths * parentWidth);
    const cv::Point2f onward = parent.directionBetween(foot.along - span, foot.along + span);
    const float angle = angleBetween(own, onward);
    traits.parent = vein.parent + 1;
    traits.angle = hasOrders ? angle : std::min(angle, 180 - angle);
    traits.side = Value::ofWord(onward.cross(own) > 0 ? NERVURE_TR("right") : NERVURE_TR("left"));
    traits.position = foot.along;
}

} // namespace

const char* widthClassWord(int rank)
{
    return std::array{NERVURE_TR("wide"), NERVURE_TR("medium"), NERVURE_TR("fine")}.at(rank - 1);
}

std::vector<VeinTraits> veinTraitsOf(const Venation& venation, const JobContext& job)
{
    std::vector<VeinTraits> rows(venation.veins.size());
    parallelForBatches(rows.size(), 256, job, [&](size_t index) {
        const WholeVein& vein = venation.veins[index];
        const cv::Point2f start = vein.line.front().at;
        const cv::Point2f end = vein.line.back().at;
        VeinTraits& traits = rows[index] = {.vein = index + 1,
                                            .startX = start.x,
                                            .startY = start.y,
                                            .endX = end.x,
                                            .endY = end.y,
                                            .length = vein.length,
                                            .gapLength = vein.gapLength,
                                            .width = vein.width,
                                            .taper = taperOf(vein)};
        if (venation.hasOrders())
            traits.order = vein.rank;
        else
            traits.widthClass = Value::ofWord(widthClassWord(vein.rank));
        traits.tortuosity =
            start == end ? Value::because(NERVURE_TR("it is a ring")) : vein.length / lengthOf(end - start);
        if (vein.parent >= 0)
            addBranching(traits, vein, venation.veins[vein.parent], venation.hasOrders());
        else
            traits.angle = traits.side = traits.position = Value::because(NERVURE_TR("it has no parent"));
    });
    return rows;
}

} // namespace nervure
