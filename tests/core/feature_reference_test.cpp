#include "core/methods/rules/features.h"
#include "core/methods/weighted/context_features.h"
#include "core/methods/weighted/image_features.h"
#include "core/methods/weighted/network_features.h"
#include "tests/support/fixtures.h"

#include <fstream>
#include <random>
#include <sstream>

// Models name their features, so what a name measures must never change: a better filter gets a new name.
// To add the reference of a new feature, run these tests, and paste the line that they print into
// tests/files/features.txt. The lines that are there, and the picture below, are never remade.
namespace nervure::test {
namespace {

constexpr int side = 256;

using Readings = std::map<std::string, std::vector<double>>;

struct Vein {
    cv::Point2d from;
    cv::Point2d to;
    double width;
    cv::Vec3d colour; ///< Added to the blade's.
};

/// Wide and hair-thin, of several colours, one against the others' sign, and one with a gap and a loose end.
std::array<Vein, 7> veins()
{
    return {{{{120, 10}, {136, 246}, 13, {-50, -60, -20}},
             {{125, 90}, {230, 50}, 6, {-20, -55, -45}},
             {{128, 140}, {20, 100}, 3, {-60, -40, -5}},
             {{131, 170}, {171, 190}, 4, {-45, -45, -45}},
             {{181, 195}, {205, 207}, 4, {-45, -45, -45}},
             {{60, 60}, {100, 100}, 1.2, {-50, -50, -50}},
             {{60, 170}, {100, 210}, 5, {40, 15, 30}}}};
}

/// On each vein, on a flank, at a junction, in the gap, past the loose end, on bare blade and by the margin.
std::array<cv::Point, 12> probes()
{
    return {{{123, 50},
             {178, 70},
             {74, 120},
             {151, 180},
             {80, 80},
             {80, 190},
             {139, 200},
             {127, 90},
             {176, 192},
             {210, 210},
             {185, 130},
             {22, 140}}};
}

double coverOf(const Vein& vein, cv::Point2d place)
{
    const cv::Point2d along = vein.to - vein.from;
    const cv::Point2d off =
        place - vein.from - along * std::clamp((place - vein.from).dot(along) / along.dot(along), 0.0, 1.0);
    return std::clamp(vein.width / 2 + 0.5 - std::sqrt(off.dot(off)), 0.0, 1.0);
}

/// Drawn with arithmetic that is the same everywhere, and with none of the program's own code.
struct Picture {
    cv::Mat3b pixels = cv::Mat3b(side, side, cv::Vec3b(240, 240, 235));
    cv::Mat1b onLeaf = cv::Mat1b(side, side, uchar{0});
    cv::Mat1f scores = cv::Mat1f(side / 2, side / 2, -4.F); ///< Such as a pass might give.

    Picture()
    {
        // NOLINTNEXTLINE(bugprone-random-generator-seed): the standard fixes this sequence.
        std::minstd_rand grain;
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                if ((x - 128) * (x - 128) + (y - 128) * (y - 128) > 122 * 122)
                    continue;
                onLeaf(y, x) = 255;
                cv::Vec3d colour(100 + x / 8.0, 150 - y / 10.0, 80);
                for (const Vein& vein : veins()) {
                    const double cover = coverOf(vein, cv::Point(x, y));
                    colour += vein.colour * cover;
                    scores(y / 2, x / 2) += static_cast<float>(2 * cover);
                }
                for (int channel = 0; channel < 3; ++channel)
                    pixels(y, x)[channel] = static_cast<uchar>(colour[channel] + static_cast<double>(grain() % 17));
            }
        }
    }
};

/// The value at each probe, and then the least, the greatest and the mean.
void appendReadings(const cv::Mat1f& plane, std::vector<double>& readings)
{
    for (const cv::Point probe : probes())
        readings.push_back(plane(probe * plane.cols / side));
    double least = 0;
    double greatest = 0;
    cv::minMaxLoc(plane, &least, &greatest);
    readings.insert(readings.end(), {least, greatest, cv::mean(plane)[0]});
}

FeaturePlanes weightedPlanesOf(const cv::Mat& pixels, const cv::Mat1b& onLeaf, const cv::Mat1f& scores)
{
    FeaturePlanes planes;
    addImageFeatures(pixels, onLeaf, choiceOf(featureCatalogue()), planes);
    const Region leaf = Region::around(onLeaf);
    addNetworkFeatures(LeafLight(pixels, leaf).inputFor({0, 0, side, side}), choiceOf(featureCatalogue()), planes);
    addContextFeatures(scores, choiceOf(featureCatalogue()), planes);
    return planes;
}

