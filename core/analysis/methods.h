#pragma once

#include "core/methods/ants/ant_method.h"
#include "core/methods/automatic/automatic.h"
#include "core/methods/evolved/evolved_rules.h"
#include "core/methods/imported/imported_mask.h"
#include "core/methods/leaves_only/leaves_only.h"
#include "core/methods/method_list.h"
#include "core/methods/ridge_canny/ridge_canny_method.h"

namespace nervure {

/// Every method, in the order of the menus.
using Methods = MethodList<Automatic, EvolvedRules, RidgeCanny, AntColony, LeavesOnly, ImportedMask>;

template <class Listed>
constexpr Method methodId = Methods::idOf(Listed::about);

inline const MethodInfo& infoOf(Method method)
{
    return *Methods::infos.at(static_cast<size_t>(method));
}

} // namespace nervure
