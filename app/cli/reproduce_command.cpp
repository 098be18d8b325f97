#include "app/cli/commands.h"
#include "app/cli/terminal_progress.h"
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
    const auto load = [&](const ImageSource& source, const JobContext& step) {
        const Scan scan = readScan(source, step);
        return LabelledScan{scan, findLeaves(scan, settings.leaves, {}, step.silent())};
    };
    std::map<std::string, ImageSource> sources;
    std::vector<ImageSamples> samples;
    for (const LabelledImage& image : images) {
        const LabelledScan loaded = load(image.source, job.part(0, 0.1).step(samples.size(), images.size()));
        samples.push_back(
            sampleImage(loaded.scan, loaded.leaves, readLabelFiles(image.files, loaded.leaves), settings.seed));
        sources[loaded.scan.pixelHash] = image.source;
    }
    return compareMethods(
        pooled(samples), settings,
        [&](const std::string& hash, const JobContext& step) { return load(sources.at(hash), step); },
        job.part(0.1, 1));
}

} // namespace

ExitStatus runReproduce(const Options& options)
{
    const Settings settings = recipeOf(options).settings;
    const Path folder = options.output;
    const Scan wing = options.wing.empty() ? Scan{generateWing(1)} : readScan(ImageSource::ofFile(options.wing));
    Options filled = options;
    if (filled.inputs.empty()) {
        writeSamples(folder / "synthetic");
        filled.inputs = {(folder / "synthetic/images").string()};
        filled.tracings = (folder / "synthetic/tracings").string();
    }
    const std::vector<LabelledImage> images = labelledImagesOf(filled);
    const FileWriter writer = writerFor(filled);
    {
        TerminalProgress progress("Reproducing");
        writer.write(folder / "test-image.png", encodeImage(ridgeTestImage().pixels, ImageFormat::Png));
        writer.write(folder / "table1.csv", scaleTable(false));
        writer.write(folder / "table2.csv", scaleTable(true));
        writeNoiseSeries(wing, settings.seed, writer, folder, progress.job().part(0, 0.1));
        const std::vector<RocCurve> curves = rocCurvesOf(images, settings, progress.job().part(0.1, 1));
        writer.write(folder / "roc.csv", rocCsv(curves));
        writer.write(folder / "roc.svg", rocSvg(curves));
    }
    std::cout << "Tables 1 and 2, the noise series" << (options.wing.empty() ? " of a synthetic wing" : "")
              << " and the ROC curves" << (options.inputs.empty() ? " of synthetic leaves" : "") << " are in "
              << options.output << '\n';
    return AllDone;
}

} // namespace nervure::cli
