#include "tests/support/phantoms.h"

#include "core/analysis/analyse.h"
#include "core/image/tiles.h"

#include <opencv2/imgproc.hpp>

namespace nervure::test {

std::ostream& operator<<(std::ostream& stream, const Pose& pose)
{
    return stream << pose.degrees << (pose.mirrored ? " degrees, mirrored, x" : " degrees, x") << pose.zoom;
}

cv::Point2d bearing(double degrees)
{
    return {std::sin(degrees * CV_PI / 180), std::cos(degrees * CV_PI / 180)};
}

Phantom::Phantom(int side, const Pose& pose)
    : veins(cvRound(side * pose.zoom), cvRound(side * pose.zoom), uchar{0}), lamina(veins.size(), 0), m_pose(pose)
{
}

cv::Point2d Phantom::place(cv::Point2d point) const
{
    const cv::Point2d turned =
        point.y * bearing(m_pose.degrees) + (m_pose.mirrored ? -point.x : point.x) * bearing(m_pose.degrees + 90);
    // Off the grid, so that no edge falls exactly on pixels' centres.
    return {veins.cols / 2.0 + 0.23 + m_pose.zoom * turned.x, veins.rows / 2.0 + 0.31 - m_pose.zoom * turned.y};
}

void Phantom::stroke(cv::Mat1b& canvas, cv::Point2d from, cv::Point2d to, double width, double endWidth) const
{
    from = place(from);
    const cv::Point2d step = place(to) - from;
    const cv::Rect box =
        grown({cv::Point(from), cv::Point(from + step)}, cvCeil(m_pose.zoom * width) + 1) & cv::Rect({}, canvas.size());
    for (int y = box.y; y < box.br().y; ++y) {
        for (int x = box.x; x < box.br().x; ++x) {
            const double share = std::clamp((cv::Point2d(x, y) - from).dot(step) / step.dot(step), 0.0, 1.0);
            if (cv::norm(from + share * step - cv::Point2d(x, y)) <=
                m_pose.zoom * std::lerp(width, endWidth, share) / 2)
                canvas(y, x) = 255;
        }
    }
}

void Phantom::vein(cv::Point2d from, cv::Point2d to, double width, double endWidth)
{
    stroke(veins, from, to, width, endWidth > 0 ? endWidth : width);
}

void Phantom::vein(const std::vector<cv::Point2d>& points, double width, double endWidth)
{
    const auto widthAt = [&](size_t index) {
        return std::lerp(width, endWidth, static_cast<double>(index) / static_cast<double>(points.size() - 1));
    };
    for (size_t i = 1; i < points.size(); ++i)
        vein(points[i - 1], points[i], widthAt(i - 1), widthAt(i));
}

void Phantom::erase(cv::Point2d at, double radius)
{
    cv::circle(veins, place(at), cvRound(radius * m_pose.zoom), 0, cv::FILLED);
}

void Phantom::lobe(cv::Point2d from, cv::Point2d to, double width)
{
    stroke(lamina, from, to, width, width);
}

void Phantom::petiole(cv::Point2d from, cv::Point2d to, double width)
{
    stroke(lamina, from, to, width, width);
    vein(from, to, width);
}

void Phantom::ellipticBlade(double halfWidth, double halfLength)
{
    const cv::Point2d centre = place({});
    const cv::Point2d across = (place({1, 0}) - centre) / (halfWidth * m_pose.zoom * m_pose.zoom);
    const cv::Point2d along = (place({0, 1}) - centre) / (halfLength * m_pose.zoom * m_pose.zoom);
    for (int y = 0; y < lamina.rows; ++y)
        for (int x = 0; x < lamina.cols; ++x)
            if (const cv::Point2d step = cv::Point2d(x, y) - centre; std::hypot(step.dot(across), step.dot(along)) <= 1)
                lamina(y, x) = 255;
}

Analysis Phantom::analysis() const
{
    const LeafMap leaves = cv::countNonZero(lamina) == 0 ? LeafMap::wholeFrame(veins.size())
                                                         : LeafMap::of(veins.size(), {Region::around(lamina)});
    const cv::Mat1b inLeaf = veins & leaves.lamina();
    return {leaves, {inLeaf, inLeaf}, inLeaf};
}

MeasuredLeaf Phantom::measured(const ImageEdits& edits, const Settings& settings) const
{
    return measure(corrected(analysis(), settings, edits), edits).at(0);
}

cv::Point2d onSecondary(int index, double distance)
{
    return cv::Point2d(0, -300 + 55 * index) + distance * bearing(index % 2 == 0 ? 50 : -50);
}

Phantom pinnateLeaf(const Pose& pose, bool withPetiole)
{
    Phantom leaf(1100, pose);
    leaf.ellipticBlade(220, 400);
    if (withPetiole)
        leaf.petiole({0, -513}, {0, -395}, 14);
    leaf.vein({0, -400}, {0, 370}, 14, 4);
    for (int index = 0; index < 10; ++index) {
        const double side = index % 2 == 0 ? 1 : -1;
        leaf.vein(onSecondary(index, 0), onSecondary(index, 150), 6);
        const cv::Point2d root = onSecondary(index, 90);
        const cv::Point2d direction = bearing(side * -40);
        leaf.vein(root, root + 36 * direction, 4);
        leaf.vein(root + 20 * direction, root + 20 * direction + 20 * bearing(side * 50), 3);
    }
    return leaf;
}

int orderAt(const MeasuredLeaf& leaf, cv::Point2d place)
{
    return veinAt(*leaf.venation, place, 1).vein < 0 ? 0 : veinOf(leaf, place).rank;
}

const WholeVein& veinOf(const MeasuredLeaf& leaf, cv::Point2d place)
{
    return leaf.venation->veins.at(veinAt(*leaf.venation, place, 1).vein);
}

Phantom honeycomb(int side, double edge, double width, const Pose& pose)
{
    Phantom mesh(side, pose);
    const int reach = cvCeil(side / edge / 2) + 2;
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            const cv::Point2d node(std::sqrt(3) * edge * (column + (row % 2 == 0 ? 0.2 : 0.7)), 1.5 * edge * row);
            for (const double degrees : {0, 120, 240})
                mesh.vein(node, node + edge * bearing(degrees), width);
        }
    }
    return mesh;
}

} // namespace nervure::test
