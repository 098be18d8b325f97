#include "core/methods/ridge_canny/ridge_preview.h"

namespace nervure {
namespace {

cv::Rect affordablePart(cv::Rect wanted, const RidgeFilterParams& params)
{
    constexpr double pixelsAtOneFineScale = 2.2e6;
    const double cost = params.zoom() * params.zoom() *
                        (0.5 + 0.5 * params.scaleCount() + params.zoom() * params.sigmaOf(params.scaleCount()) / 12);
    const double shrink = std::min(1.0, std::sqrt(pixelsAtOneFineScale / cost / std::max(1, wanted.area())));
    const cv::Size size = cv::Size2d(wanted.size()) * shrink;
    return {wanted.tl() + cv::Point((wanted.width - size.width) / 2, (wanted.height - size.height) / 2), size};
}

} // namespace

const RidgePreview::Part& RidgePreview::update(const RidgeParams& params, cv::Rect view, const JobContext& job)
{
    cv::Rect leaves;
    for (const Leaf& leaf : m_leaves.leaves)
        leaves |= leaf.region.box & view;
    Part part{affordablePart(leaves, params.filter)};
    if (part.box.empty())
        return m_part = {};
    part.scan.pixels = m_scan.pixels(part.box);
    part.leaves = part.box == m_part.box ? m_part.leaves : m_leaves.cropped(part.box);

    const Ridges& last = m_part.ridges;
    std::shared_ptr<const RidgeField> field = last.field;
    if (!field || last.filter != params.filter || part.box != m_part.box || !field->serves(params)) {
        RidgeFilterParams filter = params.filter;
        if (field && last.filter.contrast == filter.contrast)
            filter.contrast = field->statistics.params.contrast;
        const RidgeStatistics statistics = field && last.filter == params.filter
                                               ? field->statistics
                                               : RidgeStatistics::of(m_scan, m_leaves, filter, job);
        field = std::make_shared<const RidgeField>(suppressNonMaxima(part.scan, part.leaves, statistics, params, job));
    }
    part.ridges = traceRidges(part.scan, part.leaves, field, params, job);
    return m_part = std::move(part);
}

} // namespace nervure
