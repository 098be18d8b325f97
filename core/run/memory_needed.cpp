#include "core/run/memory_needed.h"

#include "core/learning/working_zoom.h"

namespace nervure {
namespace {

/// Measured at the peak of whole runs on images that are all leaf, without the image itself.
double workingBytesPerPixel(const Recipe& recipe)
{
    const Settings& settings = recipe.settings;
    const double drawings = settings.writeGraphml || settings.writeSvg || settings.writePdf ? 4 : 0;
    switch (recipe.method()) {
    case Method::None:
        return 7;
    case Method::RidgeCanny:
        return 13 + drawings;
    case Method::Ants:
        return 14 + drawings;
    default:
        return 11 + drawings + (recipe.givesProbability() && settings.veins.closeGaps ? 4 : 0);
    }
}

/// The automatic method may choose to enlarge an image.
double greatestZoom(const ImageHeader& image, const Recipe& recipe)
{
    const std::optional<WorkingScale>& scale = recipe.modelInUse()->scale;
    if (!scale)
        return 4.0 * static_cast<double>(image.pixels) <= mostEnlargedImagePx ? 2 : 1;
    try {
        return scale->zoomFor(recipe.umPerPx ? recipe.umPerPx : umPerPxOf(image.scale));
    } catch (const Error&) {
        return 1;
    }
}

} // namespace

int64_t memoryNeeded(const ImageHeader& image, const Recipe& recipe, int threads)
{
    if (image.pixels == 0)
        return 0;
    const auto pixels = static_cast<double>(image.pixels);
    const int kept = image.channels < 3 ? 1 : 3;
    // Turning the samples upright, or taking out their transparency, makes a copy.
    const double decoding = pixels * (2 * image.channels * image.bytesPerSample + kept);
    double working = pixels * (kept + workingBytesPerPixel(recipe));
    if (recipe.givesProbability()) {
        constexpr double blockPx = 3.3e6;
        constexpr double featureBytes = 70;
        const double zoom = greatestZoom(image, recipe);
        const double enlarged = zoom * zoom * pixels;
        working = std::max(working, pixels * (kept + 2) + (zoom == 1 ? 0 : enlarged * (kept + 4)) +
                                        featureBytes * std::min(enlarged, threads * blockPx));
    }
    constexpr double leafFinder = 60e6;
    return static_cast<int64_t>(std::max(decoding, working) + leafFinder);
}

} // namespace nervure
