#include "app/cli/commands.h"
#include "app/cli/terminal_progress.h"
#include "app/cli/text.h"
#include "core/codecs/image_encoder.h"
#include "core/evaluation/noise_study.h"
#include "core/evaluation/scale_study.h"
#include "core/figures/roc_figure.h"
#include "core/formats/csv_table.h"
#include "core/run/image_task.h"
#include "core/run/samples.h"
#include "core/storage/own_files.h"
#include "core/synthetic/synthetic_wing.h"

#include <iostream>

namespace nervure::cli {
namespace {

using Output = std::function<void(const Path& name, const QByteArray& bytes)>;

QByteArray scaleTable(bool upInterpolate)
{
    CsvTable table({"sigma", "width_1", "width_2", "width_3", "width_4", "width_5", "width_6"});
    const int perUnit = upInterpolate ? 2 : 1;
    for (int notch = 1; notch <= 7 * perUnit; ++notch) {
        const double sigma = static_cast<double>(notch) / perUnit;
        std::vector cells{CsvCell::number(sigma)};
        for (const RidgeVerdict verdict : judgeScale(sigma, upInterpolate))
            cells.push_back(CsvCell::text(verdictKey(verdict)));
        table.addRow(cells);
    }
    return table.bytes();
}

void writeNoiseSeries(const Scan& wing, int seed, const Output& write, const JobContext& job)
{
    CsvTable table({"noise_factor", "estimated_noise", "recovered", "spurious"});
    for (const NoiseTrial& trial : noiseSeries(wing, seed, job)) {
        table.addRow({CsvCell::count(trial.factor), CsvCell::number(trial.estimatedNoise),
                      CsvCell::number(trial.recovered), CsvCell::number(trial.spurious)});
        write(Path("noise") / (std::to_string(trial.factor) + ".png"), encodeImage(trial.overlay, ImageFormat::Png));
    }
    write("noise.csv", table.bytes());
}

std::vector<RocCurve> rocCurvesOf(const std::vector<LabelledImage>& images, const Recipe& recipe, const JobContext& job)
{
    std::map<std::string, ImageSource> sources;
    const auto [samples, failures] = sampleFiles(images, recipe, job.part(0, 0.1));
    for (size_t i = 0; i < images.size(); ++i) {
        if (!failures[i].empty())
            throw Error(failures[i]);
        sources[samples[i].pixelHash] = images[i].source;
    }
    const auto load = [&](const std::string& hash, const JobContext& step) {
        const Scan scan = openForAnalysis(ImageTask::ofFile(sources.at(hash)), recipe, Allowance::all(), step);
        const ImageEdits edits = recipe.editsFor(hash);
        return LabelledScan{scan, findLeaves(scan, recipe.settings.leaves, edits.leaves, step.silent()), edits};
    };
    return compareMethods(pooled(samples), recipe.settings, load, job.part(0.1, 1));
}

const char* summaryOf(const Options& options)
{
    if (options.wing.empty())
        return options.inputs.empty()
                   ? NERVURE_TR("Tables 1 and 2, the noise series of a synthetic wing and the ROC curves of synthetic "
                                "leaves are in %1")
                   : NERVURE_TR("Tables 1 and 2, the noise series of a synthetic wing and the ROC curves are in %1");
    return options.inputs.empty()
               ? NERVURE_TR("Tables 1 and 2, the noise series and the ROC curves of synthetic leaves are in %1")
               : NERVURE_TR("Tables 1 and 2, the noise series and the ROC curves are in %1");
}

} // namespace

ExitStatus runReproduce(const Options& options)
{
    // The figure is the paper's, so it shows the paper's rules and ants unless others are asked for.
    Options filled = options;
    filled.mode = "published";
    filled.assignments.insert(filled.assignments.begin(), "ants.follow=edges");
    const Recipe recipe = recipeOf(filled);
    const Path folder = options.output;
    const Scan wing = options.wing.empty() ? Scan{generateWing(1)}
                                           : openForAnalysis(ImageTask::ofFile(ImageSource::ofFile(options.wing)),
                                                             {{.method = methodId<RidgeCanny>}}, Allowance::all());
    if (filled.inputs.empty()) {
        warn(writeSamples(folder / "synthetic"));
        filled.inputs = {(folder / "synthetic/images").string()};
        filled.tracings = (folder / "synthetic/tracings").string();
    }
    const std::vector<LabelledImage> images = labelledImagesOf(filled);
    const FileWriter writer = writerFor(filled);
    OwnFiles files(folder);
    const Output write = [&](const Path& name, const QByteArray& bytes) { files.write(writer, name, bytes); };
    {
        TerminalProgress progress(NERVURE_TR("Reproducing"));
        write("test-image.png", encodeImage(ridgeTestImage().pixels, ImageFormat::Png));
        write("table1.csv", scaleTable(false));
        write("table2.csv", scaleTable(true));
        writeNoiseSeries(wing, recipe.settings.seed, write, progress.job().part(0, 0.1));
        const std::vector<RocCurve> curves = rocCurvesOf(images, recipe, progress.job().part(0.1, 1));
        write("roc.csv", rocCsv(curves));
        write("roc.svg", rocSvg(curves));
    }
    warn(files.notices());
    std::cout << localised(summaryOf(options), {options.output}) << '\n';
    return AllDone;
}

} // namespace nervure::cli
