#include "core/methods/automatic/automatic.h"

#include "core/methods/weighted/automatic_rules.h"
#include "core/methods/weighted/weighted_classifier.h"
#include "core/methods/weighted/weighted_learner.h"

namespace nervure {

MethodRef Automatic::make(const MaskSettings& settings, const MethodContext& context)
{
    static const auto classifier = std::make_shared<const WeightedClassifier>(automaticRules(), std::nullopt);
    return std::make_shared<const ClassifierMethod>(
        about, classifier,
        std::string("its automatic method: ") + WeightedLearner().description() + ", trained on synthetic leaves",
        settings, context.seed);
}

} // namespace nervure
