#include "core/methods/weighted/feature_catalogue.h"

#include "core/base/param.h"
#include "core/methods/weighted/filters.h"
#include "core/methods/weighted/network_features.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>

namespace nervure {
namespace {

constexpr std::array sourceNames{
    ParamChoice{"lightness", NERVURE_TR("Lightness")}, ParamChoice{"contrast", NERVURE_TR("Vein contrast")},
    ParamChoice{"redness", NERVURE_TR("Redness")},     ParamChoice{"blueness", NERVURE_TR("Blueness")},
    ParamChoice{"colours", NERVURE_TR("Any colour")},  ParamChoice{"outline", NERVURE_TR("Margin")},
    ParamChoice{"veins", NERVURE_TR("Veins so far")},  ParamChoice{"net1", NERVURE_TR("Automatic start")}};

constexpr std::array measureNames{ParamChoice{"value", NERVURE_TR("level")},
                                  ParamChoice{"slope", NERVURE_TR("edge")},
                                  ParamChoice{"most_curved", NERVURE_TR("ridge")},
                                  ParamChoice{"least_curved", NERVURE_TR("no valley")},
                                  ParamChoice{"ridginess", NERVURE_TR("ridge or valley")},
                                  ParamChoice{"light_line", NERVURE_TR("long ridge")},
                                  ParamChoice{"dark_line", NERVURE_TR("no long valley")},
                                  ParamChoice{"any_line", NERVURE_TR("line")},
                                  ParamChoice{"standout", NERVURE_TR("line against its surroundings")},
                                  ParamChoice{"through", NERVURE_TR("line on both sides")},
                                  ParamChoice{"ending", NERVURE_TR("line on one side")},
                                  ParamChoice{"crest", NERVURE_TR("middle of a line")},
                                  ParamChoice{"distance", NERVURE_TR("distance")},
                                  ParamChoice{"vein", NERVURE_TR("vein")},
                                  ParamChoice{"major_vein", NERVURE_TR("main vein")},
                                  ParamChoice{"width", NERVURE_TR("vein width")},
                                  ParamChoice{"shade", NERVURE_TR("colour")},
                                  ParamChoice{"detail", NERVURE_TR("fine detail")},
                                  ParamChoice{"pattern", NERVURE_TR("pattern")},
                                  ParamChoice{"judgement", NERVURE_TR("kind of place")}};

std::vector<Feature> listFeatures()
{
    using enum Measure;
    std::vector<Feature> list;
    const auto add = [&](Source source, std::initializer_list<Measure> measures, std::initializer_list<int> scales) {
        for (const Measure measure : measures)
            for (const int scale : scales)
                list.push_back({source, measure, scale});
    };
    add(Source::Lightness, {MostCurved, LeastCurved, Ridginess}, {1});
    add(Source::Lightness, {Value, Slope, MostCurved, LeastCurved}, {2, 4, 8, 16});
    add(Source::Lightness, {LightLine, DarkLine}, {2, 4, 8});
    add(Source::Contrast, {Value}, {2, 4, 8, 16});
    add(Source::Contrast, {LightLine}, {2, 4, 8});
    add(Source::Contrast, {Ridginess}, {0});
    for (const Source colour : {Source::Redness, Source::Blueness})
        add(colour, {Value, MostCurved, LeastCurved, LightLine, DarkLine}, {2, 4, 8});
    add(Source::AllColours, {Ridginess, AnyLine, Standout}, {2, 4, 8});
    add(Source::AllColours, {AnyLine}, {0});
    add(Source::Outline, {Distance}, {0});
    add(Source::Veins, {Value}, {0, 2, 4, 8, 16});
    add(Source::Veins, {MostCurved, LeastCurved}, {2, 4, 8, 16});
    add(Source::Veins, {Slope}, {2, 4});
    add(Source::Veins, {LightLine, DarkLine, Through, Ending, Crest, Standout}, {2, 4, 8});
    add(Source::Network, {Vein, MajorVein, Width}, {0});
    const auto addChannels = [&](Measure measure, int scalePx, int count) {
        for (int channel = 1; channel <= count; ++channel)
            list.push_back({Source::Network, measure, scalePx, channel});
    };
    for (const int scalePx : {2, 8})
        addChannels(Shade, scalePx, 3);
    for (const auto& [measure, layer] : networkLayers)
        addChannels(measure, 0, veinNetShape.at(layer).outputs);
    return list;
}

} // namespace

std::string Feature::key() const
{
    return std::string(sourceNames[static_cast<size_t>(source)].key) + '.' +
           measureNames[static_cast<size_t>(measure)].key + (scalePx > 0 ? '.' + std::to_string(scalePx) : "") +
           (channel > 0 ? '#' + std::to_string(channel) : "");
}

const char* Feature::sourceLabel() const
{
    return sourceNames[static_cast<size_t>(source)].label;
}

const char* Feature::measureLabel() const
{
    return measureNames[static_cast<size_t>(measure)].label;
}

const std::vector<Feature>& featureCatalogue()
{
    static const std::vector<Feature> catalogue = listFeatures();
    return catalogue;
}

FeatureSink::FeatureSink(FeaturePlanes& planes, const FeatureChoice& wanted, cv::Size cells)
    : m_planes(planes), m_wanted(wanted), m_cells(cells)
{
}

bool FeatureSink::wantsAny(Source source) const
{
    return std::ranges::find(m_wanted, source, &Feature::source) != m_wanted.end();
}

bool FeatureSink::wantsAny(Source source, std::initializer_list<Measure> measures, int scalePx) const
{
    return std::ranges::any_of(measures,
                               [&](Measure measure) { return m_wanted.contains({source, measure, scalePx}); });
}

void FeatureSink::put(const Feature& feature, const cv::Mat1f& values, float unit, float centre) const
{
    if (wants(feature))
        putLevels(feature, levelsOf(values, unit, centre));
}

void FeatureSink::putLevels(const Feature& feature, cv::Mat1b levels) const
{
    if (levels.size() != m_cells)
        cv::resize(levels, levels, m_cells);
    const std::scoped_lock lock(m_mutex);
    m_planes[feature] = levels;
}

} // namespace nervure
