#include "core/methods/imported/imported_mask.h"

#include "core/base/error.h"
#include "core/image/drawn_lines.h"

namespace nervure {

cv::Mat1b veinsOfMask(const cv::Mat& pixels)
{
    const DrawnLines drawing = DrawnLines::of(pixels);
    if (drawing.looksLikeLabels)
        throw Error(NERVURE_TR("The image's colours do not make one network, so it is not a mask of veins. It may hold "
                               "labels. Save the veins alone, in one colour on a plain ground."));
    if (drawing.lines.empty())
        throw Error(NERVURE_TR("The image has more than two shades, so it is not a mask of veins. Save the veins "
                               "alone, in one colour on a plain ground."));
    return drawing.lines;
}

FoundVeins ImportedMask::find(const MethodInput& input, const JobContext& /*job*/) const
{
    cv::Mat1b veins = veinsOfMask(input.scan.pixels);
    if (input.leaves.areaPx() < input.scan.size().area())
        veins &= input.leaves.lamina();
    return {veins, veins};
}

std::string ImportedMask::sentence() const
{
    return "The images were masks of veins, and the whole frame of each was taken as one leaf.";
}

} // namespace nervure
