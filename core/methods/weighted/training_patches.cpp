#include "core/methods/weighted/training_patches.h"

#include "core/base/random.h"
#include "core/methods/weighted/image_features.h"

#include <algorithm>

namespace nervure {
namespace {

/// How much of the leaf around its labels is kept.
struct WindowLimits {
    std::array<int, 3> contextsPx{400, 200, 80}; ///< The widest that fits is taken. With few strokes, more of the leaf
                                                 ///< shows what the rules do to the rest of it.
    int64_t cheapParts = 15;                     ///< All but the last must fit in one of this many parts of the budget.
    int longestSpanPx = 600;  ///< Of the windows that are drawn from when even the last does not fit.
    int leastLabelCover = 60; ///< Out of 255, for a cell to have a label.
};
constexpr WindowLimits limits;

struct PatchBlock final : FeatureBlock {
    explicit PatchBlock(TrainingPatch own) : content(std::move(own)) {}
    TrainingPatch content;
};

struct Window {
    size_t block;
    cv::Rect area;
    std::vector<size_t> pixels;
};

int64_t areaOf(const std::vector<Window>& windows)
{
    int64_t sum = 0;
    for (const Window& window : windows)
        sum += window.area.area();
    return sum;
}

/// Covers pixels with windows that leave `contextPx` around them.
struct Cover {
    std::span<const cv::Point> pixels;
    const std::vector<Block>& blocks;
    int contextPx;
    int longestSpanPx;

    /// Halves the pixels for as long as that saves area.
    std::vector<Window> of(size_t block, std::vector<size_t> chosen) const
    {
        cv::Rect span;
        for (const size_t i : chosen)
            span |= cv::Rect(pixels[i], cv::Size(1, 1));
        std::vector<Window> whole{{block, onGridOf(blocks[block].area, grown(span, contextPx)), chosen}};
        const int length = std::max(span.width, span.height);
        if (length <= std::min(2 * contextPx, longestSpanPx))
            return whole;

        const auto far = std::ranges::partition(chosen, [&](size_t i) {
            return span.width == length ? pixels[i].x - span.x < length / 2 : pixels[i].y - span.y < length / 2;
        });
        std::vector<Window> parts = of(block, {chosen.begin(), far.begin()});
        std::ranges::move(of(block, {far.begin(), far.end()}), std::back_inserter(parts));
        return length > longestSpanPx || areaOf(parts) < areaOf(whole) ? parts : whole;
    }
};

std::vector<Window> windowsFor(std::span<const cv::Point> pixels, const std::vector<Block>& blocks, int64_t budgetPx)
{
    std::map<size_t, std::vector<size_t>> byBlock;
    for (size_t i = 0; i < pixels.size(); ++i) {
        const auto block = std::ranges::find_if(blocks, [&](const Block& each) {
            return each.core.contains(pixels[i]) && each.leaf->region.contains(pixels[i]);
        });
        if (block != blocks.end())
            byBlock[block - blocks.begin()].push_back(i);
    }
    const auto cover = [&](int contextPx, int longestSpanPx) {
        std::vector<Window> windows;
        for (const auto& [block, chosen] : byBlock)
            std::ranges::move(Cover{pixels, blocks, contextPx, longestSpanPx}.of(block, chosen),
                              std::back_inserter(windows));
        return windows;
    };
    const int64_t cheapPx = budgetPx / limits.cheapParts;
    const int leastContextPx = limits.contextsPx.back();
    for (const int contextPx : limits.contextsPx) {
        std::vector<Window> windows = cover(contextPx, INT_MAX);
        if (areaOf(windows) <= (contextPx == leastContextPx ? budgetPx : cheapPx))
            return windows;
    }
    std::vector<Window> windows = cover(leastContextPx, limits.longestSpanPx);
    std::ranges::sort(windows, {}, [](const Window& window) { return mixed(window.area.x, window.area.y); });
    int64_t spent = 0;
    std::erase_if(windows,
                  [&](const Window& window) { return std::exchange(spent, spent + window.area.area()) >= budgetPx; });
    return windows;
}

TrainingPatch labelled(const Patch& patch, const LabelMap& labels, const Resampled& image, const PatchOptions& options)
{
    const cv::Mat1b pixels = image.labelsUnder(patch.area, labels);
    cv::Mat1b cells(patch.onLeaf.size(), 0);
    for (const Label label : {Label::NotVein, Label::Vein})
        cells.setTo(static_cast<int>(label),
                    resampledTo(pixels == static_cast<int>(label), cells.size()) > limits.leastLabelCover);
    const cv::Mat1b spill = options.findsSpill ? spillOf(cells == static_cast<int>(Label::Vein), patch.startScores)
                                               : cv::Mat1b(cells.size(), 0);
    return {patch, cells & patch.onLeaf & ~spill, spill, options.inField};
}

} // namespace

PatchedSet::PatchedSet(const TrainingSet& set) : samples(set.samples)
{
    for (const auto& block : set.blocks)
        patches.push_back(dynamic_cast<const PatchBlock&>(*block).content);
    std::erase_if(samples, [&](const LabelledPixel& each) {
        return each.vein && patches[each.place.block].spill.data[each.place.cell] != 0;
    });
}

PatchedPixels patchesAround(std::span<const cv::Point> pixels, const Resampled& image, const LabelMap& labels,
                            const PatchOptions& options, const JobContext& job)
{
    const std::vector<Block> blocks = blocksOf(image.leaves);
    const std::vector<Window> windows = windowsFor(pixels, blocks, std::max<int64_t>(options.budgetPx, 1));
    std::map<size_t, std::vector<size_t>> byBlock;
    for (size_t i = 0; i < windows.size(); ++i)
        byBlock[windows[i].block].push_back(i);
    const std::vector<std::pair<size_t, std::vector<size_t>>> groups(byBlock.begin(), byBlock.end());

    PatchedPixels result{FeatureBlocks(windows.size()), std::vector<FeaturePlace>(pixels.size())};
    parallelFor(groups.size(), job, [&](size_t group) {
        const Block& block = blocks[groups[group].first];
        const Patch whole = PatchCache::patchOf(options.cache, image.scan, block, trainingFeatures(), job);
        for (const size_t index : groups[group].second) {
            const Patch patch = whole.cutTo(windows[index].area);
            result.patches[index] = std::make_shared<const PatchBlock>(labelled(patch, labels, image, options));
            for (const size_t i : windows[index].pixels) {
                const cv::Point offset = pixels[i] - patch.area.tl();
                result.places[i] = {static_cast<int>(index), offset.y / cellPx * patch.onLeaf.cols + offset.x / cellPx};
            }
        }
    });
    return result;
}

} // namespace nervure
