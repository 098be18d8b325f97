#include "app/cli/commands.h"
#include "app/cli/score_table.h"
#include "app/cli/terminal_progress.h"
#include "app/cli/text.h"
#include "core/figures/agreement_figure.h"
#include "core/formats/csv_table.h"
#include "core/formats/file_kind.h"
#include "core/run/label_reading.h"

namespace nervure::cli {
namespace {

QByteArray csvOf(const std::vector<ImageScore>& rows)
{
    CsvTable table({scoreColumns.begin(), scoreColumns.end()});
    for (const ImageScore& row : rows) {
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
    requireVeinsToScore(recipe);
    const std::vector<LabelledImage> images = labelledImagesOf(options);
    const FileWriter writer = writerFor(options);
    const std::array<std::pair<FileKind, Path>, 3> files{{{FileKind::Scores, options.output},
                                                          {FileKind::Agreement, options.traitsFile},
                                                          {FileKind::Plot, options.plotFile}}};
    for (const auto& [kind, path] : files)
        if (!path.empty())
            requireRoomFor(kind, writer, path);

    const Allowance allowance = Allowance::all();
    ExitStatus status = AllDone;
    std::vector<ImageScore> rows;
    std::vector<TraitPair> traits;
    {
        TerminalProgress progress(NERVURE_TR("Evaluating"));
        for (size_t i = 0; i < images.size(); ++i) {
            const std::string& name = images[i].source.name;
            try {
                if (const auto agreement =
                        scoreFile(images[i], recipe, allowance, progress.job().step(i, images.size()), &traits))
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
    printScores(rows);
    printAgreement(traits);
    for (const auto& [kind, path] : files)
        if (!path.empty())
            saveFile(kind, writer, path,
                     kind == FileKind::Scores      ? csvOf(rows)
                     : kind == FileKind::Agreement ? agreementCsv(traits)
                                                   : agreementSvg(traits));
    return status;
}

} // namespace nervure::cli
