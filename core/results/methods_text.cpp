#include "core/results/methods_text.h"

#include <set>

namespace nervure {
namespace {

QString veinsSentence(const Recipe& recipe)
{
    switch (recipe.method()) {
    case Method::Auto:
        return "Veins were found by its automatic method: weighted rules, which extend the evolved classifiers of Cope "
               "et al. (2010), trained on synthetic leaves.";
    case Method::Rules:
        return QString("Veins were found by %1 Cope et al. (2010), trained on %2 vein and %3 non-vein pixels from %4 "
                       "image(s).")
            .arg(recipe.model->isWeighted() ? "weighted rules, which extend the evolved classifiers of"
                                            : "the evolved classifiers of")
            .arg(recipe.model->labels.vein)
            .arg(recipe.model->labels.notVein)
            .arg(recipe.model->imageHashes.size());
    case Method::RidgeCanny:
        return "Veins were found by the Ridge-Canny detector of Palaniswamy et al. (2005).";
    case Method::Ants:
        return "Veins were found by the ant colony of Cope et al. (2010).";
    case Method::Mask:
        return "The images were masks of veins, and the whole frame of each was taken as one leaf.";
    case Method::None:
        break;
    }
    return "Only the leaves were found, and no veins.";
}

/// Those that the method reads.
QString settingsText(const Recipe& recipe)
{
    const Method method = recipe.method();
    QStringList prefixes{"seed", "leaves.", "orders.",
                         recipe.givesProbability()      ? "veins."
                         : method == Method::Rules      ? "cleanup."
                         : method == Method::RidgeCanny ? "ridge."
                         : method == Method::Ants       ? "ants."
                                                        : "seed"};
    Settings settings = recipe.settings;
    if (method == Method::Rules) {
        settings.rules = recipe.model->params;
        prefixes << (recipe.model->isWeighted() ? QStringList{"rules.mode", "rules.k", "rules.weighted."}
                                                : QStringList{"rules."});
    }
    QStringList listed;
    for (const Param& param : listParams(settings)) {
        const QString key = param.info.key;
        const bool unread = key.startsWith("rules.weighted.") && !recipe.givesProbability();
        if (!unread && std::ranges::any_of(prefixes, [&](const QString& prefix) { return key.startsWith(prefix); }))
            listed << key + " = " + QString::fromStdString(param.text());
    }
    return listed.join(", ");
}

QString scaleSentence(const std::vector<ImageResult>& results)
{
    std::set<double> scales;
    int fromFiles = 0;
    int unknown = 0;
    for (const ImageResult& result : results) {
        if (result.failed() || result.verdict == Verdict::Rejected)
            continue;
        if (result.scale)
            scales.insert(result.scale->umPerPx);
        unknown += result.scale ? 0 : 1;
        fromFiles += result.scale && result.scale->fromFile() ? 1 : 0;
    }
    if (scales.empty())
        return "No scale was known, so traits are in pixels.";
    const auto number = [](double value) { return QString::number(value, 'g', 4); };
    return "Pixels measured " + number(*scales.begin()) + (scales.size() > 1 ? " to " + number(*scales.rbegin()) : "") +
           " µm" + (fromFiles > 0 ? QString(", as the files of %1 image(s) stated").arg(fromFiles) : "") +
           (unknown > 0 ? QString("; %1 image(s) had no scale.").arg(unknown) : ".");
}

} // namespace

QString methodsParagraph(const std::vector<ImageResult>& results, const Recipe& recipe)
{
    const auto corrected = std::ranges::count_if(results, [&](const ImageResult& result) {
        const auto record = recipe.images.find(result.pixelHash);
        return record != recipe.images.end() &&
               !(record->second.edits.veins.empty() && record->second.edits.leaves.empty());
    });
    const auto rejected = std::ranges::count_if(
        results, [](const ImageResult& result) { return result.verdict == Verdict::Rejected && !result.failed(); });
    QStringList versions;
    for (const ImageResult& result : results)
        if (const QString version = QString::fromStdString(result.version); !versions.contains(version))
            versions << version;
    QStringList sentences{QString("We analysed %1 image(s) with Nervure %2.")
                              .arg(results.size())
                              .arg(versions.isEmpty() ? NERVURE_VERSION : versions.join(" and ")),
                          veinsSentence(recipe)};
    if (recipe.method() != Method::None)
        sentences << "Lengths were measured along smoothed centrelines within the blade, and areole means were "
                     "weighted to correct for the edge.";
    if (recipe.settings.majorOnly)
        sentences << "Only veins of orders 1 and 2 were kept or, where there was no base, those over 1.5 times the "
                     "median width.";
    sentences << scaleSentence(results)
              << QString("Images that failed: %1; corrected by hand: %2; rejected on review: %3.")
                     .arg(std::ranges::count_if(results, &ImageResult::failed))
                     .arg(corrected)
                     .arg(rejected)
              << "The settings were: " + settingsText(recipe) + '.';
    return sentences.join(' ');
}

QStringList referencesFor(const Recipe& recipe)
{
    if (recipe.method() == Method::RidgeCanny)
        return {"S. Palaniswamy, N. A. Thacker and C. P. Klingenberg (2005). A statistical framework for detection of "
                "connected features. Tina memo 2006-002, University of Manchester."};
    if (recipe.method() == Method::None || recipe.method() == Method::Mask)
        return {};
    return {"J. S. Cope, P. Remagnino, S. Barman and P. Wilkin (2010). The extraction of venation from leaf images by "
            "evolved vein classifiers and ant colony algorithms."};
}

} // namespace nervure
