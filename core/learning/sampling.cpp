#include "core/learning/sampling.h"

#include "core/base/random.h"
#include "core/image/piece_map.h"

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

void takeEqually(const std::vector<ImageSamples>& images, std::vector<LabelledPixel> ImageSamples::* ofClass,
                 size_t most, std::vector<LabelledPixel>& pool)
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

std::vector<LabelledPixel> chosenPixels(const LeafMap& leaves, const LabelMap& labels, int seed, ImageSamples& image,
                                        const JobContext& job)
{
    const std::array<ClassPicks, 2> classes = pickPixels(leaves, labels, seed, job);
    const LabelCounts all = labels.counts();
    image.onLeaves = {classes[0].count, classes[1].count};
    image.offLeaves = {all.vein - classes[0].count, all.notVein - classes[1].count};
    std::vector<LabelledPixel> pixels;
    for (const bool vein : {true, false}) {
        const ClassPicks& chosen = classes[vein ? 0 : 1];
        const PieceMap strokes(chosen.cells);
        for (const Pick& pick : chosen.picks)
            pixels.push_back({vein, strokes.ids(pick.pixel.y / cellSide, pick.pixel.x / cellSide), pick.pixel});
    }
    return pixels;
}

void bringToOneScale(std::vector<ImageSamples>& images,
                     const std::function<ImageSamples(size_t, const WorkingScale&)>& again)
{
    std::vector<WorkingScale> scales;
    for (const ImageSamples& image : images)
        if (!image.blocks.empty())
            scales.push_back(image.ownScale);
    const WorkingScale common = WorkingScale::commonTo(scales);
    for (size_t i = 0; i < images.size(); ++i) {
        const WorkingScale own = images[i].ownScale;
        if (!images[i].blocks.empty() && common.zoomFor(own) != own.zoom)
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
    std::vector<int> firstBlocks;
    for (const ImageSamples& image : images) {
        set.imageHashes.push_back(image.pixelHash);
        firstBlocks.push_back(static_cast<int>(set.blocks.size()));
        set.blocks.insert(set.blocks.end(), image.blocks.begin(), image.blocks.end());
        set.scale = image.scale;
        set.labels.emplace(image.pixelHash, image.labels);
    }
    for (LabelledPixel& sample : set.samples)
        sample.place.block += firstBlocks[sample.image];
    return set;
}

Rates ratesOf(const LabelCounts& accepted, std::span<const LabelledPixel> samples)
{
    const auto veins = static_cast<double>(std::ranges::count_if(samples, &LabelledPixel::vein));
    const double others = static_cast<double>(samples.size()) - veins;
    return {static_cast<double>(accepted.vein) / veins, static_cast<double>(accepted.notVein) / others};
}

} // namespace nervure
