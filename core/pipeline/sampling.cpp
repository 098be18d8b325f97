#include "core/pipeline/sampling.h"

#include "core/base/random.h"
#include "core/image/masks.h"

#include <algorithm>

namespace nervure {
namespace {

/// Strokes are told apart on a grid this coarse, so two that nearly touch are held out together.
constexpr int cellSide = 4;

struct Pick {
    uint64_t priority;
    cv::Point pixel;
    size_t tile;
};

/// The labelled pixels of one class with the lowest priorities, and the cells that hold any.
struct ClassPicks {
    std::vector<Pick> picks;
    uint64_t cutoff = UINT64_MAX;
    int64_t count = 0;
    cv::Mat1b cells;

    void offer(const Pick& pick)
    {
        ++count;
        cells(pick.pixel.y / cellSide, pick.pixel.x / cellSide) = 255;
        if (pick.priority < cutoff)
            picks.push_back(pick);
        if (picks.size() >= 2 * mostSamplesPerClass)
            trim();
    }

    void trim()
    {
        std::ranges::sort(picks, {}, &Pick::priority);
        if (picks.size() > mostSamplesPerClass) {
            cutoff = picks[mostSamplesPerClass].priority;
            picks.resize(mostSamplesPerClass);
        }
    }
};

std::array<ClassPicks, 2> pickPixels(const std::vector<LeafTile>& tiles, const LabelMap& labels, int seed,
                                     const JobContext& job)
{
    std::array<ClassPicks, 2> classes;
    for (ClassPicks& each : classes)
        each.cells = cv::Mat1b(labels.size().height / cellSide + 1, labels.size().width / cellSide + 1, uchar{0});
    for (size_t index = 0; index < tiles.size(); ++index) {
        job.throwIfCancelled();
        const cv::Rect area = tiles[index].area;
        const auto found = labels.tiles().find({area.x / tileSide * tileSide, area.y / tileSide * tileSide});
        if (found == labels.tiles().end())
            continue;
        const cv::Mat1b onLeaf = found->second->pixels(area - found->first) & tiles[index].mask();
        for (int y = 0; y < area.height; ++y)
            for (int x = 0; x < area.width; ++x)
                if (const uchar label = onLeaf(y, x); label != 0)
                    classes[label - 1].offer(
                        {mixed(mixed(seed, area.x + x), area.y + y), {area.x + x, area.y + y}, index});
    }
    for (ClassPicks& each : classes)
        each.trim();
    return classes;
}

void takeEqually(const std::vector<ImageSamples>& images, std::vector<StrokeSample> ImageSamples::* ofClass,
                 std::vector<StrokeSample>& pool)
{
    const size_t full = pool.size() + mostSamplesPerClass;
    for (size_t depth = 0, before = SIZE_MAX; pool.size() != before; ++depth) {
        before = pool.size();
        for (size_t image = 0; image < images.size() && pool.size() < full; ++image) {
            if (const auto& samples = images[image].*ofClass; depth < samples.size()) {
                pool.push_back(samples[depth]);
                pool.back().image = static_cast<int>(image);
            }
        }
    }
}

} // namespace

ImageSamples sampleImage(const Scan& scan, const LeafMap& leaves, const LabelMap& labels, int seed,
                         const JobContext& job)
{
    CV_Assert(labels.size() == scan.size());
    const std::vector<LeafTile> tiles = leafTilesOf(scan, leaves);
    const std::array<ClassPicks, 2> classes = pickPixels(tiles, labels, seed, job);
    const LabelCounts all = labels.counts();
    ImageSamples result{.pixelHash = scan.pixelHash,
                        .onLeaves = {classes[0].count, classes[1].count},
                        .offLeaves = {all.vein - classes[0].count, all.notVein - classes[1].count}};

    std::vector<std::vector<std::pair<cv::Point, Sample*>>> wanted(tiles.size());
    for (const bool vein : {true, false}) {
        const ClassPicks& chosen = classes[vein ? 0 : 1];
        std::vector<StrokeSample>& samples = vein ? result.vein : result.notVein;
        samples.resize(chosen.picks.size());
        const Pieces strokes(chosen.cells);
        for (size_t i = 0; i < samples.size(); ++i) {
            const Pick& pick = chosen.picks[i];
            samples[i] = {{.vein = vein}, strokes.ids(pick.pixel.y / cellSide, pick.pixel.x / cellSide), pick.pixel};
            wanted[pick.tile].emplace_back(pick.pixel - tiles[pick.tile].area.tl(), &samples[i].sample);
        }
    }
    parallelFor(tiles.size(), job, [&](size_t index) {
        if (wanted[index].empty())
            return;
        const FeatureTile planes = featuresOf(scan, tiles[index].area, tiles[index].laminaMean);
        for (const auto& [pixel, sample] : wanted[index])
            for (size_t feature = 0; feature < featureCount; ++feature)
                sample->features[feature] = planes[feature](pixel);
    });
    return result;
}

TrainingSet pooled(std::vector<ImageSamples> images)
{
    TrainingSet set;
    for (const ImageSamples& image : images) {
        set.onLeaves += image.onLeaves;
        set.offLeaves += image.offLeaves;
    }
    std::erase_if(images, [](const ImageSamples& image) { return image.onLeaves.total() == 0; });
    std::ranges::sort(images, {}, [](const ImageSamples& image) {
        return std::tie(image.pixelHash, image.onLeaves.vein, image.onLeaves.notVein);
    });
    takeEqually(images, &ImageSamples::vein, set.samples);
    takeEqually(images, &ImageSamples::notVein, set.samples);
    for (const ImageSamples& image : images)
        set.imageHashes.push_back(image.pixelHash);
    return set;
}

} // namespace nervure
