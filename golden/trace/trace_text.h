// Traces as text. docs/explaining.md describes the format.
#pragma once

#include <string>
#include <string_view>

#include "dailies/golden/trace/trace.h"

namespace dailies::golden {

inline constexpr int kTraceVersion = 1;

std::string writeTrace(const Trace& trace);

/// Takes any line ending, and UTF-8 or UTF-16 with a byte order mark.
/// Throws InputError, naming `file` and the line.
Trace parseTrace(std::string_view text, const std::string& file);

/// What `dailies trace --json` prints.
std::string traceJson(const Trace& trace);

}  // namespace dailies::golden
