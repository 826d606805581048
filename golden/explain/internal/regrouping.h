// Recognises a tree whose nodes have only been renamed, wrapped in plain groups or taken out of them.
#pragma once

#include <optional>
#include <vector>

#include "dailies/golden/trace/trace.h"

namespace dailies::golden {

/// For each node of `actual`, its partner in `golden` or kNoIndex. Nothing unless names or groups differ while events,
/// visits, draws and culls are provably in the same order.
std::optional<std::vector<NodeIndex>> pairRegrouped(const Trace& golden, const Trace& actual);

/// Whether the events differ only by the names and groups that `partners` shows to have changed, and by those of nodes
/// that are gone.
bool sameEventsRegrouped(const Trace& golden, const Trace& actual, const std::vector<NodeIndex>& partners = {});

}  // namespace dailies::golden
