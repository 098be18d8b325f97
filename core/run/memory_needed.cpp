#include "core/run/memory_needed.h"

namespace nervure {

int64_t memoryNeeded(const ImageHeader& image, const Recipe& recipe, int threads)
{
    if (image.pixels == 0)
        return 0;
    const auto pixels = static_cast<double>(image.pixels);
    const int kept = image.channels < 3 ? 1 : 3;
    // Turning the samples upright, or taking out their transparency, makes a copy.
    const double decoding = pixels * (2 * image.channels * image.bytesPerSample + kept);
    const MethodRef method = recipe.method();
    const Settings& settings = recipe.settings;
    const double drawings =
        method->info().findsVeins && (settings.writeGraphml || settings.writeSvg || settings.writePdf) ? 4 : 0;
    double working = pixels * (kept + method->bytesPerPixel() + drawings);
    if (const PixelClassifier* classifier = method->classifier())
        working = std::max(
            working,
            classifier->peakBytes({pixels, kept, recipe.umPerPx ? recipe.umPerPx : umPerPxOf(image.scale), threads}));
    constexpr double leafFinder = 60e6;
    return static_cast<int64_t>(std::max(decoding, working) + leafFinder);
}

} // namespace nervure
