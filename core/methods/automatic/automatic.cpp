#include "core/methods/automatic/automatic.h"

#include "core/methods/weighted/weighted_classifier.h"

namespace nervure {

MethodRef Automatic::make(const MaskSettings& settings, const MethodContext& context)
{
    return std::make_shared<const ClassifierMethod>(
        about, WeightedClassifier::automatic(),
        "its automatic method: a small U-Net (Ronneberger et al. 2015) that was trained on synthetic leaves only",
        settings, context.seed);
}

} // namespace nervure
