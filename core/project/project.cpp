#include "core/project/project.h"

#include "core/base/random.h"
#include "core/formats/trait_tables.h"

#include <algorithm>
#include <bit>

namespace nervure {
namespace {

template <class Params>
uint64_t mixedParams(uint64_t digest, const Params& params, std::string_view except = "?")
{
    for (const Param& param : listParams(params))
        if (!std::string_view(param.info.key).starts_with(except))
            digest = mixed(digest, std::bit_cast<uint64_t>(param.value));
    return digest;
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

uint64_t Project::trainingDigest() const
{
    uint64_t sum = 0;
    for (const ImageRef& image : images)
        sum += image->labels.empty() ? 0 : samplingDigest(*image, settings);
    // Saved projects hold digests, so what the published mode ignores must not change them.
    return settings.rules.mode == RuleMode::Published ? mixedParams(sum, settings.rules, WeightedParams::keyPrefix)
                                                      : mixedParams(sum, settings.rules);
}

uint64_t samplingDigest(const ProjectImage& image, const Settings& settings)
{
    uint64_t digest = mixedParams(mixed(image.labels.checksum(), settings.seed), settings.leaves);
    if (image.scale && settings.rules.mode == RuleMode::Weighted)
        digest = mixed(digest, std::bit_cast<uint64_t>(image.scale->umPerPx));
    for (const char letter : image.pixelHash)
        digest = mixed(digest, letter);
    for (const LeafEdit& edit : image.edits.leaves) {
        digest = mixed(digest, static_cast<uint64_t>(edit.kind));
        for (const cv::Point point : edit.points)
            digest = mixed(mixed(digest, point.x), point.y);
    }
    return digest;
}

} // namespace nervure
