// How a world's values are read from a scene file, written in a trace and described in the schema.
#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

#include "dailies/app/scene_file/shared/codec.h"
#include "dailies/world/scene/light.h"

namespace dailies::app {

template <>
struct Codec<world::Vector3> : Codec<cocos2d::Vec3> {};

template <>
struct Codec<world::ColourValue> : Codec<cocos2d::Color4F> {
    /// A light may be brighter than white, so a trace has the numbers.
    static std::string text(const world::ColourValue& c) { return Codec<cocos2d::Vec3>::text({c.r, c.g, c.b}); }
};

template <size_t Fewest, size_t Most>
struct Numbers : std::vector<float> {};

template <size_t Fewest, size_t Most>
struct Codec<Numbers<Fewest, Most>> {
    static Numbers<Fewest, Most> read(const Field& field) { return {field.numbers(Fewest, Most)}; }
    static std::string schema() { return numbersSchema(Fewest, Most); }
};

/// Scene files and traces put a quaternion's scalar part last.
struct Orientation {
    raster::Float4 xyzw{0, 0, 0, 1};

    /// Adding zero turns -0 into 0.
    static Orientation of(const world::Quaternion& q) { return {{q.x + 0, q.y + 0, q.z + 0, q.w}}; }
    bool operator==(const Orientation&) const = default;
};

template <>
struct Codec<Orientation> : Codec<Numbers<4, 4>> {
    static Orientation read(const Field& field) { return Orientation::of(app::read<cocos2d::Quaternion>(field)); }
    static std::string text(const Orientation& turn) { return fmt::format("[{:.5g}]", fmt::join(turn.xyzw, ", ")); }
};

/// One number, or one for each axis.
struct AxisScales {
    world::Vector3 factors;
};

template <>
struct Codec<AxisScales> {
    static AxisScales read(const Field& field) {
        return {field.isNumber() ? world::Vector3(field.number()) : world::Vector3(field.numbers(3, 3).data())};
    }
    static std::string schema() { return R"({"anyOf": [{"type": "number"}, )" + numbersSchema(3, 3) + "]}"; }
};

template <>
inline Names<world::Transparency> namesOf() {
    return {{"grouped", world::Transparency::Grouped}, {"sorted", world::Transparency::Sorted}};
}

template <>
inline Names<world::Light::LightTypes> namesOf() {
    using world::Light;
    return {{"point", Light::LT_POINT}, {"directional", Light::LT_DIRECTIONAL}, {"spot", Light::LT_SPOTLIGHT}};
}

}  // namespace dailies::app
