// Hashes of the state and materials of draws.
#pragma once

#include <xxhash.h>

#include <string>
#include <type_traits>

#include "dailies/raster/draw_list.h"
#include "dailies/raster/program.h"

namespace dailies::raster {

/// Hashes values field by field, so that padding plays no part.
class Signer {
public:
    template <class... Values>
    uint64_t sign(const Values&... values) {
        _bytes.clear();
        addAll(values...);
        return XXH3_64bits(_bytes.data(), _bytes.size());
    }

private:
    template <class T>
    static constexpr bool kIsPlain = std::has_unique_object_representations_v<T> || std::is_same_v<T, float>;

    template <class... Values>
    void addAll(const Values&... values) {
        (add(values), ...);
    }

    template <class T>
    void add(const T& value) {
        static_assert(kIsPlain<T> && !std::is_pointer_v<T>, "a type with padding or pointers needs its fields listed");
        _bytes.append(reinterpret_cast<const char*>(&value), sizeof(value));
    }
    template <size_t kCount>
    void add(const std::array<float, kCount>& values) {
        _bytes.append(reinterpret_cast<const char*>(values.data()), sizeof(values));
    }
    template <class T>
    void add(const std::vector<T>& values) {
        add(values.size());
        for (const T& value : values) add(value);
    }
    template <class T>
    void add(const std::optional<T>& value) {
        value ? addAll(true, *value) : add(false);
    }
    template <class T>
    void add(const std::shared_ptr<const T>& value) {
        value ? addAll(true, *value) : add(false);
    }
    void add(const Texture& texture) {
        addAll(texture.hash(), texture.format(), texture.faceCount(), texture.levelCount());
    }
    void add(const Program& program) { add(program.hash); }

// A field that is added to one of these types stops this file from compiling until it is listed here.
#define DAILIES_SIGN_FIELDS(Type, ...)     \
    void add(const Type& value) {          \
        const auto& [__VA_ARGS__] = value; \
        addAll(__VA_ARGS__);               \
    }
    DAILIES_SIGN_FIELDS(Clear, color, depth, stencil, stencilMask, scissor)
    DAILIES_SIGN_FIELDS(Depth, test, write, biasUnits, biasSlope, atNearPlane, atFarPlane)
    DAILIES_SIGN_FIELDS(AlphaTest, test, reference)
    DAILIES_SIGN_FIELDS(State, viewport, scissor, cull, polygonMode, lineWidth, pointSize, alphaTest, stencil, depth,
                        blend, colorMask, backStencil, frontIsClockwise, pointSprites)
    DAILIES_SIGN_FIELDS(Combine, operation, first, second, weight, constant)
    DAILIES_SIGN_FIELDS(TextureUnit, texture, sampler, coordinates, uvSet, transform, color, alpha)
    DAILIES_SIGN_FIELDS(Fog, mode, color, start, end, density)
    DAILIES_SIGN_FIELDS(AttributeSource, kind, index, constant)
    DAILIES_SIGN_FIELDS(Light, kind, position, direction, diffuse, specular, attenuation, inverseRange, cosInner,
                        cosOuter, spotExponent)
    DAILIES_SIGN_FIELDS(Lighting, rate, ambientLight, lights, ambient, diffuse, specular, emissive, shininess, tracking,
                        twoSided)
    DAILIES_SIGN_FIELDS(Material, units, tint, lighting, flat, effect, glow, fog, program, uniforms, attributes)
#undef DAILIES_SIGN_FIELDS

    std::string _bytes;
};

}  // namespace dailies::raster
