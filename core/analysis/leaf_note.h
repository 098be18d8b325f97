#pragma once

#include "core/base/key.h"
#include "core/image/label_map.h"
#include "core/traits/specimen.h"

#include <functional>
#include <memory>
#include <optional>

namespace nervure {

struct FinishedLeaf;

/// A finished leaf as projects and recipes hold it. It stays packed, since a study may have thousands.
struct StoredLeaf {
    std::string bytes;
    Key key;
    LabelCounts counts; ///< Of its pixels, as a tracing.
    /// Throws an Error if the bytes are damaged.
    FinishedLeaf (*unpack)(const std::string& bytes) = nullptr;
};

/// What a user has said of one leaf. It is found by a place, so it stays with the leaf whatever becomes of the others.
struct LeafNote {
    cv::Point inside;
    Specimen specimen;
    std::shared_ptr<const StoredLeaf> stored; ///< Once it is done or rejected, and until it is reopened.
    std::optional<std::string> rejection;     ///< The reason.

    Key storedKey() const { return stored ? stored->key : Key(); }
    bool isDone() const { return stored && !rejection; }

    bool operator==(const LeafNote& other) const
    {
        return inside == other.inside && specimen == other.specimen && storedKey() == other.storedKey() &&
               rejection == other.rejection;
    }
};

} // namespace nervure
