// Joins the results of a suite's shards.
#pragma once

#include <string>
#include <vector>

#include "dailies/golden/report/results_folder.h"

namespace dailies::golden {

/// Saves the whole run in `out`. Throws InputError, with nothing written, if a shard is missing, repeated, or from
/// another suite.
Run mergeResults(const std::vector<std::string>& shardFolders, const ResultsFolder& out);

}  // namespace dailies::golden
