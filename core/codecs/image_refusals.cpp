#include "core/codecs/image_refusals.h"

namespace nervure {

void refuseDamagedImage(const ImageSource& source)
{
    throw Error(NERVURE_TR("%1 is cut off or damaged. Copy or save it again from the original."), {source.name});
}

void refuseUnsupportedImage(const ImageSource& source)
{
    throw Error(NERVURE_TR("%1 uses a compression or layout that Nervure cannot read. Save it as a plain 8-bit or "
                           "16-bit TIFF, or as a PNG."),
                {source.name});
}

void refuseDamagedOrUnsupportedImage(const ImageSource& source)
{
    throw Error(
        NERVURE_TR("%1 is damaged, or uses a compression or layout that Nervure cannot read. Save it again from "
                   "the original, as a TIFF or a PNG."),
        {source.name});
}

void refuseChannels(const ImageSource& source, int64_t count)
{
    throw Error(NERVURE_TR("%1 has %2 channels. Save it as a grey or RGB image."),
                {source.name, std::to_string(count)});
}

void requireBearableSize(const ImageSource& source, int64_t width, int64_t height)
{
    constexpr double mostPixels = 1e9;
    const double pixels = static_cast<double>(width) * static_cast<double>(height);
    if (pixels > mostPixels)
        throw Error(NERVURE_TR("%1 is %2 x %3 pixels, which is more than the limit of 1,000 megapixels. Crop it or "
                               "scan it at a lower resolution."),
                    {source.name, std::to_string(width), std::to_string(height)});
}

void refuseToEncode(const char* cause)
{
    throw Error(NERVURE_TR("The image could not be encoded: %1"), {cause});
}

} // namespace nervure
