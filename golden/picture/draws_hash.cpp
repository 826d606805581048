#include "dailies/golden/picture/shared/draws_hash.h"

#include <xxhash.h>

#include <array>

#include "dailies/golden/picture/picture.h"
#include "dailies/raster/fingerprint.h"

namespace dailies::golden {

/// The build defines it, with cmake/hash_sources.cmake.
extern const uint64_t kHashOfDrawingSources;

std::optional<uint64_t> hashOfDraws(const Snapshot& snapshot, uint64_t pixels) {
    const std::optional<uint64_t> list = raster::fingerprintOf(*snapshot.frame.screen);
    if (!list) return std::nullopt;
    const auto [x, y, width, height] = cropOf(snapshot.trace);
    const std::array choices{samplesOf(snapshot.trace), x, y, width, height};
    const std::array parts{kHashOfDrawingSources, *list, XXH3_64bits(choices.data(), sizeof(choices)), pixels};
    return XXH3_64bits(parts.data(), sizeof(parts));
}

}  // namespace dailies::golden
