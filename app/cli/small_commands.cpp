#include "app/cli/commands.h"
#include "app/cli/terminal_progress.h"
#include "core/batch/samples.h"
#include "core/io/trait_tables.h"

#include <iostream>

namespace nervure::cli {

ExitStatus runSample(const Options& options)
{
    writeSamples(options.output, TerminalProgress("Drawing").job());
    std::cout << "Three synthetic leaves, with labels and tracings, are in " << options.output << '\n';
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
        std::cout << param.info.key << '=' << param.text() << "  (" << allowedValues(param.info) << ")\n    "
                  << param.info.help << '\n';
    return AllDone;
}

} // namespace nervure::cli
