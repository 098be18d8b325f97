#include "core/methods/classifying/classifier_method.h"

#include "core/methods/ants/gap_colony.h"
#include "core/platform/allocator.h"

namespace nervure {
namespace {

/// Of the threshold. The whole leaf vouches for a main vein, so it needs little more than the ground has.
constexpr float faintShare = 0.15F;

} // namespace

ClassifierMethod::ClassifierMethod(const MethodInfo& info, std::shared_ptr<const PixelClassifier> classifier,
                                   std::string description, const MaskSettings& settings, int seed)
    : VeinMethod(info), m_classifier(std::move(classifier)), m_description(std::move(description)),
      m_settings(settings), m_seed(seed)
{
}

Key ClassifierMethod::inputsFor(const Scan& scan) const
{
    return m_classifier->key().with("scale", readsScale() ? umPerPxOf(scan.scale).value_or(0) : 0);
}

FoundVeins ClassifierMethod::find(const MethodInput& input, const JobContext& job) const
{
    const auto earlier = input.earlier.workingsAs<Classification>();
    const Probability probability =
        earlier && earlier->inputs == inputsFor(input.scan)
            ? input.earlier.probability
            : m_classifier->predict(input.scan, input.leaves, {input.cache}, job.part(0, 0.8));
    if (!givesProbability())
        return {probability.levels, cleanedUp(probability.levels, input.leaves, m_settings.cleanup, job)};
    returnFreedMemory(input.scan.pixels.total());
    return thresholded(probability, input, job);
}

FoundVeins ClassifierMethod::thresholded(const Probability& probability, const MethodInput& input,
                                         const JobContext& job) const
{
    const MaskParams& params = m_settings.veins;
    const cv::Mat1b& levels = probability.levels;
    FoundVeins found{
        .raw = levels > params.thresholdLevel(), .probability = probability, .thresholdLevel = params.thresholdLevel()};
    found.veins = withinEachLeaf(levels, input.leaves, job, [&](const cv::Mat1b& own, const cv::Mat1b& inLeaf) {
        return cv::Mat1b(veinMaskOf(own, params, probability.zoom * probability.zoom) & inLeaf);
    });
    if (params.redraw)
        found.courseZoom = probability.zoom;
    if (params.completeMajor)
        found.faintLevel = faintShare * static_cast<float>(found.thresholdLevel);
    Classification workings{inputsFor(input.scan)};
    if (params.closeGaps) {
        workings.beforeAnts = found.veins;
        GapColony colony(levels, workings.beforeAnts, found.thresholdLevel, m_seed, job);
        colony.run(job.part(0.8, 1));
        workings.joinedEnds = colony.joinedEnds();
        found.veins = colony.joinedVeins() & input.leaves.lamina();
    }
    found.workings = std::make_shared<const Classification>(workings);
    return found;
}

cv::Mat1b ClassifierMethod::preview(const MethodInput& input, cv::Rect view, const JobContext& job) const
{
    constexpr int64_t slowPx = 3'000'000;
    view &= input.scan.frame();
    const int64_t leafPx = input.leaves.areaPx();
    const auto earlier = input.earlier.workingsAs<Classification>();
    if (!givesProbability() || !earlier || earlier->inputs == inputsFor(input.scan) || leafPx < slowPx ||
        view.empty() || view.area() > leafPx / 2)
        return {};
    const Probability probability = m_classifier->predict(input.scan, input.leaves, {input.cache, view}, job);
    cv::Mat1b veins = input.earlier.veins.clone();
    veinMaskOf(probability.levels(view).clone(), m_settings.veins, probability.zoom * probability.zoom)
        .copyTo(veins(view));
    return veins;
}

MethodRef ClassifierMethod::swept(int step, const FoundVeins& /*usual*/) const
{
    if (!givesProbability())
        return nullptr;
    MaskSettings settings = m_settings;
    settings.veins.thresholdPercent = 100 / (1 + std::exp(0.6 * (step - 4)));
    return std::make_shared<const ClassifierMethod>(info(), m_classifier, m_description, settings, m_seed);
}

std::vector<Param> ClassifierMethod::settingsRead() const
{
    if (!givesProbability())
        return listParams(m_settings.cleanup);
    return m_settings.veins.closeGaps ? withSeed(listParams(m_settings.veins), m_seed) : listParams(m_settings.veins);
}

double ClassifierMethod::bytesPerPixel() const
{
    return VeinMethod::bytesPerPixel() + (givesProbability() && m_settings.veins.closeGaps ? 4 : 0);
}

} // namespace nervure
