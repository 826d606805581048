// dailies schema
#include <fmt/core.h>

#include "command.h"
#include "dailies/app/scene_file.h"

namespace dailies::cli {
namespace {

CommandBody defineSchema(CLI::App& /*command*/) {
    return [] {
        fmt::print("{}", app::sceneFileSchema());
        return Status::Fine;
    };
}

const Command kSchema("schema", "Print the JSON Schema of .scene.json files", defineSchema);

}  // namespace
}  // namespace dailies::cli
