#include "core/project/label_advice.h"

#include "core/base/error.h"

#include <algorithm>

namespace nervure {

std::optional<Advice> LabelAdviser::next(const Project& project, const std::optional<OpenImage>& open,
                                         FeatureCache* cache, const JobContext& job)
{
    // Labels lower the doubt, so an image that was surer last time than the best is now need not be looked at again.
    constexpr size_t mostLooks = 8;
    ImageList images = project.images;
    const auto doubtOf = [&](const ImageRef& image) { return m_byPixelHash[image->pixelHash].doubt; };
    std::ranges::stable_sort(images, std::greater(), doubtOf);
    images.resize(std::min(images.size(), mostLooks));

    const MethodRef method = project.recipe().method();
    std::optional<Advice> best;
    for (size_t i = 0; i < images.size() && !(best && best->spot.doubt >= doubtOf(images[i])); ++i) {
        const JobContext step = job.step(i, images.size());
        Known& known = m_byPixelHash[images[i]->pixelHash];
        std::optional<DoubtfulSpot> spot;
        try {
            const OpenImage image = opened(*images[i], project.settings, open, step.part(0, 0.5));
            const cv::Mat1b levels =
                method->classifier()->predict(image.scan, image.leaves, {cache}, step.part(0.5, 1)).levels;
            spot = mostDoubtfulSpot(uncertaintyOf(levels, project.settings.veins.thresholdLevel()), images[i]->labels,
                                    known.given);
        } catch (const Error&) {
            spot.reset();
        }
        known.doubt = spot ? spot->doubt : 0;
        if (spot && (!best || spot->doubt > best->spot.doubt))
            best = {images[i]->id, *spot};
    }
    if (best)
        m_byPixelHash[project.find(best->image)->pixelHash].given.push_back(best->spot.centre);
    return best;
}

} // namespace nervure
