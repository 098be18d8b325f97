#pragma once

#include <QByteArray>

#include <string_view>

namespace nervure::test {

/// Gives bytes to the reader of a "model", "recipe" or "calibration", and uses what it accepts. True if it did.
/// Anything but a result or an Error is a fault, and leaves as an exception or a sanitizer's report.
bool tryReader(std::string_view reader, const QByteArray& bytes);

} // namespace nervure::test
