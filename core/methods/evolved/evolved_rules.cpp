#include "core/methods/evolved/evolved_rules.h"

#include "core/methods/automatic/automatic.h"
#include "core/methods/evolved/training.h"

namespace nervure {
namespace {

std::string descriptionOf(const Model& model)
{
    return std::string(learnerFor(model.params.mode).description()) + ", trained on " +
           std::to_string(model.labels.vein) + " vein and " + std::to_string(model.labels.notVein) +
           " non-vein pixels from " + std::to_string(model.imageHashes.size()) + " image(s)";
}

} // namespace

MethodRef EvolvedRules::make(const MaskSettings& settings, const MethodContext& context)
{
    return context.trained ? std::make_shared<const EvolvedRules>(settings, context)
                           : Automatic::make(settings, context);
}

EvolvedRules::EvolvedRules(const MaskSettings& settings, const MethodContext& context)
    : ClassifierMethod(about, context.trained->classifier, descriptionOf(*context.trained), settings, context.seed),
      m_model(context.trained)
{
}

} // namespace nervure
