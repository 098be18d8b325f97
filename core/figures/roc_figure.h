#pragma once

#include "core/evaluation/method_comparison.h"

#include <QByteArray>

namespace nervure {

QByteArray rocCsv(const std::vector<RocCurve>& curves);
QByteArray rocSvg(const std::vector<RocCurve>& curves);

} // namespace nervure
