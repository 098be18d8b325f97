#include "core/analysis/recipe.h"

namespace nervure {

ImageEdits Recipe::editsFor(const std::string& pixelHash) const
{
    return images.contains(pixelHash) ? images.at(pixelHash).edits : ImageEdits();
}

Specimen Recipe::specimenFor(const std::string& pixelHash) const
{
    return images.contains(pixelHash) ? images.at(pixelHash).specimen : Specimen();
}

std::optional<Scale> Recipe::scaleFor(const Scan& scan) const
{
    if (umPerPx)
        return Scale{*umPerPx, ScaleSource::Typed};
    return images.contains(scan.pixelHash) ? images.at(scan.pixelHash).scale : scan.scale;
}

bool Recipe::reportsInPixels(const std::string& pixelHash) const
{
    return !umPerPx && images.contains(pixelHash) && images.at(pixelHash).inPixels;
}

MethodRef Recipe::method() const
{
    return Methods::make(settings.method, settings, {settings.seed, model});
}

} // namespace nervure