/// Of the picture and then of its negative, since some features follow the veins' sign.
Readings weightedReadings()
{
    const Picture picture;
    Readings readings;
    for (const FeaturePlanes& planes :
         {weightedPlanesOf(picture.pixels, picture.onLeaf, picture.scores),
          weightedPlanesOf(cv::Scalar::all(255) - picture.pixels, picture.onLeaf, -picture.scores)})
        for (const Feature& feature : featureCatalogue())
            appendReadings(planes.at(feature), readings[feature.key()]);
    return readings;
}

Readings publishedReadings()
{
    const Picture picture;
    const Scan scan{picture.pixels};
    const FeatureTile planes = featuresOf(scan, scan.frame(), meanGreyOf(scan, Region::around(picture.onLeaf)));
    Readings readings;
    for (size_t feature = 0; feature < featureCount; ++feature)
        appendReadings(planes[feature], readings[featureInfos[feature].key]);
    return readings;
}

Readings references()
{
    Readings stored;
    std::ifstream file(Path(NERVURE_TEST_FILES) / "features.txt");
    for (std::string line; std::getline(file, line);) {
        std::istringstream words(line);
        if (std::string key; words >> key && key != "#")
            stored[key] = {std::istream_iterator<double>(words), {}};
    }
    return stored;
}

/// The tolerance is one step of the stored numbers, for rounding that falls the other way.
void expectAsStored(const Readings& readings, int stepsPerUnit)
{
    const Readings stored = references();
    const auto near = [&](const std::vector<double>& values) {
        return testing::Pointwise(testing::DoubleNear(1.0 / stepsPerUnit), values);
    };
    for (const auto& [key, values] : readings) {
        if (!stored.contains(key)) {
            std::string line = key;
            for (const double value : values)
                line += ' ' + formatNumber(std::round(value * stepsPerUnit) / stepsPerUnit);
            ADD_FAILURE() << "A feature has no reference. Add this line:\n" << line;
            continue;
        }
        EXPECT_THAT(values, near(stored.at(key))) << key << " no longer measures what stored models mean by it";
        for (const auto& [other, theirs] : stored)
            EXPECT_TRUE(other == key || !testing::Value(values, near(theirs)))
                << "The picture cannot tell " << key << " from " << other;
    }
}

TEST(FeatureReference, EachWeightedFeatureMeasuresWhatItAlwaysHas)
{
    const Readings readings = weightedReadings();
    EXPECT_EQ(readings.size(), featureCatalogue().size()) << "Two features have one name";
    expectAsStored(readings, 1);
}

TEST(FeatureReference, EachPublishedFeatureMeasuresWhatItAlwaysHas)
{
    expectAsStored(publishedReadings(), 100);
}

TEST(FeatureReference, NoFeatureIsWithdrawn)
{
    Readings measured = weightedReadings();
    measured.merge(publishedReadings());
    for (const auto& [key, values] : references())
        EXPECT_TRUE(measured.contains(key)) << key;
}

// A feature's centre is level 128, and one unit above it is level 191.
TEST(FeatureReference, TheSimpleOnesAgreeWithArithmetic)
{
    cv::Mat1b onLeaf(side, side, 255);
    onLeaf.colRange(0, 32) = 0;
    const auto levelAt = [&](const Feature& feature, int x, float score = 0) {
        return weightedPlanesOf(cv::Mat1b(side, side, 100), onLeaf, cv::Mat1f(side / 2, side / 2, score))
            .at(feature)(side / 4, x / cellPx);
    };
    // Distance has a centre and a unit of 30 px, and stops at 128 px. It is taken on a grid of 4 px, which is 4 levels
    // at 60 px.
    const Feature distance{Source::Outline, Measure::Distance, 0};
    EXPECT_NEAR(levelAt(distance, 32 + 60), 191, 4);
    EXPECT_NEAR(levelAt(distance, 32 + 200), 128 + 128 * 98.0 / (30 + 98), 1);
    // Scores have a unit of 3, and probabilities a centre and a unit of 0.3.
    EXPECT_EQ(levelAt({Source::Veins, Measure::Value, 0}, 128, 3), 191);
    for (const int scalePx : {2, 4, 8, 16}) {
        EXPECT_EQ(levelAt({Source::Veins, Measure::Value, scalePx}, 128, std::log(0.6F / 0.4F)), 191);
        EXPECT_NEAR(levelAt({Source::Veins, Measure::MostCurved, scalePx}, 128, 1), 128, 1);
    }
}

} // namespace
} // namespace nervure::test
