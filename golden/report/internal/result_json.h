// One result as results.json and the HTML page both hold it.
#pragma once

#include "dailies/formats/internal/json.h"
#include "dailies/golden/report/results.h"

namespace dailies::golden {

nlohmann::ordered_json resultJson(const Result& result);

}  // namespace dailies::golden
