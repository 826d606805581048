// Carries snapshots from one process to another on the same machine.
#pragma once

#include <string>
#include <string_view>

#include "dailies/golden/trace/snapshot.h"

namespace dailies::golden {

/// Throws InputError if the frame uses a vertex or fragment program, since code cannot be stored.
std::string packSnapshot(const Snapshot& snapshot);

/// Throws InputError, naming `source`, if the bytes are damaged or another version of dailies packed them.
Snapshot unpackSnapshot(std::string_view bytes, const std::string& source);

}  // namespace dailies::golden
