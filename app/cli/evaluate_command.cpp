#include "app/cli/commands.h"
#include "app/cli/terminal_progress.h"
#include "app/cli/text.h"
#include "core/analysis/analyse.h"
#include "core/evaluation/evaluate.h"
#include "core/formats/csv_table.h"
#include "core/formats/file_kind.h"
#include "core/learning/model.h"
#include "core/run/image_task.h"
#include "core/run/label_reading.h"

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
std::optional<Agreement> evaluateOne(const LabelledImage& image, const Recipe& recipe, const Allowance& allowance,
                                     const JobContext& job)
{
    const Scan scan = openForAnalysis(ImageTask::ofFile(image.source), recipe, allowance);
    if (const Model* model = recipe.method()->trainedModel();
        model && std::ranges::count(model->imageHashes, scan.pixelHash) > 0)
        return std::nullopt;
    const Analysis analysis = analyse(scan, recipe, job);
    if (analysis.leaves.leaves.empty())
        throw Error(noLeafFound(image.source.name));
    const cv::Mat1b labels = readCertainLabels(image.files, scan, analysis.leaves).dense() & analysis.leaves.lamina();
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
    CsvTable table({scoreColumns.begin(), scoreColumns.end()});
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
    if (!recipe.method()->info().findsVeins)
        throw Error(NERVURE_TR("--method none finds no veins, so there is nothing to evaluate."));
    const std::vector<LabelledImage> images = labelledImagesOf(options);
    const FileWriter writer = writerFor(options);
    if (!options.output.empty())
        requireRoomFor(FileKind::Scores, writer, options.output);

    const Allowance allowance = Allowance::all();
    ExitStatus status = AllDone;
    std::vector<Row> rows;
    {
        TerminalProgress progress(NERVURE_TR("Evaluating"));
        for (size_t i = 0; i < images.size(); ++i) {
            const std::string& name = images[i].source.name;
            try {
                if (const auto agreement =
                        evaluateOne(images[i], recipe, allowance, progress.job().step(i, images.size())))
                    rows.push_back({name, *agreement});
                else
                    progress.say(localised(NERVURE_TR("%1 is left out: the model was trained on it."), {name}));
            } catch (const DoubtfulLabels&) {
                throw;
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
        saveFile(FileKind::Scores, writer, options.output, csvOf(rows));
    return status;
}

} // namespace nervure::cli
