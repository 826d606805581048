// Recognises a tree whose nodes have only been renamed, wrapped in plain groups or taken out of them.
#pragma once

#include <optional>
#include <vector>

#include "dailies/golden/trace/trace.h"

namespace dailies::golden {

/// For each node of `actual`, its partner in `golden` or kNoIndex. Nothing unless names or groups differ while events,
/// visits, draws and culls are provably in the same order.
std::optional<std::vector<NodeIndex>> pairRegrouped(const Trace& golden, const Trace& actual);

struct Regrouped {
    std::vector<NodeIndex> partners;    ///< As pairRegrouped gives them.
    std::vector<NodeIndex> lostGroups;  ///< The plain groups that only the golden has.
    std::vector<NodeIndex> newGroups;   ///< Those that only the actual trace has.
};

/// Whether the events differ only by the names and groups in `regrouped`, and by those of nodes that are gone.
bool sameEventsRegrouped(const Trace& golden, const Trace& actual, const Regrouped& regrouped = {});

}  // namespace dailies::golden
