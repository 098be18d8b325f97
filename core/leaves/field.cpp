#include "core/leaves/field.h"

#include "core/base/statistics.h"
#include "core/image/masks.h"
#include "core/image/tiles.h"
#include "core/leaves/shape.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace nervure {
namespace {

/// What is blank around a field. Pixels are the overview's, and colours in Lab.
struct FieldLimits {
    float deadSpread = 0.7F;        ///< Among neighbours, where software has filled a colour in.
    float darkSpread = 4;           ///< The same in a camera's black, which is noisy.
    float blackLightness = 14;      ///< Anything darker is black.
    float sameColour = 3;           ///< The contrast within a blank.
    float sameLightness = 2;        ///< Its pixels are within this of its lightness,
    float overGrain = 5;            ///< and this many times its texture.
    double leastBlank = 0.001;      ///< Of the frame.
    size_t mostColours = 3;         ///< Of blanks: a surround, a caption and a border.
    double mostLettering = 0.02;    ///< Of the frame. A smaller hole in a blank is part of it.
    double leastStraight = 0.75;    ///< Of a blank's outline, with what is on the frame.
    double leastTile = 0.95;        ///< Of its box, if it is a tile that is missing inside a mosaic.
    size_t mostGaps = 12;           ///< More are the areoles of a drawing.
    int margin = 2;                 ///< In pixels, for a blank's blurred edge.
    double leastWhole = 0.9;        ///< Of the field, in one piece.
    double mostInTissue = 0.06;     ///< Of the field. If more has the blanks' colour, they are veins or areoles.
    double leastField = 0.3;        ///< Of the frame. Anything smaller is an object on a background.
    double leastRadius = 0.3;       ///< Of the shorter side, likewise.
    double circleTolerance = 0.015; ///< Of the radius. No leaf is so round.
    double leastOnCircle = 0.8;     ///< Of the blanks' edges.
    double leastArc = 0.6;          ///< In radii: the length of those edges.
    double plateau = 0.9;           ///< Of the radius: where the field is clear of its soft edge.
    double leastLit = 0.85;         ///< Of the contrast there. The field ends where it has less.
};
constexpr FieldLimits limits;

struct BarLimits {
    int inkTolerance = 25;        ///< In levels of red, green and blue.
    int leastMark = 4;            ///< In pixels.
    int leastLength = 41;         ///< In pixels.
    double mostLength = 0.6;      ///< Of the frame.
    double mostHeight = 0.15;     ///< Of the frame, with its ticks or its box.
    double leastElongation = 1.5; ///< Of a box with a bar in it.
    double leastFullRow = 0.97;   ///< Of its length: a row that is all ink, as no vein's is.
    double leastEven = 0.8;       ///< Of its columns: those that are as thick as the middle one.
    double mostBeside = 0.3;      ///< Of its length: the ink just above and below it.
    int letteringReach = 45;      ///< In pixels.
    int margin = 3;               ///< In pixels.
};
constexpr BarLimits bars;

const std::array<cv::Vec3b, 5> barInks{{{0, 0, 0}, {255, 255, 255}, {255, 0, 0}, {255, 255, 0}, {0, 0, 255}}};

struct Blanks {
    std::vector<Region> regions;
    Region ofColour; ///< All that has their colour, blank or not.
};

std::vector<Blanks> blanksByColour(const Overview& overview)
{
    const cv::Rect frame = overview.frame();
    const cv::Mat1f spread = spreadOf(overview.half, 1);
    cv::Mat1b lightness;
    cv::extractChannel(overview.half, lightness, 0);
    cv::Mat1b seeds = opened(
        (spread < limits.deadSpread) | ((spread < limits.darkSpread) & (lightness < limits.blackLightness * 2.55)), 1);
    cv::resize(seeds, seeds, frame.size(), 0, 0, cv::INTER_NEAREST);
    const int leastArea = cvCeil(limits.leastBlank * frame.area());
    std::vector<Region> flats = Region{frame, seeds}.pieces(leastArea);

    std::vector<Blanks> groups;
    for (size_t tried = 0; tried < limits.mostColours && !flats.empty(); ++tried) {
        const Region largest = std::ranges::max(flats, {}, &Region::area);
        const cv::Vec3f colour = overview.colourOf(largest);
        const cv::Scalar packed(colour[0] * 2.55, colour[1] + 128, colour[2] + 128);
        const double lighter = limits.sameLightness + limits.overGrain * quantileIn(overview.texture, largest);
        const cv::Scalar slack(2.55 * lighter, limits.sameColour, limits.sameColour);
        cv::Mat1b same;
        cv::inRange(overview.smooth, packed - slack, packed + slack, same);
        std::vector<Region> blanks;
        for (const Region& piece : Region{frame, opened(same, 2)}.pieces(leastArea)) {
            if (std::erase_if(
                    flats, [&](const Region& flat) { return 2 * flat.intersected(piece).area() > flat.area(); }) == 0)
                continue;
            blanks.push_back(piece.withHolesFilledUpTo(limits.mostLettering * frame.area()));
        }
        std::erase_if(flats, [&](const Region& flat) { return flat.box == largest.box; });
        if (!blanks.empty())
            groups.push_back({blanks, {frame, same}});
    }
    return groups;
}

struct Circle {
    cv::Point2d centre;
    double radius = 0;

