// Canned replies as a JSON file has them.
#pragma once

#include <string>
#include <vector>

#include "dailies/app/network/canned_network.h"

namespace dailies::app {

/// Reads a list of replies, or the list under "network" in a game file. An empty path gives none. Throws InputError.
std::vector<CannedReply> readCannedReplies(const std::string& path);

}  // namespace dailies::app
