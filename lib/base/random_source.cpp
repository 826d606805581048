#include "dailies/base/random_source.h"

#include <array>
#include <bit>
#include <cstdlib>
#include <mutex>

#include "dailies/base/context.h"

namespace dailies {
namespace {

/// What glibc keeps behind `rand` and `random`.
class LibcRandom {
public:
    LibcRandom() { initstate_r(Random::kDefaultSeed, _table.data(), _table.size(), &_state); }

    void reseed(unsigned int seed) {
        const std::lock_guard lock(_mutex);
        srandom_r(seed, &_state);
    }

    int32_t next() {
        const std::lock_guard lock(_mutex);
        int32_t drawn = 0;
        random_r(&_state, &drawn);
        return drawn;
    }

private:
    alignas(int32_t) std::array<char, 128> _table{};  // This size selects the sequence of `rand`.
    random_data _state{};
    std::mutex _mutex;
};

}  // namespace

void seedRandomNumbers(uint32_t seed) {
    Random::current().reseed(seed);
    service<LibcRandom>().reseed(seed);
}

Random& Random::current() { return service<Random>(); }

uint64_t Random::upTo(uint64_t most) {
    if (most == 0) return 0;
    // Rejection sampling: draw just enough bits, and draw again if the value is too large. No value is favoured.
    const uint64_t mask = ~uint64_t{0} >> std::countl_zero(most);
    while (true) {
        const uint64_t drawn = (most >> 32 ? next64() : next()) & mask;
        if (drawn <= most) return drawn;
    }
}

}  // namespace dailies

// A program that links this library finds these before the C library's, so a game and the engine share one sequence.
extern "C" {
void srand(unsigned int seed) noexcept { dailies::service<dailies::LibcRandom>().reseed(seed); }
void srandom(unsigned int seed) noexcept { srand(seed); }
int rand() noexcept { return dailies::service<dailies::LibcRandom>().next(); }
long random() noexcept { return rand(); }
}
