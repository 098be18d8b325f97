#include "app/cli/commands.h"
#include "app/cli/terminal_progress.h"
#include "app/cli/text.h"
#include "core/codecs/image_encoder.h"
#include "core/formats/file_kind.h"
#include "core/methods/ants/colony_film.h"
#include "core/methods/ants/trails.h"
#include "core/run/image_task.h"

#include <iostream>

namespace nervure::cli {

ExitStatus runAnimate(const Options& options)
{
    Recipe recipe = recipeOf(options);
    recipe.settings.method = methodId<AntColony>;
    const Settings& settings = recipe.settings;
    const AnimationFormat format = animationFormatOf(options.output);
    const std::vector<ImageSource> images = imagesOf(options);
    if (images.size() != 1)
        throw Error(NERVURE_TR("An animation is of one image, and the input holds %1."),
                    {std::to_string(images.size())});
    const FileWriter writer = writerFor(options);
    requireRoomFor(FileKind::Animation, writer, options.output);
    {
        TerminalProgress progress(NERVURE_TR("Filming"));
        const Scan scan = openForAnalysis(ImageTask::ofFile(images.front()), recipe, Allowance::all());
        const ImageEdits edits = recipe.editsFor(scan.pixelHash);
        const LeafMap leaves = findLeaves(scan, settings.leaves, edits.leaves);
        if (leaves.leaves.empty())
            throw Error(noLeafFound(images.front().name));
        Colony colony =
            ColonyPlan::of(settings.ants.colony, {settings.seed, recipe.model}).start(scan, leaves, edits.antReleases);
        saveFile(FileKind::Animation, writer, options.output,
                 encodeAnimation(filmOf(scan, leaves, std::move(colony), progress.job()), format));
    }
    std::cout << localised(NERVURE_TR("The animation is in %1"), {options.output}) << '\n';
    return AllDone;
}

} // namespace nervure::cli
