#include "ui/commands/label_commands.h"

#include "core/formats/file_kind.h"
#include "core/run/inputs.h"
#include "ui/dialogs/import_preview.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/random_pixel_dialog.h"

#include <algorithm>

namespace nervure::ui {

LabelCommands::LabelCommands(Workspace& workspace, QWidget* window) : Commands(workspace, window)
{
    Document& document = workspace.document;
    const auto canImport = [this] { return !m_runner.busy() && !project().images.empty(); };
    randomPixels = addAction(
        {"random", tr("Label &random pixels…"), tr("Nervure shows one pixel at a time, and one key answers each"),
         Qt::Key_R},
        [this] { RandomPixelDialog(m_workspace, m_window).exec(); },
        [&workspace] { return workspace.image.leaves() && !workspace.image.leaves()->map.leaves.empty(); });
    importLabelFiles =
        addAction({"importLabels", tr("&Label files…")}, [this] { importFiles(LabelKind::Labels); }, canImport);
    importLabelFolder = addAction(
        {"importLabelFolder", tr("A &folder of labels…")}, [this] { importFolder(LabelKind::Labels); }, canImport);
    importTracingFiles =
        addAction({"importTracings", tr("&Tracing files…")}, [this] { importFiles(LabelKind::Tracing); }, canImport);
    importTracingFolder = addAction(
        {"importTracingFolder", tr("A folder of t&racings…")}, [this] { importFolder(LabelKind::Tracing); }, canImport);
    exportLabels = addAction(
        {"exportLabels", tr("E&xport labels…"),
         tr("Write a PNG for each labelled image: 0 unlabelled, 1 vein, 2 not vein")},
        [this] { exportAll(); }, [this] { return !m_runner.busy() && project().labelCounts().total() > 0; });
    clearLabels = addAction(
        {"clearLabels", tr("&Clear this image's labels…")},
        [this, &document] {
            if (ask(m_window, tr("Clear every label on this image?"),
                    tr("Undo brings them back, until you close the project."), {tr("Clear"), tr("Cancel")}, 1) == 0)
                document.editCurrentImage(tr("Clear labels"),
                                          [](ProjectImage& image) { image.labels = LabelMap(image.size()); });
        },
        [&document] { return document.currentImage() && !document.currentImage()->labels.empty(); });

    connect(&document, &Document::replaced, this, [this] { m_awaitingRegion.reset(); });
    connect(&workspace.view, &ViewState::tracedRegionDrawn, this, [this](const std::vector<cv::Point>& corners) {
        std::optional<LabelImport> import = std::exchange(m_awaitingRegion, std::nullopt);
        if (import && import->image->pixelHash == m_workspace.document.currentImage()->pixelHash) {
            import->files.drawnRegion = corners;
            read({*import});
        }
    });
}

void LabelCommands::importFiles(LabelKind kind)
{
    const std::vector<Path> files =
        askForFiles(m_window, kind == LabelKind::Labels ? tr("Import labels") : tr("Import tracings"), imageFilter());
    if (!files.empty())
        attempt([&] { askWhatWasTraced(matched(kind, files, files.front().parent_path())); });
}

void LabelCommands::importFolder(LabelKind kind)
{
    const Path folder = askForFolder(m_window, kind == LabelKind::Labels ? tr("Import labels") : tr("Import tracings"));
    if (!folder.empty())
        attempt([&] { askWhatWasTraced(matched(kind, imageFilesBelow(folder), folder)); });
}

std::vector<LabelImport> LabelCommands::matched(LabelKind kind, const std::vector<Path>& files, const Path& folder)
{
    std::vector<Path> candidates = files;
    std::erase_if(candidates, [images = project().writer()](const Path& file) { return images.protects(file); });
    const std::vector<Path> matches = filesNamedAfter(project().sources(), candidates, folder);
    std::vector<LabelImport> imports;
    for (size_t i = 0; i < matches.size(); ++i)
        if (!matches[i].empty())
            imports.push_back({project().images[i], {kind, matches[i]}});
    if (!imports.empty()) {
        const int unmatched = static_cast<int>(candidates.size() - imports.size());
        const bool goOn =
            unmatched == 0 ||
            ask(m_window,
                tr("%n file(s) not named after an image of this project will be left out.", nullptr, unmatched), {},
                {tr("Import the rest"), tr("Cancel")}) == 0;
        return goOn ? imports : std::vector<LabelImport>();
    }
    if (candidates.size() != 1)
        throw Error(NERVURE_TR(
            "None of these files is named after an image of this project. The labels of leaf.jpg are leaf.png."));
    const ImageRef current = m_workspace.document.currentImage();
    const QString question =
        tr("Does %1 belong to %2?")
            .arg(toQString(candidates.front().filename()), QString::fromStdString(current->source.name));
    if (ask(m_window, question, tr("It is not named after any image of this project."),
            {tr("Yes, import it"), tr("Cancel")}, 1) == 0)
        imports.push_back({current, {kind, candidates.front()}});
    return imports;
}

void LabelCommands::askWhatWasTraced(std::vector<LabelImport> imports)
{
    if (imports.empty() || imports.front().files.kind == LabelKind::Labels)
        return read(imports);
    const bool canDraw = imports.size() == 1;
    QStringList answers{tr("Whole leaves"), tr("Regions in mask files…"), tr("Cancel")};
    if (canDraw)
        answers.insert(2, tr("A region that I draw"));
    const int answer = ask(m_window, tr("How much was traced?"),
                           tr("Within that, all that is not traced will count as non-vein."), answers);
    if (answer == 0) {
        read(imports);
    } else if (answer == 1) {
        const Path folder = askForFolder(m_window, tr("Choose the folder of region masks"));
        if (folder.empty())
            return;
        const std::vector<Path> masks = imageFilesBelow(folder);
        const std::vector<Path> regions = filesNamedAfter(project().sources(), masks, folder);
        for (LabelImport& import : imports) {
            import.files.region =
                regions.at(std::ranges::find(project().images, import.image) - project().images.begin());
            if (import.files.region.empty())
                throw Error(missingRegionMask(import.image->source.name));
        }
        read(imports);
    } else if (answer == 2 && canDraw) {
        m_awaitingRegion = imports.front();
        m_workspace.document.setCurrentImage(imports.front().image->id);
        m_workspace.view.setTool(ToolKind::TracedRegion);
    }
}

void LabelCommands::read(const std::vector<LabelImport>& imports)
{
    if (imports.empty())
        return;
    m_runner.start(tr("Importing labels"), [this, imports, settings = project().settings](const JobContext& job) {
        return [this, found = readImports(imports, settings, job)] {
            if (ImportPreview preview(m_workspace, found, m_window); preview.exec() == QDialog::Accepted)
                merge(preview.chosen());
        };
    });
}

void LabelCommands::merge(const std::vector<LabelImport>& imports)
{
    std::map<std::string, LabelMap> byPixelHash;
    for (const LabelImport& import : imports)
        byPixelHash[import.image->pixelHash] = import.reading.labels;
    std::vector<int64_t> ids;
    for (const ImageRef& image : project().images)
        if (byPixelHash.contains(image->pixelHash))
            ids.push_back(image->id);
    m_workspace.document.editImages(
        tr("Import labels"), ids, [&](ProjectImage& image) { image.labels.fillFrom(byPixelHash.at(image.pixelHash)); });
    Q_EMIT reported(tr("Imported labels for %n image(s). Pixels that already had a label kept it.", nullptr,
                       static_cast<int>(ids.size())));
}

void LabelCommands::exportAll()
{
    const Path folder = askForFolder(m_window, tr("Choose a folder for the labels"));
    if (folder.empty())
        return;
    std::map<Path, LabelMap> files;
    const std::vector<std::string> names = labelFileNames(project().sources());
    for (size_t i = 0; i < names.size(); ++i)
        if (const LabelMap& labels = project().images[i]->labels; !labels.empty())
            files[folder / toPath(QString::fromStdString(names[i]))] = labels;

    const FileWriter writer = project().writer();
    attempt([&] {
        int existing = 0;
        for (const auto& [path, labels] : files) {
            writer.requireFree(path);
            existing += std::filesystem::exists(path) ? 1 : 0;
        }
        if (existing > 0 && ask(m_window, tr("Replace %n file(s) in %1?", nullptr, existing).arg(toQString(folder)), {},
                                {tr("Replace"), tr("Cancel")}, 1) != 0)
            return;
        m_runner.start(tr("Exporting labels"), [this, files, writer](const JobContext& job) {
            for (const auto& [path, labels] : files)
                requireRoomFor(FileKind::Labels, writer, path);
            for (size_t done = 0; const auto& [path, labels] : files) {
                job.step(done++, files.size()).throwIfCancelled();
                saveFile(FileKind::Labels, writer, path, labelFileBytes(labels));
            }
            return [this, count = static_cast<int>(files.size())] {
                Q_EMIT reported(
                    tr("Exported the labels of %n image(s). They look black, since they hold only 0, 1 and 2.", nullptr,
                       count));
            };
        });
    });
}

} // namespace nervure::ui
