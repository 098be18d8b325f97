#pragma once

#include "core/evaluation/trait_agreement.h"

#include <QByteArray>

namespace nervure {

/// A row for each leaf and main trait that the person has.
QByteArray agreementCsv(std::span<const TraitPair> pairs);

/// A panel for each of those traits, with the line of equality.
QByteArray agreementSvg(std::span<const TraitPair> pairs);

} // namespace nervure
