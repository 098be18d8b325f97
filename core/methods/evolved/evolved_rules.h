#pragma once

#include "core/learning/rule_params.h"
#include "core/methods/classifying/classifier_method.h"

namespace nervure {

/// Applies the model that the user's labels gave.
class EvolvedRules final : public ClassifierMethod {
public:
    static constexpr MethodInfo about{.name = {"rules", NERVURE_TR("Evolved rules")},
                                      .advice = NERVURE_TR("Raise the threshold if there are false veins, and lower it "
                                                           "if some are missed. Train shows the rules evolving."),
                                      .reference = copeReference,
                                      .learnsFromLabels = true};

    struct Settings : MaskSettings {
        RuleParams rules;

        bool operator==(const Settings&) const = default;

        static void forEachField(auto& self, auto&& visit)
        {
            RuleParams::forEachField(self.rules, visit);
            MaskSettings::forEachField(self, visit);
        }
    };

    /// With no model yet, this makes the automatic method. Nothing after it has two cases to tell apart.
    static MethodRef make(const MaskSettings& settings, const MethodContext& context);
    EvolvedRules(const MaskSettings& settings, const MethodContext& context);

    const Model* trainedModel() const override { return m_model.get(); }

private:
    std::shared_ptr<const Model> m_model;
};

} // namespace nervure
