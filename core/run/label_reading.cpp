#include "core/run/label_reading.h"

#include "core/codecs/drawn_file.h"
#include "core/codecs/image_encoder.h"
#include "core/formats/file_kind.h"
#include "core/image/inks.h"
#include "core/image/masks.h"
#include "core/learning/label_evidence.h"
#include "core/learning/tracing.h"

#include <algorithm>

namespace nervure {
namespace {

/// One way to lay a file on its image.
struct Placing {
    bool turned = false;
    LabelClasses marks; ///< A tracing's lines are class 1.
    bool looksLikeLabels = false;
};

[[noreturn]] void refuseSize(const Path& path, cv::Size size, cv::Size wanted)
{
    throw Error(NERVURE_TR("%1 is %2 x %3 pixels, but its image is %4 x %5. They must be the same size."),
                {displayName(path), std::to_string(size.width), std::to_string(size.height),
                 std::to_string(wanted.width), std::to_string(wanted.height)});
}

[[noreturn]] void refuseShades(const Path& path)
{
    throw Error(NERVURE_TR("%1 has more than two shades, so it is not a mask. Save the drawing alone, in one colour "
                           "on a plain or transparent ground."),
                {displayName(path)});
}

/// ilastik and ImageJ ignore a photograph's orientation, so what is drawn there needs the same turn.
std::vector<Placing> placingsOf(const LabelFiles& files, std::optional<LabelFrame> frame, const Scan& scan,
                                const JobContext& job)
{
    const DrawnFile file(files.file, job);
    const bool mayTurn = scan.orientation != 1 && !file.hasOwnOrientation();
    std::vector<Placing> placings;
    bool fits = false;
    for (const bool turned : {false, true}) {
        if (mayTurn ? frame == (turned ? LabelFrame::Upright : LabelFrame::Stored) : turned)
            continue;
        const DrawnFile placed = turned ? file.turned(scan.orientation) : file;
        if (placed.size() != scan.size())
            continue;
        fits = true;
        if (files.kind == LabelKind::Labels) {
            if (const std::optional<LabelClasses> marks = placed.asLabels(scan.pixels))
                placings.push_back({turned, *marks});
        } else if (const DrawnLines tracing = placed.asTracing(scan.pixels); !tracing.lines.empty()) {
            placings.push_back({turned, {tracing.lines & 1}, tracing.looksLikeLabels});
        }
    }
    if (!fits)
        refuseSize(files.file, file.size(), scan.size());
    if (placings.empty() && files.kind == LabelKind::Tracing)
        refuseShades(files.file);
    if (placings.empty())
        throw Error(NERVURE_TR("%1 is not a label image, which marks vein and non-vein with two values or flat "
                               "colours. If it is a drawing of the veins, use it as a tracing."),
                    {displayName(files.file)});
    return placings;
}

/// Puts first the placing whose marks lie on the picture's lines. False if neither clearly does.
bool putBestFirst(std::vector<Placing>& placings, const LineEvidence& evidence)
{
    constexpr double leastFit = 0.58;
    constexpr double leastLead = 0.08;
    const auto fitOf = [&](const Placing& placing) {
        return std::max(evidence.fitOf(placing.marks.classes == 1), evidence.fitOf(placing.marks.classes == 2));
    };
    const double asItIs = fitOf(placings.front());
    const double turned = fitOf(placings.back());
    if (turned > asItIs)
        std::ranges::reverse(placings);
    return std::max(asItIs, turned) >= leastFit && std::abs(asItIs - turned) >= leastLead;
}

LabelMap labelsOf(const cv::Mat1b& classes, int veinClass)
{
    return LabelMap(veinClass == 1 ? classes : cv::Mat1b((3 - classes) & (classes != 0)));
}

/// A tracing with orders 1 and 2 has the numbers of labels too.
bool isTracingInTwoClasses(const cv::Mat1b& classes, const LeafMap& leaves)
{
    const cv::Mat1b marked = classes != 0;
    // Labels of every pixel are the usual case, and the quickest to tell.
    if (countBoth(marked, leaves.lamina()) > 2 * leaves.areaPx() / 3 || !isWholeNetwork(marked, leaves))
        return false;
    const std::optional<Inks> inks = Inks::of(classes, marked);
    return inks && inks->layout() == Inks::Layout::Lines;
}

LabelDoubt doubtAboutOneClass(const LabelClasses& marks, int only, const Scan& scan, const LeafMap& leaves)
{
    // A few clicks tell nothing.
    constexpr int leastPixels = 200;
    constexpr double leastFitOfVeins = 0.54;
    constexpr double mostFitOfTissue = 0.56;
    const cv::Mat1b marked = marks.classes != 0;
    const bool whole = isWholeNetwork(marked, leaves);
    if (marks.order == LabelClasses::Order::OneColour || (only == 1 && whole))
        return LabelDoubt::IsTracing;
    const cv::Mat1b onLeaves = marked & leaves.lamina();
    if (cv::countNonZero(onLeaves) < leastPixels || (only == 2 && !whole))
        return LabelDoubt::None;
    const double fit = LineEvidence(scan, leaves).fitOf(onLeaves);
    if (only == 1)
        return fit < leastFitOfVeins ? LabelDoubt::Swapped : LabelDoubt::None;
    return fit > mostFitOfTissue ? LabelDoubt::IsTracing : LabelDoubt::None;
}

LabelReading checkedLabels(const LabelClasses& marks, const Scan& scan, const LeafMap& leaves)
{
    using enum LabelClasses::Order;
    const cv::Mat1b first = marks.classes == 1;
    const cv::Mat1b second = marks.classes == 2;
    if (const bool noSecond = cv::countNonZero(second) == 0; noSecond || cv::countNonZero(first) == 0)
        return {labelsOf(marks.classes, 1), doubtAboutOneClass(marks, noSecond ? 1 : 2, scan, leaves)};
    if (isTracingInTwoClasses(marks.classes, leaves))
        return {labelsOf(marks.classes, 1), LabelDoubt::IsTracing};
    const LineEvidence::Veins veins = LineEvidence(scan, leaves).veinsAmong(first, second);
    if (marks.order == Usual)
        return {labelsOf(marks.classes, 1),
                veins == LineEvidence::Veins::Second ? LabelDoubt::Swapped : LabelDoubt::None};
    return {labelsOf(marks.classes, veins == LineEvidence::Veins::Second ? 2 : 1),
            veins == LineEvidence::Veins::Unclear ? LabelDoubt::UnknownOrder : LabelDoubt::None};
}

cv::Mat1b tracedRegionOf(const LabelFiles& files, const Placing& tracing, const Scan& scan, const JobContext& job)
{
    if (!files.drawnRegion.empty())
        return Region::ofPolygon(files.drawnRegion, scan.frame()).within(scan.frame());
    if (files.region.empty())
        return {};
    const DrawnFile file(files.region, job);
    const DrawnFile placed = tracing.turned && !file.hasOwnOrientation() ? file.turned(scan.orientation) : file;
    if (placed.size() != scan.size())
        refuseSize(files.region, file.size(), scan.size());
    cv::Mat1b region = placed.asRegion(tracing.marks.classes != 0);
    if (region.empty())
        refuseShades(files.region);
    return region;
}

const char* complaintAbout(LabelDoubt doubt)
{
    switch (doubt) {
    case LabelDoubt::Swapped:
        return NERVURE_TR(
            "In %1, class 1 does not seem to lie on the veins. Labkit and some other programs put the background "
            "first. If that is so, add --vein-class 2. If class 1 is vein, add --vein-class 1.");
    case LabelDoubt::UnknownOrder:
        return NERVURE_TR("It is not clear which colour of %1 means vein. Add --vein-class 1 if it is the darker, or "
                          "--vein-class 2 if it is the lighter.");
    case LabelDoubt::IsTracing:
        return NERVURE_TR("%1 looks like a mask of all the veins. If it is one, use it as a tracing, with --tracings. "
                          "If it holds labels, add --vein-class 1.");
    case LabelDoubt::IsLabels:
        return NERVURE_TR("What is drawn in %1 does not make one network, so it may hold labels. If so, give it with "
                          "--labels. If it is a tracing, save all its veins in white on black.");
    default:
        return NERVURE_TR("The photograph of %1 has a tag that turns it, and some programs ignore that. Add --drawn-on "
                          "stored if it was labelled in one of them, such as ilastik or ImageJ, or else --drawn-on "
                          "upright.");
    }
}

} // namespace

LabelReading readLabelFiles(const LabelFiles& files, const Scan& scan, const LeafMap& leaves, const JobContext& job)
{
    LabelConventions given = files.conventions;
    if (files.kind == LabelKind::Labels && hasPngMark(files.file, labelsMark))
        given = {1, LabelFrame::Upright};
    std::vector<Placing> placings = placingsOf(files, given.frame, scan, job);
    const bool placed = placings.size() == 1 || putBestFirst(placings, {scan, leaves});
    const Placing& best = placings.front();
    LabelReading reading;
    if (files.kind == LabelKind::Tracing)
        reading = {labelsOfTracing(best.marks.classes != 0, leaves, tracedRegionOf(files, best, scan, job.silent())),
                   best.looksLikeLabels ? LabelDoubt::IsLabels : LabelDoubt::None};
    else if (given.veinClass)
        reading = {labelsOf(best.marks.classes, *given.veinClass)};
    else
        reading = checkedLabels(best.marks, scan, leaves);
    reading.turned = best.turned;
    if (!placed)
        reading.doubt = LabelDoubt::UnknownFrame;
    return reading;
}

LabelMap readCertainLabels(const LabelFiles& files, const Scan& scan, const LeafMap& leaves, const JobContext& job)
{
    const LabelReading reading = readLabelFiles(files, scan, leaves, job);
    if (reading.doubt != LabelDoubt::None)
        throw DoubtfulLabels(complaintAbout(reading.doubt), {displayName(files.file)});
    return reading.labels;
}

QByteArray labelFileBytes(const LabelMap& labels)
{
    return encodeMarkedPng(labels.dense(), labelsMark);
}

} // namespace nervure
