#include "core/run/label_files.h"

#include "core/run/inputs.h"

#include <QRegularExpression>

#include <algorithm>

namespace nervure {
namespace {

/// macOS stores accents apart from their letters, so names are compared in one form.
QString comparable(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C);
}

QString withoutExtension(const QString& name)
{
    const qsizetype dot = name.lastIndexOf('.');
    return dot > name.lastIndexOf('/') ? name.left(dot) : name;
}

QString stemOf(const ImageSource& image)
{
    const QString page = pageSuffix(image.page);
    return withoutExtension(QString::fromStdString(image.name).chopped(page.size())) + page;
}

/// The names that an image's file may have, less its extension, the most exact first.
QStringList namesFor(const ImageSource& image)
{
    const QString name = comparable(QString::fromStdString(image.name));
    const QString stem = comparable(stemOf(image));
    const QString ilastik = stem + "_Labels";
    return {name, stem, ilastik, name.section('/', -1), stem.section('/', -1), ilastik.section('/', -1)};
}

QString caseFolded(const QString& name)
{
    return name.toCaseFolded();
}

QString withoutUsualEnding(const QString& name)
{
    static const QRegularExpression ending("[-_. ](labels?|labell?ing|annotations?|(simple "
                                           ")?seg(mentation|mented)?|masks?|binary|bin|gt|trac(e|ed|ing)|veins?|"
                                           "roi|region)$");
    return caseFolded(name).remove(ending);
}

/// Finds files for the images that have none yet, among those that no image has yet. Each side's names are first put
/// into its own form.
void matchNames(const std::vector<ImageSource>& images, const std::vector<Path>& files, const Path& folder,
                QString (*imageForm)(const QString&), QString (*fileForm)(const QString&), std::vector<Path>& matches)
{
    const std::set<Path> taken(matches.begin(), matches.end());
    std::map<QString, std::vector<Path>> byName;
    for (const Path& file : files)
        if (!taken.contains(file))
            byName[fileForm(comparable(withoutExtension(toQString(file.lexically_relative(folder)))))].push_back(file);

    std::map<Path, std::string> owners;
    for (size_t i = 0; i < images.size(); ++i) {
        const QStringList names = namesFor(images[i]);
        const auto name =
            std::ranges::find_if(names, [&](const QString& each) { return byName.contains(imageForm(each)); });
        if (!matches[i].empty() || name == names.end())
            continue;
        const std::vector<Path>& found = byName[imageForm(*name)];
        if (found.size() > 1)
            throw Error(NERVURE_TR("Both %1 and %2 are named after %3. Remove one of them."),
                        {displayName(found[0]), displayName(found[1]), images[i].name});
        matches[i] = found.front();
        if (const auto [owner, isFirst] = owners.emplace(matches[i], images[i].name); !isFirst)
            throw Error(NERVURE_TR("%1 could belong to %2 or to %3. Give it the image's whole name, such as %2.png."),
                        {displayName(matches[i]), owner->second, images[i].name});
    }
}

} // namespace

std::vector<Path> filesNamedAfter(const std::vector<ImageSource>& images, const std::vector<Path>& files,
                                  const Path& folder)
{
    const auto exact = [](const QString& name) { return name; };
    std::vector<Path> matches(images.size());
    matchNames(images, files, folder, exact, exact, matches);
    matchNames(images, files, folder, caseFolded, caseFolded, matches);
    matchNames(images, files, folder, caseFolded, withoutUsualEnding, matches);
    return matches;
}

std::vector<LabelFiles> findLabelFiles(const std::vector<ImageSource>& images, LabelKind kind, const Path& folder,
                                       const Path& regionsFolder)
{
    std::set<Path> imagePaths;
    for (const ImageSource& image : images)
        imagePaths.insert(resolved(image.path));
    const auto matchesIn = [&](const Path& place) {
        std::vector<Path> files = imageFilesBelow(place);
        const size_t before = files.size();
        std::erase_if(files, [&](const Path& file) { return imagePaths.contains(resolved(file)); });
        if (files.empty() && before > 0)
            throw Error(
                NERVURE_TR("%1 holds the images themselves. Keep labels and tracings in a folder of their own."),
                {displayPath(place)});
        return filesNamedAfter(images, files, place);
    };
    const std::vector<Path> files = matchesIn(folder);
    const std::vector<Path> regions =
        regionsFolder.empty() ? std::vector<Path>(images.size()) : matchesIn(regionsFolder);

    std::vector<LabelFiles> pairs;
    for (size_t i = 0; i < images.size(); ++i) {
        // Taking it as a whole tracing would teach that the untraced veins are not veins.
        if (!regionsFolder.empty() && !files[i].empty() && regions[i].empty())
            throw Error(missingRegionMask(images[i].name));
        pairs.push_back({kind, files[i], regions[i]});
    }
    return pairs;
}

Message missingRegionMask(const std::string& imageName)
{
    return {NERVURE_TR("%1 has a tracing but no region mask. If all of it was traced, give it a white one."),
            {imageName}};
}

std::vector<std::string> labelFileNames(const std::vector<ImageSource>& images)
{
    std::map<QString, int> uses;
    for (const ImageSource& image : images) {
        QStringList names = namesFor(image);
        names.removeDuplicates();
        for (const QString& name : names)
            ++uses[name];
    }
    std::vector<std::string> names(images.size());
    std::ranges::transform(images, names.begin(), [&](const ImageSource& image) {
        return (uses[comparable(stemOf(image))] == 1 ? stemOf(image).toStdString() : image.name) + ".png";
    });
    return names;
}

} // namespace nervure
