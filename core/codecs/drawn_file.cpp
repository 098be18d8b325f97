#include "core/codecs/drawn_file.h"

#include "core/codecs/image_decoder.h"
#include "core/image/eight_bits.h"
#include "core/image/inks.h"
#include "core/image/masks.h"
#include "core/image/scan.h"
#include "core/image/two_valued.h"

namespace nervure {
namespace {

using Order = LabelClasses::Order;

constexpr size_t mostFlatColours = 16;
const cv::Vec3b red(255, 0, 0);
const cv::Vec3b green(0, 255, 0);

/// The one channel of a grey image, or of a colour one whose channels are equal. Otherwise empty.
cv::Mat greyValuesOf(const cv::Mat& samples)
{
    std::vector<cv::Mat> channels;
    cv::split(samples, channels);
    const bool grey =
        channels.size() < 3 || cv::countNonZero((channels[0] != channels[1]) | (channels[0] != channels[2])) == 0;
    return grey ? channels.front() : cv::Mat();
}

bool holdsOnlyClasses(const cv::Mat& values)
{
    return !values.empty() && cv::countNonZero((values != 0) & (values != 1) & (values != 2)) == 0;
}

bool isGrey(const cv::Vec3b& colour)
{
    return colour[0] == colour[1] && colour[1] == colour[2];
}

/// 0, 1 and 2 spread over a byte, as a viewer that stretches the contrast saves them. Empty for other values.
cv::Mat1b stretchedClassesOf(const cv::Mat& values)
{
    if (values.empty())
        return {};
    const cv::Mat1b middle = (values == 127) | (values == 128);
    if (cv::countNonZero(middle) == 0 || cv::countNonZero(~middle & (values != 0) & (values != 255)) > 0)
        return {};
    return (middle & 1) | ((values == 255) & 2);
}

std::optional<LabelClasses> classesOf(const Inks& inks, bool isLayer)
{
    const std::vector<cv::Vec3b>& colours = inks.colours;
    if (colours.size() > 2)
        return std::nullopt;
    if (colours.size() < 2) {
        const bool isRootPainters = isLayer && !colours.empty() && (colours[0] == red || colours[0] == green);
        return LabelClasses{inks.map * (isRootPainters && colours[0] == green ? 2 : 1),
                            isRootPainters || colours.empty() ? Order::Usual : Order::OneColour};
    }
    // Red is darker than green.
    const cv::Mat1b lightness = greyOf(cv::Mat3b(colours));
    const bool usual = std::ranges::is_permutation(colours, std::array{red, green}) ||
                       (std::ranges::all_of(colours, isGrey) && inks.ground == cv::Vec3b());
    const cv::Mat1b classes = lightness(0) <= lightness(1) ? inks.map : cv::Mat1b((3 - inks.map) & (inks.map != 0));
    return LabelClasses{classes, usual ? Order::Usual : Order::Arbitrary};
}

} // namespace

DrawnFile::DrawnFile(const Path& path, const JobContext& job)
{
    const ImageSource source = ImageSource::ofFile(path);
    const DecodedImage decoded = decodeImage(source, job);
    m_samples = decoded.samples;
    m_orientation = decoded.orientation;
    if (const cv::Mat indices = decodeIndices(source, job.silent()); !indices.empty())
        m_indices = upright(indices, m_orientation);
}

DrawnFile DrawnFile::turned(int orientation) const
{
    DrawnFile copy = *this;
    copy.m_samples = upright(m_samples.clone(), orientation);
    if (!m_indices.empty())
        copy.m_indices = upright(m_indices.clone(), orientation);
    return copy;
}

/// A drawing program's layer holds its lines in its opacity, whatever the pen's colour. Empty for any other picture.
cv::Mat1b DrawnFile::opaquePart() const
{
    const cv::Mat1b opacity = opacityOf(m_samples);
    return opacity.empty() ? cv::Mat1b() : lightPartOf(opacity).value_or(cv::Mat1b());
}

std::optional<LabelClasses> DrawnFile::numberedClasses() const
{
    const cv::Mat values = greyValuesOf(m_samples);
    // Black strokes on a transparent layer are not unlabelled.
    if (holdsOnlyClasses(values) && (cv::countNonZero(values) > 0 || opaquePart().empty()))
        return LabelClasses{cv::Mat1b(values)};
    if (!holdsOnlyClasses(m_indices))
        return std::nullopt;
    // A program that makes files smaller numbers their colours in any order, so the ground may be any of them.
    const std::optional<Inks> inks = Inks::of(coloursOf(m_samples), opaquePart());
    const bool renumbered =
        inks && inks->layout() != Inks::Layout::Filled && cv::countNonZero(inks->drawn & (m_indices == 0)) > 0;
    if (renumbered || !stretchedClassesOf(values).empty())
        return std::nullopt;
    return LabelClasses{cv::Mat1b(m_indices)};
}

std::optional<LabelClasses> DrawnFile::asLabels(const cv::Mat& photograph) const
{
    if (std::optional<LabelClasses> numbered = numberedClasses())
        return numbered;
    const cv::Mat colours = coloursOf(m_samples);
    const cv::Mat1b opaque = opaquePart();
    std::optional<Inks> inks = Inks::of(colours, opaque);
    if (const cv::Mat1b stretched = stretchedClassesOf(greyValuesOf(colours));
        !stretched.empty() && !(inks && inks->ground != cv::Vec3b() && inks->layout() == Inks::Layout::Strokes))
        return LabelClasses{stretched};
    if (const cv::Mat1b ink = inks ? cv::Mat1b() : inkOn(photograph, eightBitPixels(m_samples)); !ink.empty()) {
        inks = Inks::of(colours, ink);
        if (!inks)
            inks = Inks::of(primariesOn(photograph, colours), ink);
    }
    return inks ? classesOf(*inks, !opaque.empty()) : std::nullopt;
}

DrawnLines DrawnFile::asTracing(const cv::Mat& photograph) const
{
    const cv::Mat1b opaque = opaquePart();
    const cv::Mat pixels = eightBitPixels(m_samples);
    DrawnLines found = opaque.empty() ? DrawnLines::of(pixels) : DrawnLines::of(coloursOf(m_samples), linesOf(opaque));
    // Labels may be of veins alone.
    if (!found.lines.empty() && holdsOnlyClasses(greyValuesOf(m_samples)) && opaque.empty() &&
        cv::countNonZero(found.lines) > 0)
        found.looksLikeLabels |= !isBranching(found.lines);
    // The copy may have been turned grey first.
    for (const bool grey : {false, true})
        if (found.lines.empty() || found.looksLikeLabels)
            if (const DrawnLines ink = DrawnLines::on(grey ? greyOf(photograph) : photograph, pixels);
                !ink.lines.empty() && (found.lines.empty() || !hasAtMostColours(pixels, mostFlatColours)))
                found = ink;
    return found;
}

cv::Mat1b DrawnFile::asRegion(const cv::Mat1b& lines) const
{
    cv::Mat1b marked = opaquePart();
    if (marked.empty()) {
        const cv::Mat1b grey = greyOf(eightBitPixels(m_samples));
        const bool inverted =
            m_indices.depth() == CV_8U && !m_indices.empty() && cv::norm(cv::Mat(~m_indices), grey, cv::NORM_INF) <= 1;
        marked = lightPartOf(inverted ? m_indices : grey).value_or(cv::Mat1b());
    }
    if (marked.empty())
        return {};
    const auto densityIn = [&](const cv::Mat1b& part) { return cv::mean(lines, part)[0]; };
    constexpr double leastContrast = 20;
    return densityIn(~marked) > leastContrast * densityIn(marked) ? cv::Mat1b(~marked) : marked;
}

} // namespace nervure
