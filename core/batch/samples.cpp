#include "core/batch/samples.h"

#include "core/io/image_encoder.h"
#include "core/synthetic/synthetic_leaf.h"

namespace nervure {

void writeSamples(const Path& folder, const JobContext& job)
{
    constexpr size_t count = 3;
    const FileWriter writer;
    parallelFor(count, job, [&](size_t index) {
        const uint64_t seed = index + 1;
        const std::string name = "synthetic-leaf-" + std::to_string(seed) + ".png";
        const SyntheticLeaf leaf = generateLeaf(seed);
        const Scale scale{SyntheticLeaf::umPerPx, ScaleSource::Dpi};
        writer.write(folder / "images" / name, encodeImage(leaf.pixels, ImageFormat::Png, scale));
        writer.write(folder / "tracings" / name, encodeImage(leaf.majorVeins, ImageFormat::Png, scale));
        if (seed < count)
            writer.write(folder / "labels" / name, encodeImage(exampleStrokes(leaf, seed).dense(), ImageFormat::Png));
    });
}

} // namespace nervure
