#include "core/project/project.h"

#include "core/analysis/finished_leaf.h"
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

LabelCounts ProjectImage::taughtCounts(const Settings& settings) const
{
    if (isCheck)
        return {};
    LabelCounts counts = labels.counts();
    for (const LeafNote& note : edits.notes)
        if (settings.doneLeavesTeach && note.isDone())
            counts += note.stored->counts;
    return counts;
}

LabelMap ProjectImage::taughtLabels(const Settings& settings) const
{
    return settings.doneLeavesTeach && edits.hasStoredLeaves() ? withDoneLeavesTraced(labels, edits) : labels;
}

LabelCounts Project::taughtCounts() const
{
    LabelCounts sum;
    for (const ImageRef& image : images)
        sum += image->taughtCounts(settings);
    return sum;
}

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
    std::erase_if(labelled, [this](const ImageRef& image) { return image->taughtCounts(settings).total() == 0; });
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
    for (const ImageRef& image : images) {
        for (const LeafNote& note : image->edits.notes)
            std::erase_if(specimens.emplace_back(note.specimen),
                          [](const auto& entry) { return entry.first == leafNameColumn; });
    }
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
    for (const ImageRef& image : labelledImages())
        sum = sum + samplingKey(*image, settings);
    return keyOf(settings.rules).with("samples", sum);
}

bool Project::modelIsUnfinished() const
{
    return model && trainedOn && !modelIsStale() && keyOf(model->params) != keyOf(settings.rules);
}

Key samplingKey(const ProjectImage& image, const Settings& settings)
{
    Key key = outlineKeyOf(image.pixelHash, settings.leaves, image.edits.leaves)
                  .with("labels", image.labels.checksum())
                  .with("seed", settings.seed);
    for (const LeafNote& note : image.edits.notes)
        if (settings.doneLeavesTeach && note.isDone())
            key = key + note.storedKey();
    return image.scale && learnerFor(settings.rules.mode).readsScale() ? key.with("scale", image.scale->umPerPx) : key;
}

} // namespace nervure
