#include "core/evaluation/image_folds.h"

#include <algorithm>
#include <map>

namespace nervure {

std::vector<ImageFold> foldsOfImages(std::span<const std::string> tested, std::span<const std::string> labelled,
                                     size_t most)
{
    std::map<std::string, size_t> foldOf;
    for (const std::string& hash : tested)
        foldOf[hash] = 0;
    for (size_t dealt = 0; auto& [hash, fold] : foldOf)
        fold = dealt++ % most;

    std::vector<ImageFold> folds(std::min(most, foldOf.size()));
    for (size_t image = 0; image < tested.size(); ++image)
        folds[foldOf.at(tested[image])].tested.push_back(image);
    for (size_t fold = 0; fold < folds.size(); ++fold)
        for (size_t image = 0; image < labelled.size(); ++image)
            if (const auto own = foldOf.find(labelled[image]); own == foldOf.end() || own->second != fold)
                folds[fold].training.push_back(image);
    return folds;
}

} // namespace nervure
