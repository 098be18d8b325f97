#include "core/results/result_keys.h"

#include "core/formats/trait_tables.h"

#include <QCryptographicHash>

namespace nervure {

std::string digestOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160).toHex().toStdString();
}

std::string digestOf(const LeafTable& leaves)
{
    return digestOf(QByteArray::fromStdString(csvRowsOf(leaves, TraitTable::Leaves, std::nullopt)));
}

bool ResultKeys::letStay(ImageResult& result) const
{
    const bool isCurrent = result.recipeKey == of(result.pixelHash);
    result.kept = !isCurrent && result.verdict == Verdict::Accepted;
    return isCurrent || result.kept;
}

ResultKeys::ResultKeys(const Recipe& recipe) : m_recipe(recipe), m_stages(recipe)
{
    Settings settings = recipe.settings;
    settings.writeProbability &= recipe.method()->givesProbability();
    std::vector<Param> outputs = listParams(settings);
    std::erase_if(outputs, [](const Param& param) { return !std::string_view(param.info.key).starts_with("output."); });
    m_outputs = Key().with("version", NERVURE_VERSION).with(outputs).with("rulers", settings.readRulers);
}

std::string ResultKeys::of(const std::string& pixelHash) const
{
    // With no scale from the recipe, an image has its file's, which the file's hash answers for.
    const std::optional<Scale> scale = m_recipe.scaleFor({.pixelHash = pixelHash});
    Key key = m_outputs.with("traits", m_stages.of(pixelHash, scale, m_recipe.editsFor(pixelHash)).traits)
                  .with("recorded", !m_recipe.umPerPx && m_recipe.images.contains(pixelHash))
                  .with("in pixels", m_recipe.reportsInPixels(pixelHash));
    if (scale)
        key = key.with("scale", scale->umPerPx, scale->source);
    // A specimen's columns are added as the tables are written, and only its page shows them.
    if (m_recipe.settings.writePdf)
        for (const auto& [column, value] : m_recipe.specimenFor(pixelHash))
            key = key.with(column, value);
    return key.text();
}

} // namespace nervure
