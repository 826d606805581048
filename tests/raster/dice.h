// Seeded choices that are the same with every standard library.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>
#include <string_view>

#include "dailies/raster/bitmap.h"

namespace dailies::raster::tests {

class Dice {
public:
    /// Each byte of `bias` shifts one choice other than a colour, so that a fuzzer can steer them one at a time.
    explicit Dice(uint32_t seed, std::string_view bias = {}) : _engine(seed), _bias(bias) {}

    /// Both ends included.
    int integer(int low, int high) { return low + static_cast<int>(next() % (high - low + 1)); }
    float real(float low, float high) { return low + (high - low) * static_cast<float>(next() >> 8) / (1 << 24); }
    bool oneIn(int count) { return integer(1, count) == 1; }
    uint8_t byte() { return static_cast<uint8_t>(_engine()); }
    Rgba8 color() { return {byte(), byte(), byte(), byte()}; }

    template <class T>
    T among(std::initializer_list<T> choices) {
        return choices.begin()[integer(0, static_cast<int>(choices.size()) - 1)];
    }

    /// Any enumerator from the first to `last`.
    template <class Enum>
    Enum upTo(Enum last) {
        return static_cast<Enum>(integer(0, static_cast<int>(last)));
    }

private:
    uint32_t next() {
        const uint32_t shift = _thrown < _bias.size() ? static_cast<uint8_t>(_bias[_thrown++]) : 0;
        return static_cast<uint32_t>(_engine()) + shift * 0x01000001;
    }

    std::mt19937 _engine;
    std::string_view _bias;
    size_t _thrown = 0;
};

}  // namespace dailies::raster::tests
