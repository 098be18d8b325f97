#include "core/methods/weighted/weighted_classifier.h"

#include "core/base/error.h"
#include "core/learning/feature_cache.h"
#include "core/learning/resampling.h"
#include "core/methods/vein_net/working_zoom.h"
#include "core/methods/weighted/probability.h"
#include "core/methods/weighted/stained_stripes.h"
#include "core/methods/weighted/working_image.h"

namespace nervure {
namespace {

/// The say that the tone of stained stripes has. Rules that were learnt from labels can outweigh it.
constexpr float toneShare = 0.8F;
constexpr float toneShareBesideRules = 0.5F;

Key keyOf(const Pass& pass)
{
    Key key = Key().with("pass", pass.carry, pass.bias);
    for (const Feature& feature : pass.features)
        key.add(feature.key());
    for (const WeightedRule& rule : pass.rules) {
        key = key.with("rule", rule.weight);
        for (const Bound& bound : rule.bounds())
            key = key.with("", bound.feature, bound.low, bound.high);
    }
    return key;
}

} // namespace

WeightedClassifier::WeightedClassifier(WeightedRules rules, const WorkingScale& scale, StrokesByPicture strokes)
    : m_rules(std::move(rules)), m_scale(scale), m_strokes(std::move(strokes)),
      m_key(Key()
                .with("weighted", m_rules.inherited, m_rules.sharpened, m_rules.fromNetwork)
                .with("scale", scale.umPerPx.value_or(0), scale.zoom, scale.followsPicture))
{
    for (const auto& [picture, labels] : m_strokes)
        m_key = m_key.with("strokes", picture, labels.checksum());
    for (Pass& pass : m_rules.passes) {
        pass.dropUnusedFeatures();
        m_key.add(keyOf(pass));
    }
}

std::shared_ptr<const WeightedClassifier> WeightedClassifier::automatic()
{
    return std::make_shared<const WeightedClassifier>(WeightedRules{.fromNetwork = true},
                                                      WorkingScale{.followsPicture = true});
}

Probability WeightedClassifier::predict(const Scan& scan, const LeafMap& leaves, const PredictionOptions& options,
                                        const JobContext& job) const
{
    auto* cache = FeatureCache::storeIn<PatchCache>(options.cache);
    const double zoom = zoomFor(scan, leaves, options.cache, job);
    const Resampled image = workingImageOf(scan, leaves, m_scale, zoom, options.cache);
    const cv::Mat1b levels =
        probabilityOf(image.scan, image.leaves, m_rules, {cache, image.fromOriginal(options.within)}, job);
    Probability probability{image.atOriginalSize(levels), zoom};
    if (m_rules.fromNetwork)
        followStainedStripes(probability, scan, leaves, image, levels,
                             ruleCount() == 0 ? toneShare : toneShareBesideRules);
    const auto painted = m_strokes.find(scan.pixelHash);
    if (painted != m_strokes.end())
        imposeStrokes(probability.levels, painted->second, zoom);
    if (zoom != 1 || painted != m_strokes.end())
        probability.levels &= leaves.lamina();
    return probability;
}

std::vector<RulePortrait> WeightedClassifier::portraitsOn(const Scan& scan, const LeafMap& leaves, FeatureCache* cache,
                                                          const JobContext& job) const
{
    const Resampled image = workingImageOf(scan, leaves, m_scale, zoomFor(scan, leaves, cache, job), cache);
    const std::vector<Block> blocks = blocksOf(image.leaves);
    if (blocks.empty())
        return {};
    const Block largest = std::ranges::max(
        blocks, {}, [](const Block& block) { return cv::countNonZero(block.leaf->region.within(block.core)); });
    FeatureChoice wanted = m_rules.features();
    wanted.merge(RulePortrait::features());
    return portraitsOf(
        m_rules, PatchCache::patchOf(FeatureCache::storeIn<PatchCache>(cache), image.scan, largest, wanted, job), job);
}

double WeightedClassifier::zoomFor(const Scan& scan, const LeafMap& leaves, FeatureCache* cache,
                                   const JobContext& job) const
{
    return m_scale.zoomFor(
        WorkingScale{umPerPxOf(scan.scale), m_scale.followsPicture ? ownZoomOf(scan, leaves, cache, job) : 1});
}

double WeightedClassifier::greatestZoom(const ImageLoad& image) const
{
    try {
        return m_scale.zoomFor(WorkingScale{image.umPerPx, greatestZoomFor(image.pixels)});
    } catch (const Error&) {
        return 1;
    }
}

double WeightedClassifier::peakBytes(const ImageLoad& image) const
{
    constexpr double blockPx = 3.3e6;
    constexpr double featureBytes = 70;
    const double zoom = greatestZoom(image);
    const double enlarged = zoom * zoom * image.pixels;
    return image.pixels * (image.channels + 2) + (zoom == 1 ? 0 : enlarged * (image.channels + 4)) +
           featureBytes * std::min(enlarged, image.threads * blockPx);
}

int WeightedClassifier::ruleCount() const
{
    size_t count = 0;
    for (const Pass& pass : m_rules.ownPasses())
        count += pass.rules.size();
    return static_cast<int>(count);
}

std::shared_ptr<const PixelClassifier> WeightedClassifier::withOnlyRule(size_t rule) const
{
    WeightedRules only = m_rules;
    size_t pass = only.inherited;
    while (rule >= only.passes.at(pass).rules.size())
        rule -= only.passes[pass++].rules.size();
    // Enough copies of the rule to outweigh the bias.
    WeightedRule alone = only.passes[pass].rules[rule];
    alone.weight = 64;
    only.passes[pass] = {0, -4, only.passes[pass].features, std::vector(32, alone)};
    only.passes.resize(pass + 1);
    return std::make_shared<const WeightedClassifier>(std::move(only), m_scale);
}

} // namespace nervure
