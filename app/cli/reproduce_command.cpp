#include "app/cli/commands.h"
#include "app/cli/terminal_progress.h"
#include "app/cli/text.h"
#include "core/batch/samples.h"
#include "core/io/csv_table.h"
#include "core/io/image_encoder.h"
#include "core/io/roc_figure.h"
#include "core/io/scan_reader.h"
#include "core/studies/noise_study.h"
#include "core/studies/scale_study.h"
#include "core/synthetic/synthetic_wing.h"

#include <iostream>

namespace nervure::cli {
namespace {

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

void writeNoiseSeries(const Scan& wing, int seed, const FileWriter& writer, const Path& folder, const JobContext& job)
{
    CsvTable table({"noise_factor", "estimated_noise", "recovered", "spurious"});
    for (const NoiseTrial& trial : noiseSeries(wing, seed, job)) {
        table.addRow({CsvCell::count(trial.factor), CsvCell::number(trial.estimatedNoise),
                      CsvCell::number(trial.recovered), CsvCell::number(trial.spurious)});
        writer.write(folder / "noise" / (std::to_string(trial.factor) + ".png"),
                     encodeImage(trial.overlay, ImageFormat::Png));
    }
    writer.write(folder / "noise.csv", table.bytes());
}

std::vector<RocCurve> rocCurvesOf(const std::vector<LabelledImage>& images, const Settings& settings,
                                  const JobContext& job)
{
    std::map<std::string, ImageSource> sources;
    const auto [samples, failures] = sampleFiles(images, {settings}, job.part(0, 0.1));
    for (size_t i = 0; i < images.size(); ++i) {
        if (!failures[i].empty())
            throw Error(failures[i]);
        sources[samples[i].pixelHash] = images[i].source;
    }
    const auto load = [&](const std::string& hash, const JobContext& step) {
        const Scan scan = readScan(sources.at(hash), step);
        return LabelledScan{scan, findLeaves(scan, settings.leaves, {}, step.silent())};
    };
    return compareMethods(pooled(samples), settings, load, job.part(0.1, 1));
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
    // The figure is the paper's, so it shows the paper's rules unless the other mode is asked for.
    Options filled = options;
    filled.mode = "published";
    const Settings settings = recipeOf(filled).settings;
    const Path folder = options.output;
    const Scan wing = options.wing.empty() ? Scan{generateWing(1)} : readScan(ImageSource::ofFile(options.wing));
    if (filled.inputs.empty()) {
        writeSamples(folder / "synthetic");
        filled.inputs = {(folder / "synthetic/images").string()};
        filled.tracings = (folder / "synthetic/tracings").string();
    }
    const std::vector<LabelledImage> images = labelledImagesOf(filled);
    const FileWriter writer = writerFor(filled);
    {
        TerminalProgress progress(NERVURE_TR("Reproducing"));
        writer.write(folder / "test-image.png", encodeImage(ridgeTestImage().pixels, ImageFormat::Png));
        writer.write(folder / "table1.csv", scaleTable(false));
        writer.write(folder / "table2.csv", scaleTable(true));
        writeNoiseSeries(wing, settings.seed, writer, folder, progress.job().part(0, 0.1));
        const std::vector<RocCurve> curves = rocCurvesOf(images, settings, progress.job().part(0.1, 1));
        writer.write(folder / "roc.csv", rocCsv(curves));
        writer.write(folder / "roc.svg", rocSvg(curves));
    }
    std::cout << localised(summaryOf(options), {options.output}) << '\n';
    return AllDone;
}

} // namespace nervure::cli
