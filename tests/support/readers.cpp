#include "tests/support/readers.h"

#include "core/analysis/analyse.h"
#include "core/analysis/measure.h"
#include "core/codecs/calibration.h"
#include "core/codecs/ome.h"
#include "core/formats/model_file.h"
#include "core/formats/recipe_file.h"
#include "core/formats/trait_tables.h"
#include "core/learning/model.h"
#include "core/storage/json_file.h"

#include <opencv2/imgproc.hpp>

namespace nervure::test {
namespace {

Scan tinyLeaf(const std::string& pixelHash)
{
    cv::Mat3b pixels(48, 40, {240, 240, 240});
    cv::ellipse(pixels, {20, 24}, {14, 20}, 0, 0, 360, {50, 110, 40}, cv::FILLED);
    cv::line(pixels, {20, 6}, {20, 42}, {180, 210, 130}, 2);
    cv::line(pixels, {20, 30}, {30, 20}, {180, 210, 130}, 2);
    return {pixels, Scale{100, ScaleSource::Dpi}, pixelHash};
}

void use(Recipe recipe)
{
    const QByteArray bytes = recipeBytes(recipe);
    try {
        if (recipeBytes(recipeFromJson(parseJsonObject(bytes, ""), "")) != bytes)
            throw std::logic_error("What was written reads back as something else");
    } catch (const Error& refusal) {
        throw std::logic_error(std::string("What was written is refused: ") + refusal.what());
    }
    // A colony may rightly take minutes.
    recipe.settings.ants.colony.steps = std::min(recipe.settings.ants.colony.steps, 20);
    const Scan scan = tinyLeaf(recipe.images.empty() ? "" : recipe.images.begin()->first);
    const Analysis analysis = analyse(scan, recipe);
    const LeafTable leaves = tableOf(measure(analysis, recipe.editsFor(scan.pixelHash)), analysis.leaves, {});
    for (size_t table = 0; table < traitTableNames.size(); ++table)
        csvRowsOf(leaves, static_cast<TraitTable>(table), recipe.scaleFor(scan));
}

void useCalibration(const QByteArray& bytes)
{
    const double perUnit = std::pow(10, (bytes.isEmpty() ? 0 : bytes[0] % 8) - 3);
    const std::optional<Scale> scale =
        scaleOf({perUnit, perUnit, bytes.size() % 2 == 0 ? 0.0 : 25400, QString::fromUtf8(bytes.mid(1))});
    const auto isImplausible = [](const std::optional<Scale>& each) { return each && !each->plausible(); };
    const OmeDocument ome = omeDocumentOf(QString::fromUtf8(bytes.mid(1)), 12);
    if (isImplausible(scale) ||
        std::ranges::any_of(ome.planes, [&](const auto& plane) { return isImplausible(plane.second.scale); }))
        throw std::logic_error("A scale that no image has was accepted");
}

} // namespace

bool tryReader(std::string_view reader, const QByteArray& bytes)
{
    try {
        if (reader == "model")
            use({.model = std::make_shared<const Model>(modelFromJson(parseJsonObject(bytes, ""), ""))});
        else if (reader == "recipe")
            use(recipeFromJson(parseJsonObject(bytes, ""), ""));
        else
            useCalibration(bytes);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace nervure::test
