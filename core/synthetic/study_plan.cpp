#include "core/synthetic/study_plan.h"

#include "core/image/tiles.h"
#include "core/synthetic/vein_grower.h"

#include <algorithm>

namespace nervure {
namespace {

/// Main veins are laid out on a leaf of this length, whatever the size at which it is then seen.
constexpr double sketchLength = 400;

struct Sketch {
    Curve outline;
    std::vector<PlannedVein> veins; ///< The midvein is first.
    double spacing = 0;             ///< Of the secondaries.
    double tertiaryWidth = 0;
};

/// About the origin, with its tip towards positive x.
Curve sketchOutline(double aspect, Dice& dice)
{
    constexpr int corners = 720;
    const int lobes = dice.count(5, 11);
    const double lobing = dice.chance(0.4) ? dice.uniform(0.05, 0.35) : 0;
    const double teeth = dice.size(25, 120);
    const double toothing = dice.chance(0.55) ? dice.uniform(0.5, 2) / teeth : 0;
    Curve outline;
    for (int i = 0; i < corners; ++i) {
        const double angle = CV_2PI * i / corners - CV_PI;
        const double reach = 1 - lobing * std::pow(std::abs(std::sin(lobes * angle / 2) * std::sin(angle)), 2) -
                             toothing * std::fmod(teeth * std::abs(angle) / CV_2PI, 1);
        outline.push_back(sketchLength / 2 * reach * cv::Point2d(std::cos(angle), aspect * std::sin(angle)));
    }
    return outline;
}

double headingAt(const Curve& path, size_t index)
{
    const cv::Point2d way = path[index] - path[index - 1];
    return std::atan2(way.y, way.x);
}

/// How the secondaries of one leaf grow.
struct Habit {
    double spacing;
    double angle;
    double turn;
    double wiggle;
    double widthShare; ///< Of the primary's width.
    double endWidth;
    bool loops;
};

void addSecondary(VeinGrower& grower, const PlannedVein& primary, size_t index, double side, const Habit& habit,
                  Dice& dice)
{
    const double along = static_cast<double>(index) / static_cast<double>(primary.path.size());
    const double parentWidth = std::lerp(primary.startWidth, primary.endWidth, along);
    const double width = std::max(habit.endWidth, parentWidth * habit.widthShare * dice.uniform(0.8, 1.2));
    const Gait gait{.step = 4, .wiggle = habit.wiggle, .turn = -side * habit.turn, .headStart = 4 + parentWidth};
    Curve path = grower.walk(primary.path[index],
                             headingAt(primary.path, index) + side * habit.angle * dice.uniform(0.88, 1.12), gait);
    if (habit.loops && path.size() > 6) {
        path.resize(path.size() * 3 / 4);
        const Curve loop = grower.walk(
            path.back(), headingAt(path, path.size() - 1),
            {.step = 3, .length = 2.5 * habit.spacing, .wiggle = habit.wiggle, .turn = -side * 1.6 / habit.spacing});
        path.insert(path.end(), loop.begin() + 1, loop.end());
    }
    grower.add({path, width, habit.endWidth, 2});
    // Branches on the side away from the tip.
    for (size_t fork = path.size() / 2; fork > 4 && fork + 4 < path.size(); fork += dice.count(5, 10))
        if (dice.chance(0.25))
            grower.add({grower.walk(path[fork], headingAt(path, fork) + side * dice.uniform(0.5, 0.9), gait),
                        std::lerp(width, habit.endWidth, 0.7), habit.endWidth, 3});
}

Sketch sketchLeaf(Dice& dice)
{
    enum Kind : uint8_t { Pinnate, Palmate, Peltate, Arching };
    const Kind kind =
        std::array{Pinnate, Pinnate, Pinnate, Pinnate, Pinnate, Palmate, Palmate, Palmate, Peltate, Arching}.at(
            dice.below(10));
    const bool round = kind == Palmate || kind == Peltate;
    const double midveinWidth = sketchLength * dice.size(0.004, 0.024);
    const double tertiaryWidth = sketchLength * dice.size(0.0008, 0.0022) + 0.04 * midveinWidth;
    Sketch sketch{sketchOutline(round ? dice.uniform(0.8, 1.1) : dice.uniform(0.25, 0.8), dice),
                  {},
                  dice.size(20, 65),
                  tertiaryWidth};
    const int half = cvCeil(0.6 * sketchLength);
    VeinGrower grower({-half, -half, 2 * half, 2 * half}, sketch.outline, dice);

    const cv::Point2d base(-sketchLength / 2 * (kind == Peltate ? 0.35 : kind == Palmate ? 0.62 : 0.98), 0);
    const int pairs = kind == Pinnate ? 0 : kind == Peltate ? 4 : dice.count(1, 3);
    const double fan = kind == Arching ? 0.9 / pairs : dice.uniform(0.62, 0.78);
    for (int i = 0; i <= 2 * pairs; ++i) {
        const int rank = (i + 1) / 2;
        const double heading = (i % 2 == 0 ? 1 : -1) * rank * fan;
        const Gait gait{.step = 4,
                        .wiggle = dice.uniform(0.005, 0.04),
                        .turn = (kind == Arching ? -2.2 * heading : dice.normal(0, 0.15)) / sketchLength,
                        .headStart = 25};
        grower.add({grower.walk(base, heading, gait), midveinWidth / (1 + 0.25 * rank), 1.2 * tertiaryWidth, 1});
    }

    const Habit habit{sketch.spacing,        dice.uniform(0.55, 1.35), dice.uniform(0, 1) * dice.uniform(0, 0.008),
                      dice.size(0.01, 0.14), dice.uniform(0.25, 0.65), tertiaryWidth * dice.uniform(0.9, 1.4),
                      dice.chance(0.4)};
    for (const PlannedVein& primary : std::vector(grower.veins())) {
        for (const double side : {-1, 1}) {
            // From the tip down, so that each finds the one that it loops to.
            const auto gap = [&] { return cvRound(habit.spacing / 4.3 * dice.uniform(0.75, 1.25)); };
            for (ptrdiff_t index = std::ssize(primary.path) - gap(); index > 2; index -= gap())
                addSecondary(grower, primary, index, side, habit, dice);
        }
    }
    sketch.veins = grower.veins();
    return sketch;
}

/// Each order has half the pitch of the one before. `thinning` is drawn if it is 0.
void fillWithMesh(StudyPlan& plan, VeinGrower& grower, int sidePx, MeshOrder mesh, int orders, Dice& dice,
                  double thinning = 0)
{
    constexpr double leastDrawnPitch = 5;
    constexpr double leastClearPitch = 11.5;
    thinning = thinning > 0 ? thinning : dice.uniform(1.1, 1.6);
    for (; orders > 0 && mesh.pitch >= std::max(leastDrawnPitch, 2.5 * mesh.width); --orders) {
        const cv::Rect area = grown({0, 0, sidePx, sidePx}, std::min(sidePx, cvRound(mesh.pitch)));
        grower.addMesh(area, mesh);
        if (mesh.pitch >= leastClearPitch) {
            plan.finestOrder = mesh.order;
            plan.finestWidth = mesh.width;
        }
        if (orders == 1 && mesh.pitch > 1.7 * leastClearPitch && dice.chance(0.7)) {
            grower.addFreeEndings(area, mesh);
            ++plan.finestOrder;
        }
        mesh = {mesh.order + 1, mesh.pitch / 2, mesh.width / thinning, std::min(0.35, 1.2 * mesh.wiggle), 0.3};
    }
    plan.veins = grower.veins();
}

} // namespace

StudyPlan planBlade(int sidePx, Dice& dice)
{
    const Sketch sketch = sketchLeaf(dice);
    const double zoom = dice.size(480, dice.chance(0.7) ? 1800 : 5000) / sketchLength;
    const Curve& some = sketch.veins[dice.chance(0.35) ? 0 : dice.below(sketch.veins.size())].path;
    const cv::Point2d focus = some[dice.below(some.size())];
    const cv::Point2d at{sidePx * dice.uniform(0.15, 0.85), sidePx * dice.uniform(0.15, 0.85)};
    const cv::Point2d axis = zoom * towards(dice.chance(0.25) ? dice.normal(0, 0.1) : dice.angle());
    const auto placed = [&](Curve curve) {
        for (cv::Point2d& point : curve)
            point = at + (point.x - focus.x) * axis + (point.y - focus.y) * cv::Point2d(-axis.y, axis.x);
        return curve;
    };

    StudyPlan plan{.outline = placed(sketch.outline),
                   .finestOrder = 2,
                   .finestWidth = zoom * sketch.tertiaryWidth,
                   .greatestWidth = zoom * sketch.veins[0].startWidth,
                   .hasOrders = true};
    VeinGrower grower(grown({0, 0, sidePx, sidePx}, sidePx), plan.outline, dice);
    for (const PlannedVein& vein : sketch.veins)
        grower.add({placed(vein.path), zoom * vein.startWidth, zoom * vein.endWidth, vein.order});
    const MeshOrder tertiaries{3, zoom * sketch.spacing * dice.uniform(0.35, 0.75), plan.finestWidth,
                               dice.uniform(0.05, 0.3), dice.chance(0.5) ? 0.9 : 0.2};
    fillWithMesh(plan, grower, sidePx, tertiaries, dice.count(1, 4), dice);
    return plan;
}

StudyPlan planField(int sidePx, Dice& dice)
{
    const double finestWidth = dice.size(1.5, dice.chance(0.88) ? 12 : 50);
    const double finestPitch = std::clamp(finestWidth * dice.size(3.5, 28), 12.0, 1.3 * sidePx);
    const int orders = dice.count(1, 3);
    const double widening = dice.uniform(1, 1.6);
    const MeshOrder coarsest{4, finestPitch * std::pow(2, orders - 1), finestWidth * std::pow(widening, orders - 1),
                             dice.chance(0.1) ? 0 : dice.uniform(0.08, 0.35), dice.uniform(0, 0.6)};

    StudyPlan plan{.greatestWidth = coarsest.width};
    const cv::Rect frame = grown({0, 0, sidePx, sidePx}, 3 * sidePx / 2);
    VeinGrower grower(frame, {}, dice);
    for (int left = dice.count(0, 2); left > 0 || grower.veins().empty(); --left) {
        const double width = std::min(110.0, coarsest.width * (left > 0 ? dice.size(1.2, 9) : 1));
        const cv::Point2d through{dice.uniform(0, sidePx), dice.uniform(0, sidePx)};
        const double heading = dice.angle();
        const Gait gait{.step = std::max(12.0, width), .wiggle = coarsest.wiggle / 3};
        for (const Curve& half : {grower.walk(through, heading, gait), grower.walk(through, heading + CV_PI, gait)})
            grower.add({half, width, width, 3});
        plan.greatestWidth = std::max(plan.greatestWidth, width);
    }
    fillWithMesh(plan, grower, sidePx, coarsest, orders, dice, widening);
    return plan;
}

StudyPlan planGrass(int sidePx, Dice& dice)
{
    const double spacing = dice.size(8, 80);
    const double width = std::max(1.3, spacing * (dice.chance(0.45) ? dice.uniform(0.4, 0.66) : dice.size(0.08, 0.4)));
    const double largeWidth = std::min(0.95 * spacing, width * dice.uniform(1.2, 2.5));
    const cv::Point2d along = towards(dice.angle());
    const double sway = dice.uniform(0, 0.08) * spacing;
    const double swayLength = dice.uniform(1.5, 5) * spacing;
    const auto at = [&](double across, double down) {
        return cv::Point2d(sidePx, sidePx) / 2 + down * along +
               (across + sway * std::sin(down / swayLength)) * cv::Point2d(-along.y, along.x);
    };

    StudyPlan plan{.finestOrder = 5, .finestWidth = width, .greatestWidth = largeWidth};
    const int period = dice.count(3, 12);
    const double rungSpacing = spacing * dice.size(3, 14);
    const double rungWidth = std::max(1.0, std::min(width, spacing / 4) * dice.uniform(0.4, 0.9));
    const double reach = 0.75 * sidePx + spacing;
    double across = -reach;
    for (int index = dice.count(0, period); across < reach; ++index) {
        const double own = (index % period == 0 ? largeWidth : width) * dice.uniform(0.92, 1.08);
        plan.veins.push_back({{}, own, own, index % period == 0 ? 3 : 4});
        for (int step = -10; step <= 10; ++step)
            plan.veins.back().path.push_back(at(across, reach * step / 10));
        const double next = across + spacing * dice.uniform(0.88, 1.15);
        for (double down = -reach - dice.uniform(0, rungSpacing); down < reach;) {
            plan.veins.push_back(
                {{at(across, down), at(next, down + dice.normal(0, 0.2) * spacing)}, rungWidth, rungWidth, 5});
            down += rungSpacing * dice.uniform(0.5, 1.5);
        }
        across = next;
    }
    return plan;
}

} // namespace nervure
