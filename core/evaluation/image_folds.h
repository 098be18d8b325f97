#pragma once

#include <span>
#include <string>
#include <vector>

namespace nervure {

/// Places in the two lists that `foldsOfImages` was given.
struct ImageFold {
    std::vector<size_t> tested;
    std::vector<size_t> training;
};

/// Deals the images to test into at most `most` folds. Each trains on all the labelled images that it does not test.
/// Images are given as pixel hashes, so copies stay together, and names and order change nothing.
std::vector<ImageFold> foldsOfImages(std::span<const std::string> tested, std::span<const std::string> labelled,
                                     size_t most);

} // namespace nervure
