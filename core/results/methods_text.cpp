#include "core/results/methods_text.h"

#include "core/methods/evolved/training.h"

#include <set>

#include <QVersionNumber>

namespace nervure {
namespace {

/// Those that the method reads.
QString settingsText(const Settings& settings, const VeinMethod& method, bool hasPictureWidths)
{
    std::vector<Param> read = listParams(settings.leaves);
    // Left out as it is in the reports of 0.2.0, unless it overrules anything.
    std::erase_if(read, [](const Param& param) { return param.info.kind == ParamKind::Choice && param.value == 0; });
    read.insert(read.begin(), findParam(settings, "seed"));
    if (const Model* model = method.trainedModel())
        std::ranges::copy(learnerFor(model->params.mode).settingsRead(model->params), std::back_inserter(read));
    std::ranges::copy(method.settingsRead(), std::back_inserter(read));
    read.push_back(findParam(settings, "orders.major_only"));
    if (settings.leastVeinletPx > 0)
        read.push_back(findParam(settings, "endings.least_length"));
    if (!hasPictureWidths)
        std::erase_if(read, [](const Param& param) { return param.info.key == std::string_view("veins.redraw"); });
    QStringList listed;
    for (const Param& param : read)
        listed << QString("%1 = %2").arg(param.info.key, QString::fromStdString(param.text()));
    listed.removeDuplicates();
    return listed.join(", ");
}

QStringList finishingSentences(const std::vector<ImageResult>& results)
{
    size_t done = 0;
    size_t rejected = 0;
    for (const ImageResult& result : results) {
        if (result.verdict != Verdict::Rejected) {
            done += result.kept ? result.leaves.size() - result.rejectedLeaves.size() : result.doneLeaves;
            rejected += result.rejectedLeaves.size();
        }
    }
    QStringList sentences;
    if (done > 0)
        sentences
            << QString(
                   "A person checked %1 of the leaves, which were kept as they then were, whatever the later settings.")
                   .arg(done);
    if (rejected > 0)
        sentences << QString("Single leaves that were rejected: %1.").arg(rejected);
    return sentences;
}

QString scaleSentence(const std::vector<ImageResult>& results)
{
    std::set<double> scales;
    int fromFiles = 0;
    int fromRulers = 0;
    int unknown = 0;
    for (const ImageResult& result : results) {
        if (result.failed() || result.verdict == Verdict::Rejected)
            continue;
        if (result.scale)
            scales.insert(result.scale->umPerPx);
        unknown += result.scale ? 0 : 1;
        fromRulers += result.scale && result.scale->source == ScaleSource::RulerFound ? 1 : 0;
        fromFiles += result.scale && result.scale->fromFile() ? 1 : 0;
    }
    if (scales.empty())
        return "No scale was known, so traits are in pixels.";
    const auto number = [](double value) { return QString::number(value, 'g', 4); };
    return "Pixels measured " + number(*scales.begin()) + (scales.size() > 1 ? " to " + number(*scales.rbegin()) : "") +
           " µm" + (fromFiles > 0 ? QString(", as the files of %1 image(s) stated").arg(fromFiles) : "") +
           (fromRulers > 0 ? QString(", read from the ruler in %1 image(s)").arg(fromRulers) : "") +
           (unknown > 0 ? QString("; %1 image(s) had no scale.").arg(unknown) : ".");
}

} // namespace

QString methodsParagraph(const std::vector<ImageResult>& results, const Recipe& recipe)
{
    const auto corrected = std::ranges::count_if(results, [&](const ImageResult& result) {
        const auto record = recipe.images.find(result.pixelHash);
        return record != recipe.images.end() && record->second.edits.isCorrected();
    });
    const auto rejected = std::ranges::count_if(
        results, [](const ImageResult& result) { return result.verdict == Verdict::Rejected && !result.failed(); });
    const MethodRef method = recipe.method();
    QStringList versions;
    for (const ImageResult& result : results)
        if (const QString version = QString::fromStdString(result.version); !versions.contains(version))
            versions << version;
    // The report on an earlier version's results says only what that did.
    const bool hasPictureWidths = versions.isEmpty() || std::ranges::any_of(versions, [](const QString& version) {
                                      return QVersionNumber::fromString(version) >= QVersionNumber(0, 3);
                                  });
    QStringList sentences{QString("We analysed %1 image(s) with Nervure %2.")
                              .arg(results.size())
                              .arg(versions.isEmpty() ? NERVURE_VERSION : versions.join(" and ")),
                          QString::fromStdString(method->sentence())};
    if (method->info().findsVeins)
        sentences << "Lengths were measured along smoothed centrelines within the blade, and areole means were "
                     "weighted to correct for the edge.";
    if (hasPictureWidths && method->info().comparable())
        sentences << "Widths were read from the image's profile across each vein, and corrected for blur.";
    if (const size_t examples = recipe.settings.leaves.examples.size(); examples > 0)
        sentences << QString("Outlines were corrected from strokes of leaf and background on %1 example image(s).")
                         .arg(examples);
    if (recipe.settings.majorOnly)
        sentences << "Only veins of orders 1 and 2 were kept or, where there was no base, those over 1.5 times the "
                     "median width.";
    sentences << finishingSentences(results) << scaleSentence(results)
              << QString("Images that failed: %1; corrected by hand: %2; rejected on review: %3.")
                     .arg(std::ranges::count_if(results, &ImageResult::failed))
                     .arg(corrected)
                     .arg(rejected)
              << "The settings were: " + settingsText(recipe.settings, *method, hasPictureWidths) + '.';
    return sentences.join(' ');
}

} // namespace nervure
