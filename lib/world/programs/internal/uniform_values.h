// Small pieces from which the tables of uniforms are written.
#pragma once

#include <string>
#include <string_view>

#include "dailies/formats/ogre/material_data.h"
#include "dailies/raster/draw_list.h"
#include "dailies/world/types.h"

namespace dailies::world {

using raster::Float4;

inline constexpr Float4 kOpaqueBlack{0, 0, 0, 1};

constexpr Float4 scalar(float x) { return {x, 0, 0, 0}; }
constexpr Float4 withW(const raster::Float3& v, float w) { return {v[0], v[1], v[2], w}; }
constexpr Float4 withW(const cocos2d::Vec3& v, float w) { return {v.x, v.y, v.z, w}; }
constexpr Float4 times(const Float4& a, const Float4& b) {
    return {a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]};
}

inline Matrix4 toMatrix(const raster::Matrix& columns) { return cocos2d::Mat4(columns.data()); }

inline Float4 ambientOf(const formats::PassData& pass) { return withW(pass.ambient, pass.ambientAlpha); }
inline Float4 specularOf(const formats::PassData& pass) { return withW(pass.specular, pass.specularAlpha); }
inline Float4 emissiveOf(const formats::PassData& pass) { return withW(pass.emissive, pass.emissiveAlpha); }

/// The colour of a surface that no light reaches.
inline Float4 sceneColourOf(const formats::PassData& pass, const raster::Float3& ambientLight) {
    Float4 colour = times(withW(ambientLight, 1), withW(pass.ambient, pass.diffuse[3]));
    for (size_t i = 0; i < 3; ++i) colour[i] += pass.emissive[i];
    return colour;
}

/// The built-in program's own product, so that the passes of one object get the same depths.
Matrix4 modelViewProjectionMatrixOf(const raster::Draw& draw);

/// These two return whether it was there.
inline bool removeEnding(std::string& name, std::string_view ending) {
    const bool isThere = name.ends_with(ending);
    if (isThere) name.resize(name.size() - ending.size());
    return isThere;
}
inline bool removeStart(std::string& name, std::string_view start) {
    const bool isThere = name.starts_with(start);
    if (isThere) name.erase(0, start.size());
    return isThere;
}

}  // namespace dailies::world
