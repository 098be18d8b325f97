#pragma once

#include "app/cli/options.h"

// An Error that leaves one of these means that the call as a whole could not be carried out.
namespace nervure::cli {

ExitStatus runTrain(const Options& options);
ExitStatus runExtract(const Options& options);
ExitStatus runMeasure(const Options& options);
ExitStatus runMerge(const Options& options);
ExitStatus runEvaluate(const Options& options);
ExitStatus runAnimate(const Options& options);
ExitStatus runReproduce(const Options& options);
ExitStatus runSample(const Options& options);
ExitStatus runTraits(const Options& options);
ExitStatus runSettings(const Options& options);

} // namespace nervure::cli
