#include "core/learning/sampling.h"

#include "core/base/random.h"
#include "core/image/piece_map.h"
#include "core/learning/working_zoom.h"
#include "core/methods/weighted/starter.h"

#include <algorithm>
#include <bit>

namespace nervure {
namespace {

/// Strokes are told apart on a grid this coarse, so two that nearly touch are held out together.
constexpr int cellSide = 4;

struct Pick {
    uint64_t priority;
    cv::Point pixel;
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
        if (picks.size() > mostSamplesPerClass) {
            std::ranges::nth_element(picks, picks.begin() + mostSamplesPerClass, {}, &Pick::priority);
            cutoff = picks[mostSamplesPerClass].priority;
            picks.resize(mostSamplesPerClass);
        }
    }
};

std::array<ClassPicks, 2> pickPixels(const LeafMap& leaves, const LabelMap& labels, int seed, const JobContext& job)
{
    std::array<ClassPicks, 2> classes;
    for (ClassPicks& each : classes)
        each.cells = cv::Mat1b(labels.size().height / cellSide + 1, labels.size().width / cellSide + 1, uchar{0});
    for (const auto& [origin, tile] : labels.tiles()) {
        job.throwIfCancelled();
        for (const Leaf& leaf : leaves.leaves) {
            const cv::Rect area = cv::Rect(origin, tile->pixels.size()) & leaf.region.box;
            if (area.empty())
                continue;
            const cv::Mat1b onLeaf = tile->pixels(area - origin) & leaf.region.mask(area - leaf.region.box.tl());
            for (int y = 0; y < area.height; ++y)
                for (int x = 0; x < area.width; ++x)
                    if (const uchar label = onLeaf(y, x); label != 0)
                        classes[label - 1].offer(
                            {mixed(mixed(seed, area.x + x), area.y + y), {area.x + x, area.y + y}});
        }
    }
    for (ClassPicks& each : classes) {
        each.trim();
        std::ranges::sort(each.picks, {}, &Pick::priority);
    }
    return classes;
}

void addPublishedFeatures(std::vector<StrokeSample>& samples, const Scan& scan, const LeafMap& leaves,
                          const JobContext& job)
{
    std::map<cv::Point, std::vector<StrokeSample*>, LabelMap::ReadingOrder> byTile;
    const auto tileOf = [](cv::Point pixel) { return cv::Point(pixel.x / tileSide, pixel.y / tileSide); };
    for (StrokeSample& sample : samples)
        byTile[tileOf(sample.pixel)].push_back(&sample);
    const std::vector<LeafTile> tiles = leafTilesOf(scan, leaves);
    parallelFor(tiles.size(), job, [&](size_t index) {
        const LeafTile& tile = tiles[index];
        const auto wanted = byTile.find(tileOf(tile.area.tl()));
        if (wanted == byTile.end())
            return;
        const FeatureTile planes = featuresOf(scan, tile.area, tile.laminaMean);
        for (StrokeSample* each : wanted->second)
            if (tile.leaf->region.contains(each->pixel))
                for (size_t feature = 0; feature < featureCount; ++feature)
                    each->sample.features[feature] = planes[feature](each->pixel - tile.area.tl());
    });
}

std::vector<TrainingPatch> placeInPatches(std::vector<StrokeSample>& samples, const Resampled& image,
                                          const LabelMap& labels, const SamplingPlan& plan, const JobContext& job)
{
    std::vector<cv::Point> pixels(samples.size());
    std::ranges::transform(samples, pixels.begin(),
                           [&](const StrokeSample& each) { return image.fromOriginal(each.pixel); });
    const std::span start =
        plan.params.weighted.fromAutomatic ? starterRules().inheritedPasses() : std::span<const Pass>();
    PatchedPixels patched = patchesAround(pixels, image, labels, {start, plan.budgetPx(), plan.cache}, job);
    for (size_t i = 0; i < samples.size(); ++i)
        samples[i].place = patched.places[i];
    std::erase_if(samples, [](const StrokeSample& each) { return each.place.patch < 0; });
    return std::move(patched.patches);
}

void takeEqually(const std::vector<ImageSamples>& images, std::vector<StrokeSample> ImageSamples::* ofClass,
                 size_t most, std::vector<StrokeSample>& pool)
{
    const size_t full = pool.size() + most;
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

int64_t SamplingPlan::budgetPx() const
{
    // About 900 MB of features.
    constexpr int64_t allImagesPx = 48'000'000;
    return allImagesPx / static_cast<int64_t>(std::bit_ceil(std::max<size_t>(imageCount, 4)));
}

uint64_t SamplingPlan::digest() const
{
    if (params.mode == RuleMode::Published)
        return mixed(0, seed);
    const auto bits = [](double value) { return std::bit_cast<uint64_t>(value); };
    return Random{static_cast<uint64_t>(seed),   params.weighted.fromAutomatic,
                  bits(params.weighted.zoom),    bits(scale ? scale->umPerPx.value_or(0) : 0),
                  bits(scale ? scale->zoom : 0), static_cast<uint64_t>(budgetPx())}
        .bits();
}

ImageSamples sampleImage(const Scan& scan, const LeafMap& leaves, const LabelMap& labels, const SamplingPlan& plan,
                         const JobContext& job)
{
    CV_Assert(labels.size() == scan.size());
    const std::array<ClassPicks, 2> classes = pickPixels(leaves, labels, plan.seed, job);
    const LabelCounts all = labels.counts();
    ImageSamples result{.pixelHash = scan.pixelHash,
                        .onLeaves = {classes[0].count, classes[1].count},
                        .offLeaves = {all.vein - classes[0].count, all.notVein - classes[1].count}};
    std::vector<StrokeSample> samples;
    for (const bool vein : {true, false}) {
        const ClassPicks& chosen = classes[vein ? 0 : 1];
        const PieceMap strokes(chosen.cells);
        for (const Pick& pick : chosen.picks)
            samples.push_back(
                {{.vein = vein}, strokes.ids(pick.pixel.y / cellSide, pick.pixel.x / cellSide), pick.pixel});
    }
    if (plan.params.mode == RuleMode::Published) {
        addPublishedFeatures(samples, scan, leaves, job);
    } else {
        const double given = plan.params.weighted.zoom;
        result.ownScale = {umPerPxOf(scan.scale),
                           given > 0 ? std::max(given, 0.1) : workingZoomOf(scan, leaves, plan.cache, job)};
        result.scale = plan.scale.value_or(result.ownScale);
        result.patches =
            placeInPatches(samples, {scan, leaves, result.scale.zoomFor(result.ownScale.umPerPx)}, labels, plan, job);
    }
    for (const StrokeSample& each : samples)
        (each.sample.vein ? result.vein : result.notVein).push_back(each);
    return result;
}

void bringToOneScale(std::vector<ImageSamples>& images,
                     const std::function<ImageSamples(size_t, const WorkingScale&)>& again)
{
    std::vector<WorkingScale> scales;
    for (const ImageSamples& image : images)
        if (!image.patches.empty())
            scales.push_back(image.ownScale);
    const WorkingScale common = WorkingScale::commonTo(scales);
    for (size_t i = 0; i < images.size(); ++i) {
        if (!images[i].patches.empty() && common.zoomFor(images[i].ownScale.umPerPx) != images[i].ownScale.zoom)
            images[i] = again(i, common);
        images[i].scale = common;
    }
}

TrainingSet pooled(std::vector<ImageSamples> images, size_t mostPerClass)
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
    takeEqually(images, &ImageSamples::vein, mostPerClass, set.samples);
    takeEqually(images, &ImageSamples::notVein, mostPerClass, set.samples);
    std::vector<int> firstPatches;
    for (const ImageSamples& image : images) {
        set.imageHashes.push_back(image.pixelHash);
        firstPatches.push_back(static_cast<int>(set.patches.size()));
        set.patches.insert(set.patches.end(), image.patches.begin(), image.patches.end());
        set.scale = image.scale;
    }
    for (StrokeSample& sample : set.samples)
        sample.place.patch += firstPatches[sample.image];
    return set;
}

} // namespace nervure
