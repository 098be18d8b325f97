#pragma once

namespace nervure {

/// Whether standard error is a terminal, on which ANSI escapes can redraw a line.
bool errorStreamIsTerminal();

} // namespace nervure
