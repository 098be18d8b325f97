#pragma once

#include "core/methods/classifying/classifier_method.h"

namespace nervure {

/// The vein network, with no rules after it.
struct Automatic {
    static constexpr MethodInfo about{
        .name = {"auto", NERVURE_TR("Automatic")},
        .advice = NERVURE_TR(
            "This needs no labels, and takes no notice of any. To correct it with strokes, choose Evolved rules."),
        .reference = copeReference};

    static MethodRef make(const MaskSettings& settings, const MethodContext& context);
};

} // namespace nervure
