#include "core/synthetic/textures.h"

#include "core/synthetic/drawing.h"
#include "core/synthetic/vein_grower.h"

#include <opencv2/imgproc.hpp>

namespace nervure {

using drawing::blurred;

Densities::Densities(int sidePx, const cv::Vec3d& colour)
{
    for (int i = 0; i < 3; ++i)
        planes.at(i) = cv::Mat1f(sidePx, sidePx, static_cast<float>(std::log(colour[i])));
}

void Densities::add(const cv::Mat1f& amount, const cv::Vec3d& change)
{
    for (int i = 0; i < 3; ++i)
        cv::scaleAdd(amount, change[i], planes.at(i), planes.at(i));
}

void Densities::cover(const cv::Mat1f& share, const cv::Vec3d& colour)
{
    for (int i = 0; i < 3; ++i)
        planes.at(i) += share.mul(std::log(colour[i]) - planes.at(i));
}

cv::Mat1f withUnitSpread(const cv::Mat1f& values)
{
    cv::Scalar mean;
    cv::Scalar spread;
    cv::meanStdDev(values, mean, spread);
    return (values - mean) / (spread[0] + 1e-6);
}

cv::Mat1f clamped(const cv::Mat1f& values)
{
    return cv::min(cv::max(values, 0), 1);
}

cv::Mat1f litFrom(double heading, const cv::Mat1f& heights)
{
    const cv::Point2f way = towards(heading) / 2;
    cv::Mat1f slope;
    cv::filter2D(heights, slope, -1, cv::Matx33f(0, -way.y, 0, -way.x, 0, way.x, 0, way.y, 0), {-1, -1}, 0,
                 cv::BORDER_REPLICATE);
    return slope;
}

cv::Point Textures::somewhere() const
{
    return {m_dice.count(0, m_side - 1), m_dice.count(0, m_side - 1)};
}

cv::Mat1f Textures::clouds(double blotchPx) const
{
    // Noise is blurred before it is enlarged, or the grid would show.
    const double enlargement = std::max(1.0, blotchPx / 3);
    const int side = cvCeil(m_side / enlargement) + (enlargement > 1 ? 3 : 0);
    cv::Mat1f values(side, side);
    cv::RNG(m_dice.bits()).fill(values, cv::RNG::UNIFORM, -1, 1);
    values = withUnitSpread(blurred(values, std::max(0.3, blotchPx / 3 / enlargement)));
    cv::resize(values, values, {}, enlargement, enlargement, cv::INTER_CUBIC);
    const int spare = values.cols - m_side;
    return values(cv::Rect(m_dice.count(0, spare), m_dice.count(0, spare), m_side, m_side)).clone();
}

cv::Mat1f Textures::patches(double blotchPx, double rarity) const
{
    const cv::Mat1f heights = clouds(blotchPx) + m_dice.uniform(0.1, 0.5) * clouds(blotchPx / 4);
    return clamped((heights - rarity) * m_dice.size(1.5, 3 + blotchPx / 2));
}

cv::Mat1f Textures::streaks(double widthPx, double heading) const
{
    const cv::Point2d along = towards(heading) / m_dice.uniform(3, 10);
    const cv::Point2d across = towards(heading + CV_PI / 2);
    cv::Mat1f values;
    cv::warpAffine(clouds(widthPx), values, cv::Matx23d(along.x, along.y, m_side / 2.0, across.x, across.y, 0),
                   {m_side, m_side}, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_WRAP);
    return values;
}

cv::Mat1f Textures::cells(double pitchPx) const
{
    cv::Mat1b centres(m_side, m_side, 255);
    for (int row = 0; row * pitchPx < m_side; ++row) {
        for (int column = 0; column * pitchPx < m_side; ++column) {
            const cv::Point centre =
                pitchPx * cv::Point2d{column + row % 2 * 0.5 + m_dice.uniform(0, 0.8), row + m_dice.uniform(0, 0.8)};
            centres(centre.y % m_side, centre.x % m_side) = 0;
        }
    }
    cv::Mat1f distances;
    cv::Mat1i owners;
    cv::distanceTransform(centres, distances, owners, cv::DIST_L2, cv::DIST_MASK_5, cv::DIST_LABEL_PIXEL);
    const double walls = m_dice.uniform(0, 1.5);
    const double doming = m_dice.uniform(0, 2.5) / pitchPx;
    const double variety = m_dice.uniform(0.1, 1) / 1024;
    cv::Mat1f shades(m_side, m_side);
    for (int y = 0; y < m_side; ++y) {
        for (int x = 0; x < m_side; ++x) {
            const int owner = owners(y, x);
            const bool wall = owner != owners(y, std::max(x - 1, 0)) || owner != owners(std::max(y - 1, 0), x);
            shades(y, x) = static_cast<float>((wall ? walls : 0) + doming * distances(y, x) +
                                              variety * static_cast<double>(mixed(0, owner) % 1024));
        }
    }
    return withUnitSpread(blurred(shades, 0.4 + pitchPx * m_dice.uniform(0, 0.09)));
}

cv::Mat1f Textures::spots(int count, double radiusPx, bool hollow) const
{
    cv::Mat1b marks(m_side, m_side, uchar{0});
    const int rim = hollow ? std::max(1, cvRound(radiusPx * m_dice.uniform(0.1, 0.4))) : cv::FILLED;
    for (; count > 0; --count) {
        const double radius = radiusPx * m_dice.size(0.5, 1.4);
        const cv::Size axes(cvRound(radius), cvRound(radius * m_dice.uniform(0.6, 1)));
        const cv::Point centre = somewhere();
        const double tilt = m_dice.uniform(0, 180);
        cv::ellipse(marks, centre, axes, tilt, 0, 360, m_dice.uniform(110, 255), rim);
    }
    return blurred(cv::Mat1f(marks) / 255, 0.5 + std::min(radiusPx, 12.0) * m_dice.uniform(0, 0.25));
}

cv::Mat1f Textures::hairs(int count, double lengthPx, double widthPx) const
{
    cv::Mat1b marks(m_side, m_side, uchar{0});
    const double lie = m_dice.angle();
    const double scatter = m_dice.size(0.3, 4);
    for (; count > 0; --count) {
        const cv::Point2d root = somewhere();
        const double length = lengthPx * m_dice.uniform(0.4, 1.2);
        const cv::Point2d tip = root + length * towards(m_dice.normal(lie, scatter));
        cv::line(marks, root, tip, m_dice.uniform(90, 255), std::max(1, cvRound(widthPx)), cv::LINE_AA);
    }
    return cv::Mat1f(marks) / 255;
}

cv::Mat1f Textures::fold() const
{
    const cv::Point2d through = somewhere();
    const cv::Point2d across = towards(m_dice.angle());
    const double bend = m_dice.normal(0, 0.001);
    const double sharpness = m_dice.size(0.7, 6);
    const std::array fades{m_dice.size(6, 90), m_dice.size(6, 90)};
    const std::array depths{-1.0, m_dice.uniform(-0.3, 0.8)};
    cv::Mat1f shades(m_side, m_side);
    for (int y = 0; y < m_side; ++y) {
        for (int x = 0; x < m_side; ++x) {
            const cv::Point2d offset = cv::Point2d(x, y) - through;
            const double aside = offset.dot(across) + bend * offset.cross(across) * offset.cross(across);
            const size_t side = aside > 0 ? 1 : 0;
            shades(y, x) = static_cast<float>(depths[side] * std::max(0.0, 1 - std::abs(aside) / fades[side]));
        }
    }
    return blurred(shades, sharpness);
}

} // namespace nervure
