// Scene files that the schema allows and nobody would write.
#pragma once

#include <cstdint>
#include <string>

namespace dailies::tests {

/// A few nodes and actions of any class, some of whose numbers are extreme. Its files are those of examples/.
std::string inventScene(uint32_t seed);

}  // namespace dailies::tests
