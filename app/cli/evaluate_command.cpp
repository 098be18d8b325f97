#include "app/cli/commands.h"
#include "app/cli/terminal_progress.h"
#include "app/cli/text.h"
#include "core/base/resources.h"
#include "core/batch/memory_needed.h"
#include "core/io/csv_table.h"
#include "core/io/scan_reader.h"
#include "core/pipeline/evaluate.h"

#include <algorithm>
#include <iomanip>
#include <iostream>

namespace nervure::cli {
namespace {

struct Row {
    std::string name;
    Agreement agreement;
};

/// Empty for an image that the model was trained on.
std::optional<Agreement> evaluateOne(const LabelledImage& image, const Recipe& recipe, const JobContext& job)
{
    const Scan scan = readScan(image.source);
    if (recipe.method() == Method::Rules && std::ranges::count(recipe.model->imageHashes, scan.pixelHash) > 0)
        return std::nullopt;
    const Analysis analysis = analyse(scan, recipe, job);
    if (analysis.leaves.leaves.empty())
        throw Error(noLeafFound(image.source.name));
    const cv::Mat1b labels = readLabelFiles(image.files, analysis.leaves).dense() & analysis.leaves.lamina();
    if (cv::countNonZero(labels) == 0)
        throw Error(NERVURE_TR("None of the labels of %1 lies on a leaf."), {image.source.name});
    return agreementOf(analysis.veins, labels, image.files.kind == LabelKind::Tracing);
}

void printRow(const Row& row)
{
    for (const auto figure : agreementFigures) {
        std::cout << std::setw(8) << std::left;
        if (const std::optional<double> value = row.agreement.*figure)
            std::cout << std::fixed << std::setprecision(4) << *value;
        else
            std::cout << '-';
    }
    std::cout << row.name << '\n';
}

QByteArray csvOf(const std::vector<Row>& rows)
{
    CsvTable table({"image", "true_positive_rate", "false_positive_rate", "iou", "centreline_f1"});
    for (const Row& row : rows) {
        std::vector cells{CsvCell::text(row.name)};
        for (const auto figure : agreementFigures)
            cells.push_back(CsvCell::number(row.agreement.*figure));
        table.addRow(cells);
    }
    return table.bytes();
}

} // namespace

ExitStatus runEvaluate(const Options& options)
{
    const Recipe recipe = recipeToApply(options);
    if (recipe.settings.method == Method::None)
        throw Error(NERVURE_TR("--method none finds no veins, so there is nothing to evaluate."));
    const std::vector<LabelledImage> images = labelledImagesOf(options);
    const FileWriter writer = writerFor(options);

    const int64_t memory = usableMemory();
    ExitStatus status = AllDone;
    std::vector<Row> rows;
    {
        TerminalProgress progress(NERVURE_TR("Evaluating"));
        for (size_t i = 0; i < images.size(); ++i) {
            const std::string& name = images[i].source.name;
            try {
                requireMemoryFor(name, headerOf(images[i].source), recipe, cv::getNumThreads(), memory);
                if (const auto agreement = evaluateOne(images[i], recipe, progress.job().step(i, images.size())))
                    rows.push_back({name, *agreement});
                else
                    progress.say(localised(NERVURE_TR("%1 is left out: the model was trained on it."), {name}));
            } catch (const std::exception& failure) {
                progress.say(aboutImage(name, describeFailure(failure)));
                status = SomeFailed;
            }
        }
    }
    if (rows.empty())
        throw Error(NERVURE_TR("No image could be evaluated. Give labelled images that the model was not trained on."));
    //: The heading of the column of the images' names.
    std::cout << "TPR     FPR     IoU     F1      " << localised(NERVURE_TR("image")) << '\n';
    std::vector<Agreement> agreements(rows.size());
    std::ranges::transform(rows, agreements.begin(), &Row::agreement);
    std::ranges::for_each(rows, printRow);
    //: %1 is the number of images.
    printRow({localised(NERVURE_TR("mean of %1"), {std::to_string(rows.size())}), meanOf(agreements)});
    if (!options.output.empty())
        writer.write(options.output, csvOf(rows));
    return status;
}

} // namespace nervure::cli
