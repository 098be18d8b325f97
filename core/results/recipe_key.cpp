#include "core/results/recipe_key.h"

#include "core/formats/recipe_file.h"

#include <QCryptographicHash>

namespace nervure {

std::string digestOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160).toHex().toStdString();
}

RecipeKeys::RecipeKeys(const Recipe& recipe)
    : m_recipe(recipe), m_shared(digestOf(recipeBytes({recipe.settingsInUse(), recipe.model, recipe.umPerPx})))
{
}

std::string RecipeKeys::of(const std::string& pixelHash) const
{
    Recipe own;
    if (const auto found = m_recipe.images.find(pixelHash); found != m_recipe.images.end()) {
        ImageRecord& record = own.images[{}] = found->second;
        record.name.clear();
        // A specimen's columns are added as the tables are written, and only its page shows them.
        if (!m_recipe.settings.writePdf)
            record.specimen.clear();
        if (m_recipe.method() != Method::Ants)
            record.edits.antReleases.clear();
    }
    return digestOf(QByteArray::fromStdString(m_shared) + recipeBytes(own));
}

} // namespace nervure
