#include "app/cli/commands.h"
#include "app/cli/terminal_progress.h"
#include "core/batch/extraction.h"

#include <algorithm>
#include <iostream>

namespace nervure::cli {

ExitStatus runExtract(const Options& options)
{
    const Recipe recipe = recipeToApply(options);
    std::vector<ImageTask> tasks;
    std::ranges::transform(imagesOf(options), std::back_inserter(tasks), ImageTask::ofFile);

    std::vector<ImageResult> results;
    {
        TerminalProgress progress("Extracting");
        results = extractAll(tasks, recipe, options.output, writerFor(options), OtherResults::Refuse, progress.job(),
                             [&](const ImageResult& result) {
                                 if (!result.failure.empty())
                                     progress.say(aboutImage(result.name, result.failure));
                                 else if (!result.remark.empty())
                                     progress.say(result.name + " has no veins. " + result.remark.english());
                             });
    }
    const auto done = std::ranges::count_if(results, [](const ImageResult& result) { return result.failure.empty(); });
    std::cout << done << " of " << results.size() << " image(s) done. The results are in " << options.output << '\n';
    const auto scaledByTag = std::ranges::count_if(results, [](const ImageResult& result) {
        return result.failure.empty() && result.scale && result.scale->fromFile();
    });
    if (scaledByTag > 0)
        std::cout << scaledByTag << " took the scale from the file. Check it in images.csv: a resized image keeps its "
                  << "old dpi. --dpi or --um-per-px overrides it.\n";
    return done == std::ssize(results) ? AllDone : SomeFailed;
}

ExitStatus runMeasure(const Options& options)
{
    Options asMasks = options;
    asMasks.method = "mask";
    return runExtract(asMasks);
}

} // namespace nervure::cli
