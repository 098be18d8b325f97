#pragma once

#include <opencv2/core.hpp>

#include <bitset>
#include <optional>
#include <string>
#include <vector>

namespace nervure {

/// What a feature is measured on. `Contrast` is lightness, negated on a leaf whose veins are dark.
/// `Veins` is the probability that the pass before gave.
enum class Source { Lightness, Contrast, Redness, Blueness, AllColours, Outline, Veins };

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
    Distance
};

/// Features are held for cells of this many pixels each way.
constexpr int cellPx = 2;

struct Feature {
    Source source;
    Measure measure;
    int scalePx; ///< The size of the cells that it is computed on, or 0 if it has no one scale.

    bool operator==(const Feature&) const = default;
    /// Its name in model files, such as "redness.dark_line.4".
    std::string key() const;
    const char* sourceLabel() const;
    const char* measureLabel() const;
};

/// Every feature of the weighted rules. A feature's id is its position here.
const std::vector<Feature>& featureCatalogue();
std::optional<size_t> idOf(const Feature& feature);

using FeatureChoice = std::bitset<128>;

template <class Test>
FeatureChoice featuresThat(const Test& test)
{
    FeatureChoice choice;
    for (size_t id = 0; id < featureCatalogue().size(); ++id)
        choice[id] = test(featureCatalogue()[id]);
    return choice;
}

/// 8-bit planes of one size, by id. Those that were not asked for are empty.
using FeaturePlanes = std::vector<cv::Mat1b>;

/// Takes the features that are wanted, as they are computed on any thread, and brings them to one size.
class FeatureSink {
public:
    FeatureSink(FeaturePlanes& planes, const FeatureChoice& wanted, cv::Size cells);

    bool wantsAny(Source source) const;
    bool wantsAny(Source source, std::initializer_list<Measure> measures, int scalePx) const;
    /// `unit` and `centre` are those of `levelsOf`.
    void put(const Feature& feature, const cv::Mat1f& values, float unit, float centre = 0) const;

private:
    FeaturePlanes& m_planes;
    FeatureChoice m_wanted;
    cv::Size m_cells;
};

} // namespace nervure
