#include "dailies/base/random_source.h"

#include <bit>

#include "dailies/base/context.h"

namespace dailies {

Random& Random::current() { return service<Random>(); }

uint64_t Random::upTo(uint64_t most) {
    if (most == 0) return 0;
    // Drawing just enough bits, and again if they are too large, favours no value.
    const uint64_t mask = ~uint64_t{0} >> std::countl_zero(most);
    while (true) {
        const uint64_t drawn = (most >> 32 ? next64() : next()) & mask;
        if (drawn <= most) return drawn;
    }
}

}  // namespace dailies