    double distanceTo(cv::Point2d place) const { return std::abs(cv::norm(place - centre) - radius); }
};

/// By Kasa's least squares.
Circle circleThrough(const std::vector<cv::Point>& points)
{
    cv::Matx33d normal;
    cv::Vec3d sums;
    for (const cv::Point2d point : points) {
        const cv::Vec3d terms(point.x, point.y, 1);
        normal += terms * terms.t();
        sums += terms * point.dot(point);
    }
    const cv::Vec3d weights = normal.solve(sums, cv::DECOMP_SVD);
    const cv::Point2d centre(weights[0] / 2, weights[1] / 2);
    return {centre, std::sqrt(std::max(0.0, weights[2] + centre.dot(centre)))};
}

/// A field stop is out of focus, and its dim edge would be taken for a vein.
double litRadiusOf(const Circle& circle, const cv::Vec3f& surround, const Overview& overview)
{
    std::vector<Mean> rings(cvCeil(circle.radius) + 1);
    for (int y = 0; y < overview.lab.rows; ++y)
        for (int x = 0; x < overview.lab.cols; ++x)
            if (const double radius = cv::norm(cv::Point2d(x, y) - circle.centre); radius < circle.radius)
                rings[cvRound(radius)].add(contrastOf(unpacked(overview.lab(y, x)), surround));
    const int plateau = cvRound(limits.plateau * circle.radius);
    int radius = cvFloor(circle.radius) - limits.margin;
    while (radius > plateau && rings[radius].value() < limits.leastLit * rings[plateau].value())
        --radius;
    return radius;
}

std::optional<Region> roundFieldAmong(const std::vector<Region>& blanks, const Overview& overview)
{

    const cv::Rect frame = overview.frame();
    const cv::Vec3f surround = overview.colourOf(std::ranges::max(blanks, {}, &Region::area));
    std::vector<cv::Point> edge;
    for (const Region& blank : blanks)
        if (const Border border(blank, frame); border.onFrame.area() > 0)
            std::ranges::copy(sampleOf(border.all.without(border.onFrame)), std::back_inserter(edge));
    Circle circle = circleThrough(edge);
    const auto near = [&](double tolerance) {
        std::vector<cv::Point> points = edge;
        std::erase_if(points, [&](cv::Point point) { return circle.distanceTo(point) > tolerance * circle.radius; });
        return points;
    };
    circle = circleThrough(near(4 * limits.circleTolerance));
    const auto length = static_cast<double>(near(limits.circleTolerance).size());
    if (circle.radius < limits.leastRadius * std::min(frame.width, frame.height) ||
        circle.radius > std::max(frame.width, frame.height) || !frame.contains(circle.centre) ||
        length < std::max(limits.leastOnCircle * static_cast<double>(edge.size()), limits.leastArc * circle.radius))
        return std::nullopt;
    cv::Mat1b disc(frame.size(), 0);
    cv::circle(disc, circle.centre, cvRound(litRadiusOf(circle, surround, overview)), 255, cv::FILLED);
    return Region::around(disc);
}

Region withoutGaps(const Region& field, std::vector<Region> blanks, const Region& ofColour)
{
    std::erase_if(blanks, [&](const Region& blank) {
        const Border::Shares shares = Border(blank, ofColour.box).sharesIn(blank);
        return shares.artificial() < limits.leastStraight ||
               (shares.onFrame == 0 && blank.area() < limits.leastTile * blank.box.area());
    });
    if (blanks.empty() || blanks.size() > limits.mostGaps)
        return field;
    Region rest = field;
    for (const Region& blank : blanks) {
        const cv::Rect box = grown(blank.box, limits.margin);
        rest = rest.without({box, dilated(blank.within(box), limits.margin)});
    }
    // Lettering that reaches a caption's edge is left over as crumbs. Veins would have cut the field in pieces.
    const Region whole = rest.largestPiece();
    const bool gaps = whole.area() > std::max(limits.leastWhole * rest.area(), limits.leastField * field.area()) &&
                      whole.intersected(ofColour).area() < limits.mostInTissue * whole.area();
    return gaps ? whole : field;
}

/// A level bar of even thickness, with or without ticks, or a box.
bool isBar(const Region& mark, const Region& ink)
{
    const cv::Rect frame = ink.box;
    const cv::Size size = mark.box.size();
    if (size.width < std::max<double>(bars.leastLength, bars.leastElongation * size.height) ||
        size.width > bars.mostLength * frame.width || size.height > bars.mostHeight * frame.height ||
        mark.box.x == frame.x || mark.box.br().x == frame.br().x)
        return false;
    const cv::Mat1b filled = withHolesFilled(mark.mask) / 255;
    cv::Mat1i rows;
    cv::Mat1i columns;
    cv::reduce(filled, rows, 1, cv::REDUCE_SUM, CV_32S);
    cv::reduce(filled, columns, 0, cv::REDUCE_SUM, CV_32S);
    // In a pale areole or a black vein, the same colour goes on above or below.
    const auto inkAlong = [&](int y) { return cv::countNonZero(ink.within({mark.box.x, y, size.width, 1})); };
    return std::max(inkAlong(mark.box.y - 2), inkAlong(mark.box.br().y + 1)) < bars.mostBeside * size.width &&
           cv::norm(rows, cv::NORM_INF) > bars.leastFullRow * size.width &&
           cv::countNonZero(cv::abs(columns - columns(size.width / 2)) <= 1) > bars.leastEven * size.width;
}

} // namespace

