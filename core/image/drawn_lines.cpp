#include "core/image/drawn_lines.h"

#include "core/image/inks.h"
#include "core/image/masks.h"
#include "core/image/two_valued.h"

#include <algorithm>

namespace nervure {
namespace {

double contrastOf(const cv::Mat& channel)
{
    double least = 0;
    double most = 0;
    cv::minMaxLoc(channel, &least, &most);
    return most - least;
}

/// Lines in a third shade would be lost or kept by chance.
bool hasOtherLines(const cv::Mat1b& channel, const cv::Mat1b& veins)
{
    const double inVeins = cv::countNonZero(veins);
    const double ground = (cv::sum(channel)[0] - cv::norm(channel, cv::NORM_L1, veins)) /
                          std::max(1.0, static_cast<double>(veins.total()) - inVeins);
    const double margin = contrastOf(channel) / 5;
    cv::Mat1b marked;
    cv::inRange(channel, ground - margin, ground + margin, marked);
    cv::bitwise_not(marked, marked);
    marked -= veins;
    return cv::countNonZero(marked) > 0 && cv::countNonZero(marked & ~dilated(veins, 3)) > inVeins / 20;
}

cv::Mat1b linesInOneInk(const cv::Mat& pixels)
{
    // Two colours of a palette may be equally light.
    std::vector<cv::Mat1b> channels;
    if (pixels.channels() == 1)
        channels.emplace_back(pixels);
    else
        cv::split(pixels, channels);
    const cv::Mat1b channel = std::ranges::max(channels, {}, contrastOf);
    const std::optional<cv::Mat1b> light = lightPartOf(channel);
    if (!light || contrastOf(channel) == 0)
        return light.value_or(cv::Mat1b());
    const cv::Mat1b lines = linesOf(*light);
    return hasOtherLines(channel, lines) ? cv::Mat1b() : lines;
}

/// The noise of a JPEG makes several exact colours of one ink.
bool hasSeveralInks(const Inks& inks)
{
    if (inks.exact)
        return inks.colours.size() > 1;
    return std::ranges::any_of(inks.colours, [&](const cv::Vec3b& colour) {
        const cv::Vec3d first = inks.colours.front();
        return cv::norm(cv::Vec3d(colour) - first) > cv::norm(cv::Vec3d(inks.ground) - first) / 16;
    });
}

DrawnLines linesIn(const Inks& inks)
{
    const Inks::Layout layout = inks.layout();
    return {layout == Inks::Layout::Filled ? cv::Mat1b() : inks.drawn, layout == Inks::Layout::Strokes};
}

/// As a photograph that was cut out is.
bool isBroad(const cv::Mat1b& drawn)
{
    const int radius = std::clamp(std::min(drawn.cols, drawn.rows) / 40, 4, 25);
    return cv::countNonZero(eroded(drawn, radius)) > cv::countNonZero(drawn) / 2;
}

} // namespace

DrawnLines DrawnLines::of(const cv::Mat& pixels)
{
    const std::optional<Inks> inks = hasAtMostColours(pixels, 2) ? std::nullopt : Inks::of(pixels);
    if (inks && hasSeveralInks(*inks))
        return linesIn(*inks);
    if (const cv::Mat1b lines = linesInOneInk(pixels); !lines.empty())
        return {lines};
    const cv::Mat1b ink = strongInkOf(pixels);
    return ink.empty() || isBroad(ink) ? DrawnLines() : DrawnLines{ink, !isBranching(ink)};
}

DrawnLines DrawnLines::of(const cv::Mat& pixels, const cv::Mat1b& drawn)
{
    if (const std::optional<Inks> inks = Inks::of(pixels, drawn))
        return hasSeveralInks(*inks) ? linesIn(*inks) : DrawnLines{drawn};
    return {isBroad(drawn) ? cv::Mat1b() : drawn};
}

DrawnLines DrawnLines::on(const cv::Mat& photograph, const cv::Mat& copy)
{
    const cv::Mat1b ink = inkOn(photograph, copy);
    if (ink.empty() || isBroad(ink))
        return {};
    std::optional<Inks> inks = Inks::of(copy, ink);
    if (!inks)
        inks = Inks::of(primariesOn(photograph, copy), ink);
    return {ink, inks && hasSeveralInks(*inks) && inks->layout() == Inks::Layout::Strokes};
}

} // namespace nervure
