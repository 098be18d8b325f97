#include "app/cli/options.h"

#include "app/cli/text.h"
#include "core/analysis/presets.h"
#include "core/formats/model_file.h"
#include "core/results/output_folder.h"
#include "core/run/inputs.h"

#include <algorithm>
#include <iostream>

namespace nervure::cli {
namespace {

std::vector<Path> labelFoldersOf(const Options& options)
{
    std::vector<Path> folders{options.labels, options.tracings, options.regions};
    std::erase(folders, Path());
    return folders;
}

LabelConventions conventionsOf(const Options& options)
{
    static constexpr std::array classes{ParamChoice{"1", ""}, ParamChoice{"2", ""}};
    static constexpr std::array frames{ParamChoice{"upright", ""}, ParamChoice{"stored", ""}};
    LabelConventions given;
    if (!options.veinClass.empty())
        given.veinClass =
            1 + static_cast<int>(parseParam({.key = "--vein-class", .choices = classes}, options.veinClass));
    if (!options.drawnOn.empty())
        given.frame = static_cast<LabelFrame>(parseParam({.key = "--drawn-on", .choices = frames}, options.drawnOn));
    return given;
}

void assign(Settings& settings, const std::string& assignment)
{
    const size_t equals = assignment.find('=');
    if (equals == std::string::npos)
        throw Error(NERVURE_TR("--set takes key=value, not \"%1\". \"nervure-cli settings\" lists the keys."),
                    {assignment});
    const std::string key = assignment.substr(0, equals);
    setParam(settings, key, assignment.substr(equals + 1));
    if (key == "ridge.low" || key == "ridge.high")
        settings.ridge.automaticThresholds = false;
}

} // namespace

Recipe recipeOf(const Options& options, Recipe start)
{
    Recipe recipe = options.recipe.empty() ? std::move(start) : recipeToRepeat(options.recipe);
    if (!options.preset.empty())
        recipe.settings =
            withPreset(recipe.settings,
                       static_cast<Preset>(parseParam({.key = "--preset", .choices = presetChoices}, options.preset)));
    if (!options.model.empty()) {
        recipe.model = std::make_shared<const Model>(readModel(options.model));
        recipe.settings.method = methodId<EvolvedRules>;
    }
    for (const auto& [key, text] :
         {std::pair("method", options.method), {"rules.mode", options.mode}, {"seed", options.seed}})
        if (!text.empty())
            setParam(recipe.settings, key, text);
    for (const std::string& assignment : options.assignments)
        assign(recipe.settings, assignment);

    if (options.dpi || options.umPerPx) {
        recipe.umPerPx = options.dpi ? Scale::umPerInch / *options.dpi : *options.umPerPx;
        if (!Scale{*recipe.umPerPx, ScaleSource::Typed}.plausible())
            throw Error(NERVURE_TR("The scale must be from %1 to %2 micrometres per pixel."),
                        {formatNumber(Scale::finestUmPerPx), formatNumber(Scale::coarsestUmPerPx)});
    }
    return recipe;
}

Recipe recipeToApply(const Options& options, Recipe start)
{
    for (const std::string& assignment : options.assignments)
        if (assignment.starts_with("rules."))
            throw Error(
                NERVURE_TR(
                    "--set %1 would change nothing here: it acts in training. Give it to \"nervure-cli train\"."),
                {assignment});
    Recipe recipe = recipeOf(options, std::move(start));
    if (!options.model.empty() && !recipe.method()->trainedModel())
        throw Error(NERVURE_TR("That method makes no use of this --model. Leave out one or the other."));
    const bool named = !options.method.empty() || std::ranges::count(options.assignments, "method=rules") > 0;
    if (named && recipe.settings.method == methodId<EvolvedRules> && !recipe.model)
        throw Error(NERVURE_TR("Give --model MODEL.json, which \"nervure-cli train\" makes, or another --method."));
    for (const std::string& assignment : options.assignments)
        if (assignment.starts_with("cleanup.") && recipe.method()->givesProbability())
            std::cerr << localised(
                             NERVURE_TR(
                                 "--set %1 acts only on published rules. Weighted ones have the veins.* settings."),
                             {assignment})
                      << '\n';
    return recipe;
}

std::vector<ImageSource> imagesOf(const Options& options)
{
    auto images = listImages({options.inputs.begin(), options.inputs.end()}, labelFoldersOf(options));
    requireAnyImage(images);
    return images;
}

std::vector<LabelledImage> labelledImagesOf(const Options& options)
{
    if (options.labels.empty() && options.tracings.empty())
        throw Error(NERVURE_TR("Give --labels DIR or --tracings DIR."));
    const std::string& folder = options.labels.empty() ? options.tracings : options.labels;
    const LabelConventions conventions = conventionsOf(options);
    const std::vector<ImageSource> images = imagesOf(options);
    std::vector<LabelFiles> files = findLabelFiles(
        images, options.labels.empty() ? LabelKind::Tracing : LabelKind::Labels, folder, options.regions);

    std::vector<LabelledImage> labelled;
    for (size_t i = 0; i < images.size(); ++i) {
        files[i].conventions = conventions;
        if (files[i].file.empty())
            std::cerr << localised(NERVURE_TR("%1 is left out: %2 has no file named after it."),
                                   {images[i].name, folder})
                      << '\n';
        else
            labelled.push_back({images[i], files[i]});
    }
    if (labelled.empty())
        throw Error(NERVURE_TR("No file in %1 is named after an image. The labels of leaf.jpg are leaf.png."),
                    {folder});
    return labelled;
}

FileWriter writerFor(const Options& options)
{
    return writerFor(options, imagesOf(options));
}

FileWriter writerFor(const Options& options, const std::vector<ImageSource>& images)
{
    FileWriter writer;
    for (const std::string& file : {options.model, options.recipe, options.wing})
        if (!file.empty())
            writer.protect(file);
    for (const Path& folder : labelFoldersOf(options))
        for (const Path& file : imageFilesBelow(folder))
            writer.protect(file);
    for (const ImageSource& image : images)
        writer.protect(image.path);
    return writer;
}

} // namespace nervure::cli