Region fieldOf(const Overview& overview)
{
    const cv::Rect frame = overview.frame();
    const Region all = Region::ofBox(frame);
    Region field = all;
    for (const auto& [blanks, ofColour] : blanksByColour(overview)) {
        if (const std::optional<Region> round = roundFieldAmong(blanks, overview))
            field = field.intersected(*round);
        field = withoutGaps(field, blanks, ofColour);
    }
    return field.empty() ? all : field;
}

Region withoutScaleBars(Region field, const Overview& overview)
{
    for (const cv::Vec3b& ink : barInks) {
        cv::Mat1b inked;
        cv::inRange(overview.rgb, cv::Scalar(ink) - cv::Scalar::all(bars.inkTolerance),
                    cv::Scalar(ink) + cv::Scalar::all(bars.inkTolerance), inked);
        const Region marks{field.box, inked(field.box) & field.mask};
        const std::vector<Region> pieces = marks.pieces(bars.leastMark);
        cv::Mat1b level;
        cv::morphologyEx(marks.mask, level, cv::MORPH_OPEN, cv::Mat1b::ones(1, bars.leastLength));
        for (const Region& piece : Region{field.box, level}.pieces(2 * bars.leastLength)) {
            if (!isBar(piece, marks))
                continue;
            cv::Rect label = piece.box;
            const cv::Rect near = grown(piece.box, bars.letteringReach);
            for (const Region& letter : pieces)
                if (!(letter.box & near).empty() && letter.box.height < bars.letteringReach &&
                    letter.box.width < piece.box.width)
                    label |= letter.box;
            label = grown(label, bars.margin);
            field = field.without(Region::ofBox(label));
        }
    }
    return field;
}

} // namespace nervure
