// The context's seeded random numbers. Like the engine, dailies has two sources. One is the C library's `rand`, which
// this library redefines so that each context has its own state. The other is a seeded generator, which replaces the
// one that the engine seeds at random.
#pragma once

#include <cstdint>

namespace dailies {

/// Restarts both of the current context's sources. A new context starts from `Random::kDefaultSeed`.
void seedRandomNumbers(uint32_t seed);

/// O'Neill's PCG32 (pcg-random.org), with mappings of our own, so that every standard library gives the same numbers.
class Random {
public:
    static constexpr uint64_t kDefaultSeed = 1;

    explicit Random(uint64_t seed = kDefaultSeed) { reseed(seed); }
    static Random& current();

    void reseed(uint64_t seed) {
        _state = seed + kIncrement;
        next();
    }

    uint32_t next() {
        const uint64_t state = _state;
        _state = state * 6364136223846793005u + kIncrement;
        const auto bits = static_cast<uint32_t>(((state >> 18) ^ state) >> 27);
        const auto turn = static_cast<uint32_t>(state >> 59);
        return bits >> turn | bits << (-turn & 31);
    }

    /// From 0 to `most`, both included.
    uint64_t upTo(uint64_t most);
    /// From `low` to `high`, both included.
    int between(int low, int high) { return static_cast<int>(low + upTo(static_cast<int64_t>(high) - low)); }
    /// In [0, 1).
    float unit() { return static_cast<float>(next() >> 8) * 0x1p-24f; }
    double unitDouble() { return static_cast<double>(next64() >> 11) * 0x1p-53; }
    /// In [-1, 1).
    float signedUnit() { return unit() * 2 - 1; }

private:
    static constexpr uint64_t kIncrement = 1442695040888963407u;

    uint64_t next64() {
        const uint64_t high = next();
        return high << 32 | next();
    }

    uint64_t _state = 0;
};

}  // namespace dailies
