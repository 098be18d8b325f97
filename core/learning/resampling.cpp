#include "core/learning/resampling.h"

#include "core/base/error.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

constexpr double mostEnlargedPixels = 400e6;

cv::Rect rescaled(cv::Rect area, cv::Size from, cv::Size to)
{
    const auto along = [](int position, int fromLength, int toLength) {
        return 1.0 * position * toLength / fromLength;
    };
    return {cv::Point(cvFloor(along(area.x, from.width, to.width)), cvFloor(along(area.y, from.height, to.height))),
            cv::Point(cvCeil(along(area.br().x, from.width, to.width)),
                      cvCeil(along(area.br().y, from.height, to.height)))};
}

void requireRoom(cv::Size size, double zoom)
{
    if (const double pixels = zoom * zoom * size.area(); zoom > 1 && pixels > mostEnlargedPixels)
        throw Error(
            NERVURE_TR("At the model's scale the image would have %1 megapixels, and the limit is %2. Check its "
                       "scale, or train a model on images like it."),
            {formatNumber(pixels / 1e6, 4), formatNumber(mostEnlargedPixels / 1e6)});
}

cv::Mat evenlyResampled(cv::Mat picture, cv::Size size)
{
    constexpr double blurPx = 0.4;
    const double zoom = std::sqrt(static_cast<double>(size.area()) / picture.size().area());
    // Averaging is far quicker than a wide blur, and adds the variance of a box.
    const int box = std::clamp(cvFloor(0.75 / zoom), 1, std::min(picture.rows, picture.cols));
    if (box > 1)
        cv::resize(picture, picture, {}, 1.0 / box, 1.0 / box, cv::INTER_AREA);
    const double variance = std::pow(blurPx / zoom / box, 2) - (1 - 1.0 / (box * box)) / 12;
    const auto tail = static_cast<float>(std::clamp(variance / 2, 0.0, 1.0 / 3));
    const cv::Matx13f kernel(tail, 1 - 2 * tail, tail);
    cv::Mat result;
    cv::sepFilter2D(picture, result, -1, kernel, kernel, {-1, -1}, 0, cv::BORDER_REPLICATE | cv::BORDER_ISOLATED);
    cv::resize(result, result, size, 0, 0, cv::INTER_CUBIC);
    return result;
}

} // namespace

cv::Mat resampledTo(const cv::Mat& picture, cv::Size size)
{
    if (picture.size() == size)
        return picture;
    cv::Mat result;
    cv::resize(picture, result, size, 0, 0, size.area() < picture.size().area() ? cv::INTER_AREA : cv::INTER_CUBIC);
    return result;
}

Resampled::Resampled(const Scan& source, const LeafMap& sourceLeaves, double zoom, Framing framing)
    : scan(source), leaves(sourceLeaves), m_original(source.size()), m_part(source.frame()), m_pose(m_original)
{
    const bool canonical = framing == Framing::Canonical && !sourceLeaves.leaves.empty();
    if (zoom == 1 && !canonical)
        return;
    if (canonical) {
        m_part = {};
        for (const Leaf& leaf : sourceLeaves.leaves)
            m_part |= leaf.region.box;
        m_pose = CanonicalPose(std::ranges::max_element(sourceLeaves.leaves, {}, &Leaf::areaPx)->region.within(m_part));
    }
    requireRoom(m_part.size(), zoom);
    const cv::Size size =
        m_pose.posed(cv::Size(std::max(1, cvRound(m_part.width * zoom)), std::max(1, cvRound(m_part.height * zoom))));
    scan = {canonical ? evenlyResampled(m_pose.posed(source.pixels(m_part)), size) : resampledTo(source.pixels, size),
            std::nullopt, source.pixelHash + '*' + formatNumber(zoom, 17)};
    for (const int side : {m_part.x, m_part.y, m_part.width, m_part.height})
        scan.pixelHash += ',' + std::to_string(side);
    std::vector<Region> regions;
    for (const Leaf& leaf : sourceLeaves.leaves) {
        const cv::Rect box = fromOriginal(leaf.region.box);
        regions.push_back(Region::around(resampledTo(m_pose.posed(leaf.region.mask), box.size()) > 127, box.tl()));
    }
    leaves = LeafMap::of(size, regions);
}

cv::Point Resampled::fromOriginal(cv::Point pixel) const
{
    const cv::Rect covered = fromOriginal(cv::Rect(pixel, cv::Size(1, 1)));
    return covered.tl() + cv::Point((covered.width - 1) / 2, (covered.height - 1) / 2);
}

cv::Rect Resampled::fromOriginal(cv::Rect area) const
{
    return area.empty() ? area : rescaled(m_pose.posed(area - m_part.tl()), m_pose.posed(m_part.size()), scan.size());
}

cv::Mat1b Resampled::labelsUnder(cv::Rect area, const LabelMap& labels) const
{
    return m_pose.posed(
        labels.within(m_pose.unposed(rescaled(area, scan.size(), m_pose.posed(m_part.size()))) + m_part.tl()));
}

cv::Mat1b Resampled::atOriginalSize(const cv::Mat1b& picture) const
{
    cv::Mat1b part = m_pose.unposed(resampledTo(picture, m_pose.posed(m_part.size())));
    if (part.size() == m_original)
        return part;
    cv::Mat1b whole(m_original, 0);
    part.copyTo(whole(m_part));
    return whole;
}

} // namespace nervure
