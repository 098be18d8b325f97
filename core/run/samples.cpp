#include "core/run/samples.h"

#include "core/codecs/image_encoder.h"
#include "core/run/label_reading.h"
#include "core/storage/own_files.h"
#include "core/synthetic/synthetic_leaf.h"

namespace nervure {

std::vector<Message> writeSamples(const Path& folder, const JobContext& job)
{
    constexpr size_t count = 3;
    OwnFiles files(folder);
    parallelFor(count, job, [&](size_t index) {
        const uint64_t seed = index + 1;
        const std::string name = "synthetic-leaf-" + std::to_string(seed) + ".png";
        const SyntheticLeaf leaf = generateLeaf(seed);
        const Scale scale{SyntheticLeaf::umPerPx, ScaleSource::Dpi};
        files.write({}, Path("images") / name, encodeImage(leaf.pixels, ImageFormat::Png, scale));
        files.write({}, Path("tracings") / name, encodeImage(leaf.majorVeins, ImageFormat::Png, scale));
        if (seed < count)
            files.write({}, Path("labels") / name, labelFileBytes(exampleStrokes(leaf, seed)));
    });
    return files.notices();
}

} // namespace nervure
