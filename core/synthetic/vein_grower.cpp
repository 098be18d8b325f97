#include "core/synthetic/vein_grower.h"

#include <opencv2/imgproc.hpp>

namespace nervure {

VeinGrower::VeinGrower(cv::Rect frame, const Curve& outline, Dice& dice)
    : m_origin(frame.tl()), m_taken(frame.size(), outline.empty() ? 0 : 255), m_dice(dice)
{
    if (!outline.empty())
        cv::fillPoly(m_taken, std::vector<cv::Point>(outline.begin(), outline.end()), 0, cv::LINE_8, 0, -frame.tl());
}

bool VeinGrower::isTaken(cv::Point2d place) const
{
    const cv::Point pixel = place - m_origin;
    return !cv::Rect({}, m_taken.size()).contains(pixel) || m_taken(pixel) != 0;
}

Curve VeinGrower::walk(cv::Point2d from, double heading, const Gait& gait)
{
    constexpr double stride = 0.7;
    Curve path{from};
    for (double gone = 0; gone < gait.length;) {
        heading += gait.turn * gait.step + gait.wiggle * m_dice.uniform(-0.5, 0.5);
        const cv::Point2d way = stride * towards(heading + gait.wiggle * m_dice.uniform(-1.5, 1.5));
        path.push_back(path.back());
        for (int left = cvCeil(gait.step * m_dice.uniform(0.6, 1.4) / stride); left > 0; --left) {
            path.back() += way;
            gone += stride;
            if (gone > gait.headStart && isTaken(path.back()))
                return path;
        }
    }
    return path;
}

void VeinGrower::add(PlannedVein vein)
{
    const auto steps = static_cast<double>(vein.path.size());
    for (size_t i = 1; i < vein.path.size(); ++i) {
        const double width = std::lerp(vein.startWidth, vein.endWidth, static_cast<double>(i) / steps);
        cv::line(m_taken, vein.path[i - 1] - m_origin, vein.path[i] - m_origin, 255, std::max(1, cvRound(width) - 3),
                 cv::LINE_4);
    }
    m_veins.push_back(std::move(vein));
}

void VeinGrower::forEachRoom(cv::Rect area, double radius, const std::function<void(const Room&)>& visit)
{
    constexpr int rays = 10;
    for (int left = cvCeil(2.5 * area.area() / (radius * radius)); left > 0; --left) {
        const cv::Point2d middle{m_dice.uniform(area.x, area.br().x), m_dice.uniform(area.y, area.br().y)};
        double nearest = 3 * radius;
        double toNearest = m_dice.angle();
        const double first = toNearest;
        for (int ray = 0; ray < rays && nearest >= radius; ++ray) {
            const double heading = first + ray * 3 * CV_2PI / rays;
            const cv::Point2d way = 0.8 * towards(heading);
            for (int step = 0; 0.8 * step < nearest; ++step) {
                if (isTaken(middle + step * way)) {
                    nearest = 0.8 * step;
                    toNearest = heading;
                }
            }
        }
        if (nearest >= radius)
            visit({middle, toNearest});
    }
}

void VeinGrower::addMesh(cv::Rect area, const MeshOrder& mesh)
{
    const Gait gait{.step = std::max(2.5, mesh.pitch / 4), .length = 6 * mesh.pitch, .wiggle = mesh.wiggle};
    forEachRoom(area, mesh.pitch / 2, [&](const Room& room) {
        std::vector<Curve> arms(m_dice.chance(mesh.ladders) ? 2 : 3);
        for (double heading = room.toNearest; Curve & arm : arms) {
            // The shortest of a few meets its vein squarely, and leaves no sliver.
            for (int tries = mesh.wiggle > 0 ? 4 : 1; tries > 0; --tries) {
                Curve tried = walk(room.middle, heading + (mesh.wiggle > 0 ? m_dice.uniform(-0.5, 0.5) : 0), gait);
                if (arm.empty() || cv::norm(tried.back() - room.middle) < cv::norm(arm.back() - room.middle))
                    arm = std::move(tried);
            }
            heading += CV_2PI / static_cast<double>(arms.size());
        }
        const double width = mesh.width * m_dice.size(0.85, 1.18);
        for (Curve& arm : arms)
            add({std::move(arm), width, width * m_dice.uniform(0.9, 1.25), mesh.order});
    });
}

void VeinGrower::addFreeEndings(cv::Rect area, const MeshOrder& mesh)
{
    const double radius = std::max(0.27 * mesh.pitch, 2.2 * mesh.width);
    forEachRoom(area, radius, [&](const Room& room) {
        Gait gait{.step = std::max(2.0, radius / 2.5), .length = 4 * radius, .wiggle = 0.1 + 1.3 * mesh.wiggle};
        std::vector<Curve> arms{walk(room.middle, room.toNearest, gait)};
        for (const double side : {-1, 1}) {
            gait.length = radius * m_dice.uniform(0.25, 0.6);
            if (m_dice.chance(0.55))
                arms.push_back(walk(room.middle, room.toNearest + CV_PI + side * m_dice.uniform(0.6, 1.3), gait));
        }
        for (Curve& arm : arms)
            add({std::move(arm), 0.85 * mesh.width, mesh.width * m_dice.uniform(0.7, 1), mesh.order + 1});
    });
}

} // namespace nervure
