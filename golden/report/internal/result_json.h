// One result as results.json and the HTML page both hold it.
#pragma once

#include "dailies/formats/shared/json.h"
#include "dailies/golden/report/results.h"

namespace dailies::golden {

nlohmann::ordered_json resultJson(const Result& result);

/// Reads one entry of results.json. Throws InputError.
Result parseResult(std::string_view entry, const std::string& file);

}  // namespace dailies::golden
