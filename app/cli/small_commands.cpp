#include "app/cli/commands.h"
#include "app/cli/terminal_progress.h"
#include "app/cli/text.h"
#include "core/formats/traits_manual.h"
#include "core/run/samples.h"

#include <iostream>

namespace nervure::cli {

ExitStatus runSample(const Options& options)
{
    const std::vector<Message> notices = writeSamples(options.output, TerminalProgress(NERVURE_TR("Drawing")).job());
    warn(notices);
    std::cout << localised(NERVURE_TR("Three synthetic leaves, with labels and tracings, are in %1"), {options.output})
              << '\n';
    return AllDone;
}

ExitStatus runTraits(const Options& /*options*/)
{
    std::cout << traitsManual();
    return AllDone;
}

ExitStatus runSettings(const Options& options)
{
    for (const Param& param : listParams(recipeOf(options).settings))
        std::cout << param.info.key << '=' << param.text() << "  (" << localised(allowedValues(param.info)) << ")\n    "
                  << localised(param.info.help) << '\n';
    return AllDone;
}

} // namespace nervure::cli
