#pragma once

#include "core/methods/vein_net/vein_net_shape.h"

#include <opencv2/core.hpp>

#include <map>
#include <mutex>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace nervure {

/// What a feature is measured on. `Contrast` is lightness, negated on a leaf whose veins are dark.
/// `Veins` is the probability that the pass before gave, and `Network` is what the vein network sees.
enum class Source { Lightness, Contrast, Redness, Blueness, AllColours, Outline, Veins, Network };

enum class Measure {
    Value,
    Slope,
    MostCurved,
    LeastCurved,
    Ridginess,
    LightLine,
    DarkLine,
    AnyLine,
    Standout,
    Through,
    Ending,
    Crest,
    Distance,
    Vein,
    MajorVein,
    Width,
    Shade,
    Detail,
    Pattern,
    Judgement
};

struct Feature {
    Source source;
    Measure measure;
    int scalePx; ///< The size of the cells that it is computed on, or 0 if it has no one scale.

    int channel = 0; ///< From 1, among the like outputs of one of the network's layers.

    auto operator<=>(const Feature&) const = default;
    /// Its name in model files, such as "redness.dark_line.4".
    std::string key() const;
    const char* sourceLabel() const;
    const char* measureLabel() const;
};

/// The network's own odds, which the automatic method gives and training starts from.
constexpr Feature automaticStart{Source::Network, Measure::Vein, 0};

/// Every feature that can be measured.
const std::vector<Feature>& featureCatalogue();

using FeatureChoice = std::set<Feature>;

inline FeatureChoice choiceOf(std::span<const Feature> features)
{
    return {features.begin(), features.end()};
}

/// 8-bit planes of one size.
using FeaturePlanes = std::map<Feature, cv::Mat1b>;

/// Takes the features that are wanted, as they are computed on any thread, and brings them to one size.
class FeatureSink {
public:
    /// `planes` and `wanted` must outlive it.
    FeatureSink(FeaturePlanes& planes, const FeatureChoice& wanted, cv::Size cells);

    bool wantsAny(Source source) const;
    bool wantsAny(Source source, std::initializer_list<Measure> measures, int scalePx) const;
    /// `unit` and `centre` are those of `levelsOf`.
    void put(const Feature& feature, const cv::Mat1f& values, float unit, float centre = 0) const;
    void putLevels(const Feature& feature, cv::Mat1b levels) const;
    bool wants(const Feature& feature) const { return m_wanted.contains(feature); }

private:
    FeaturePlanes& m_planes;
    const FeatureChoice& m_wanted;
    cv::Size m_cells;
    mutable std::mutex m_mutex;
};

} // namespace nervure
