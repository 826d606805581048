// Seeded choices that are the same with every standard library.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>

#include "dailies/raster/bitmap.h"

namespace dailies::raster::tests {

class Dice {
public:
    explicit Dice(uint32_t seed) : _engine(seed) {}

    /// Both ends included.
    int integer(int low, int high) { return low + static_cast<int>(_engine() % (high - low + 1)); }
    float real(float low, float high) { return low + (high - low) * static_cast<float>(_engine() >> 8) / (1 << 24); }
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
    std::mt19937 _engine;
};

}  // namespace dailies::raster::tests
