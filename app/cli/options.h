#pragma once

#include "core/analysis/analyse.h"
#include "core/run/training_files.h"

namespace nervure::cli {

enum ExitStatus : uint8_t { AllDone = 0, SomeFailed = 1, WrongCall = 2 };

/// The command line as it was typed. Each command reads the fields that it declares.
struct Options {
    std::vector<std::string> inputs;
    std::string output;
    std::string labels;
    std::string tracings;
    std::string regions;
    std::string veinClass;
    std::string drawnOn;
    std::string wing;
    std::string traitsFile;
    std::string plotFile;
    std::string model;
    std::string recipe;
    std::string preset;
    std::string method;
    std::string mode;
    std::string seed;
    std::vector<std::string> assignments;
    std::optional<double> dpi;
    std::optional<double> umPerPx;
    int threads = 0;
    std::string shard;
    int64_t memoryMb = 0;
    bool prune = false;
};

/// `start` or the recipe file, then the preset and the model, then the other options, each overriding the last.
Recipe recipeOf(const Options& options, Recipe start = {});
/// The same, for a command that applies a model and does not train one.
Recipe recipeToApply(const Options& options, Recipe start = {});

/// Throws if there are none.
std::vector<ImageSource> imagesOf(const Options& options);

/// The images that have a label file. Says which have none, and throws if that is all of them.
std::vector<LabelledImage> labelledImagesOf(const Options& options);

/// A writer that will not overwrite anything that the command reads.
FileWriter writerFor(const Options& options);
/// The same, if its images have been listed already.
FileWriter writerFor(const Options& options, const std::vector<ImageSource>& images);

} // namespace nervure::cli
