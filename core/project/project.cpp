#include "core/project/project.h"

#include "core/formats/trait_tables.h"
#include "core/methods/evolved/training.h"

#include <algorithm>

namespace nervure {
namespace {

Key keyOf(const RuleParams& params)
{
    return Key().with(learnerFor(params.mode).settingsRead(params));
}

} // namespace

ImageRef Project::find(int64_t id) const
{
    const auto image = std::ranges::find(images, id, &ProjectImage::id);
    return image == images.end() ? nullptr : *image;
}

LabelCounts Project::labelCounts() const
{
    LabelCounts sum;
    for (const ImageRef& image : images)
        sum += image->labels.counts();
    return sum;
}

ImageList Project::labelledImages() const
{
    ImageList labelled = images;
    std::erase_if(labelled, [](const ImageRef& image) { return image->labels.empty(); });
    return labelled;
}

std::vector<ImageSource> Project::sources() const
{
    std::vector<ImageSource> list(images.size());
    std::ranges::transform(images, list.begin(), &ProjectImage::source);
    return list;
}

std::vector<std::string> Project::specimenColumns() const
{
    std::vector<Specimen> specimens(images.size());
    std::ranges::transform(images, specimens.begin(), &ProjectImage::specimen);
    return specimenColumnsOf(specimens);
}

FileWriter Project::writer() const
{
    FileWriter guarded;
    for (const ImageRef& image : images)
        guarded.protect(image->source.path);
    return guarded;
}

Key Project::trainingKey() const
{
    Key sum;
    for (const ImageRef& image : images)
        if (!image->labels.empty())
            sum = sum + samplingKey(*image, settings);
    return keyOf(settings.rules).with("samples", sum);
}

bool Project::modelIsUnfinished() const
{
    return model && trainedOn && !modelIsStale() && keyOf(model->params) != keyOf(settings.rules);
}

Key samplingKey(const ProjectImage& image, const Settings& settings)
{
    const Key key = outlineKeyOf(image.pixelHash, settings.leaves, image.edits.leaves)
                        .with("labels", image.labels.checksum())
                        .with("seed", settings.seed);
    return image.scale && learnerFor(settings.rules.mode).readsScale() ? key.with("scale", image.scale->umPerPx) : key;
}

} // namespace nervure
