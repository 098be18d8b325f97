#include "core/traits/vein_traits.h"

#include "core/base/message.h"

#include <array>

namespace nervure {
namespace {

/// Over what stretches a vein's taper and angle are taken.
struct VeinLimits {
    float taperInWidths = 8;    ///< The least length, gaps apart. On less, the slope is noise.
    float straightInWidths = 4; ///< To each side of a junction, beyond which it does not bend the parent.
    float vertexSpan = 0.4F;    ///< Of the length: the stretch beyond the parent that gives its curve,
    float leastFitted = 1.5F;   ///< if that is this many times the part within. Otherwise its junction is its vertex.
    int vertexSamples = 24;
    float mostBack = 2.5F;      ///< How far the curve is carried back, in lengths of the part within the parent.
    float sureInWidths = 0.15F; ///< Of the parent. A curve that ends this near to a straight line is one.
    int vertexTries = 100;
    float angleSpan = 0.25F;  ///< Of the vein's length: the stretch that gives its direction.
    float angleInWidths = 5;  ///< The least such stretch.
    float parentInWidths = 4; ///< The least to each side on the parent, which kinks at the junction.
};
constexpr VeinLimits limits;

constexpr std::array kindWords{"",
                               NERVURE_TR("midvein"),
                               NERVURE_TR("lateral primary"),
                               NERVURE_TR("major secondary"),
                               NERVURE_TR("intersecondary"),
                               NERVURE_TR("minor secondary"),
                               NERVURE_TR("large vein"),
                               NERVURE_TR("small vein"),
                               NERVURE_TR("cross vein")};

Value taperOf(const WholeVein& vein)
{
    if (vein.length - vein.gapLength < limits.taperInWidths * vein.width)
        return Value::because(NERVURE_TR("it is too short"));
    Trend width;
    double distance = 0;
    for (size_t i = 1; i < vein.line.size(); ++i) {
        const double step = lengthOf(vein.line[i].at - vein.line[i - 1].at);
        width.add(distance + step / 2, (vein.line[i].width + vein.line[i - 1].width) / 2, step, step);
        distance += step;
    }
    return -width.slope();
}

/// Where a vein's own curve meets its parent's centreline.
struct Vertex {
    cv::Point2f at;
    float before = 0; ///< How much longer the vein is from there than from its junction.
};

/// The line that a parent has on either side of a junction, which draws its centreline aside.
struct ParentLine {
    cv::Point2f origin;
    cv::Point2f along;

    float asideOf(cv::Point2f place) const { return static_cast<float>(along.cross(place - origin)); }
};

/// Fits a polynomial to a stretch of the vein that starts `clear` of the parent, and carries that back to it.
template <int Terms>
std::optional<Vertex> carriedBack(const WholeVein& vein, const ParentLine& parent, float clear, float stretch)
{
    const auto powersOf = [](float share) {
        cv::Matx<float, 1, Terms> powers(1);
        for (int term = 1; term < Terms; ++term)
            powers(term) = share * powers(term - 1);
        return powers;
    };
    cv::Matx<float, Terms, Terms> products;
    cv::Matx<float, Terms, 2> sums;
    for (int sample = 0; sample <= limits.vertexSamples; ++sample) {
        const float share = static_cast<float>(sample) / static_cast<float>(limits.vertexSamples);
        const cv::Point2f place = placeAlong(vein.line, clear + share * stretch) - parent.origin;
        products += powersOf(share).t() * powersOf(share);
        sums += powersOf(share).t() * cv::Matx12f(place.x, place.y);
    }
    const cv::Matx<float, Terms, 2> curve = products.solve(sums, cv::DECOMP_CHOLESKY);
    const float side = parent.asideOf(placeAlong(vein.line, clear));
    for (int tried = 0; tried < limits.vertexTries; ++tried) {
        const float back = limits.mostBack * clear * static_cast<float>(tried) / static_cast<float>(limits.vertexTries);
        const cv::Matx12f offset = powersOf(-back / stretch) * curve;
        if (const cv::Point2f place = parent.origin + cv::Point2f(offset(0), offset(1));
            parent.asideOf(place) * side <= 0)
            return Vertex{place, back - clear};
    }
    return std::nullopt;
}

/// Within the parent a centreline is only a guess, so the vertex is found from the part beyond.
Vertex vertexOf(const WholeVein& vein, const WholeVein& parent, const Foot& foot)
{
    const float parentWidth = parent.line[foot.index].width;
    const float span = limits.straightInWidths * parentWidth;
    const ParentLine line{placeAlong(parent.line, foot.along - span),
                          parent.directionBetween(foot.along - span, foot.along + span)};
    const Vertex junction{vein.line.front().at};
    float clear = lengthOf(vein.line[1].at - vein.line[0].at);
    while (clear < vein.length && std::abs(line.asideOf(placeAlong(vein.line, clear))) < parentWidth + vein.width)
        clear += std::max(vein.width, 1.F) / 2;
    const float stretch = limits.vertexSpan * vein.length;
    if (stretch < limits.leastFitted * clear || clear == 0)
        return junction;
    const Vertex straight = carriedBack<2>(vein, line, clear, stretch / 2).value_or(junction);
    const Vertex curved = carriedBack<4>(vein, line, clear, stretch).value_or(straight);
    // A cubic also follows chance bends, so it counts only as far as it clearly differs.
    const float trust =
        std::clamp(lengthOf(curved.at - straight.at) / (limits.sureInWidths * parentWidth) - 1, 0.F, 1.F);
    return {straight.at + trust * (curved.at - straight.at), std::lerp(straight.before, curved.before, trust)};
}

void addBranching(VeinTraits& traits, const WholeVein& vein, const WholeVein& parent, bool hasOrders)
{
    const Foot foot = footOn(parent.line, vein.line.front().at);
    const Vertex vertex = vertexOf(vein, parent, foot);
    const float reach = std::max((vertex.before + vein.length) * limits.angleSpan, limits.angleInWidths * vein.width);
    const cv::Point2f own = placeAlong(vein.line, reach - vertex.before) - vertex.at;
    const float span = std::max(reach, limits.parentInWidths * parent.line[foot.index].width);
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
        if (vein.kind != VeinKind::Other)
            traits.kind = Value::ofWord(kindWords.at(static_cast<size_t>(vein.kind)));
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
