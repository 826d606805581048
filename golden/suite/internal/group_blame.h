// Only nodes that draw are recorded, so a group that blinks or jolts shows as all of its parts doing so.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "dailies/golden/record/divergence.h"
#include "dailies/golden/trace/snapshot.h"

namespace dailies::golden {

/// The properties that are likely to lie behind a kind of culprit.
std::vector<std::string> propertiesBehind(std::string_view kind);

/// Puts a group in the place of its parts, if all that it draws differs and it has itself changed since the frame
/// before.
void blameGroups(const Snapshot& before, const Snapshot& firstToDiffer, std::vector<Divergence::Culprit>& culprits);

}  // namespace dailies::golden
