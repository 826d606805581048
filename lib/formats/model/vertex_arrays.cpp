#include "dailies/formats/model/shared/vertex_arrays.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cmath>
#include <cstring>
#include <limits>
#include <numeric>

#include "dailies/base/input_error.h"

namespace dailies::formats {
namespace {

/// Calls `use` with a value of the C++ type that `scalar` names.
template <class Use>
auto withScalarType(Scalar scalar, Use use) {
    switch (scalar) {
        case Scalar::Int8: return use(int8_t{});
        case Scalar::Uint8: return use(uint8_t{});
        case Scalar::Int16: return use(int16_t{});
        case Scalar::Uint16: return use(uint16_t{});
        case Scalar::Int32: return use(int32_t{});
        case Scalar::Uint32: return use(uint32_t{});
        case Scalar::Double: return use(double{});
        case Scalar::Float: break;
    }
    return use(float{});
}

template <class T>
T loadComponent(const char* buffer, const AttributeLayout& layout, size_t element, size_t component) {
    std::array<uint8_t, sizeof(T)> bytes;
    std::memcpy(bytes.data(), buffer + layout.offset + element * layout.stride + component * sizeof(T), sizeof(T));
    if (layout.swapBytes) std::ranges::reverse(bytes);
    return std::bit_cast<T>(bytes);
}

uint8_t toColorByte(float value) {
    return value > 0 ? static_cast<uint8_t>(std::lround(std::min(value, 1.0F) * 255)) : 0;
}

/// The last vertex of each primitive stays last, since flat shading takes its colour.
std::vector<uint32_t> toList(PrimitiveMode mode, std::vector<uint32_t> indices) {
    std::vector<uint32_t> list;
    switch (mode) {
        case PrimitiveMode::LineLoop:
            if (indices.size() > 1) indices.push_back(indices.front());
            [[fallthrough]];
        case PrimitiveMode::LineStrip:
            for (size_t i = 1; i < indices.size(); ++i) list.insert(list.end(), {indices[i - 1], indices[i]});
            return list;
        case PrimitiveMode::TriangleStrip:
            for (size_t i = 2; i < indices.size(); ++i)
                list.insert(list.end(), {indices[i - 2 + i % 2], indices[i - 1 - i % 2], indices[i]});
            return list;
        case PrimitiveMode::TriangleFan:
            for (size_t i = 2; i < indices.size(); ++i)
                list.insert(list.end(), {indices[0], indices[i - 1], indices[i]});
            return list;
        default: return indices;
    }
}

raster::Topology topologyOf(PrimitiveMode mode) {
    if (mode == PrimitiveMode::Points) return raster::Topology::Points;
    return mode < PrimitiveMode::Triangles ? raster::Topology::Lines : raster::Topology::Triangles;
}

}  // namespace

size_t sizeOf(Scalar scalar) {
    return withScalarType(scalar, [](auto value) { return sizeof(value); });
}

bool AttributeLayout::fitsIn(size_t bytes) const {
    if (count == 0) return true;
    const size_t elementSize = components * sizeOf(scalar);
    if (stride < elementSize || offset > bytes || elementSize > bytes - offset) return false;
    return count - 1 <= (bytes - offset - elementSize) / stride;
}

Attribute readAttribute(std::string_view buffer, const AttributeLayout& layout) {
    assert(layout.fitsIn(buffer.size()) && layout.components <= 4);
    Attribute values(layout.count, {0, 0, 0, 1});
    withScalarType(layout.scalar, [&]<class T>(T /*type*/) {
        const bool normalized = layout.normalized && std::is_integral_v<T>;
        for (size_t i = 0; i < layout.count; ++i) {
            for (size_t c = 0; c < layout.components; ++c) {
                const auto value = static_cast<float>(loadComponent<T>(buffer.data(), layout, i, c));
                values[i][c] =
                    normalized ? std::max(value / static_cast<float>(std::numeric_limits<T>::max()), -1.0F) : value;
            }
        }
    });
    return values;
}

std::vector<uint32_t> readIndices(std::string_view buffer, const AttributeLayout& layout) {
    assert(layout.fitsIn(buffer.size()));
    std::vector<uint32_t> indices(layout.count);
    withScalarType(layout.scalar, [&]<class T>(T /*type*/) {
        if constexpr (std::is_unsigned_v<T>) {
            for (size_t i = 0; i < layout.count; ++i) indices[i] = loadComponent<T>(buffer.data(), layout, i, 0);
        }
    });
    return indices;
}

Attribute unpackFloats(std::span<const float> values, size_t width, size_t first, size_t components) {
    return readAttribute({reinterpret_cast<const char*>(values.data()), values.size_bytes()},
                         {.components = components,
                          .offset = first * sizeof(float),
                          .stride = width * sizeof(float),
                          .count = values.size() / width});
}

void flipV(Attribute& uvs) {
    for (raster::Float4& uv : uvs) uv[1] = 1 - uv[1];
}

raster::Geometry VertexArrays::interleave(const std::string& file) const {
    raster::Geometry geometry;
    geometry.vertices.resize(positions.size());
    for (size_t i = 0; i < positions.size(); ++i) {
        const raster::Float4& p = positions[i];
        if (!std::isfinite(p[0]) || !std::isfinite(p[1]) || !std::isfinite(p[2]))
            throw InputError({file}, fmt::format("vertex {} is at ({}, {}, {})", i, p[0], p[1], p[2]));
        geometry.vertices[i].position = {p[0], p[1], p[2]};
    }
    for (size_t i = 0; i < colors.size(); ++i) {
        const raster::Float4& c = colors[i];
        geometry.vertices[i].color = {toColorByte(c[0]), toColorByte(c[1]), toColorByte(c[2]), toColorByte(c[3])};
    }
    geometry.normals.reserve(normals.size());
    for (const raster::Float4& n : normals) geometry.normals.push_back({n[0], n[1], n[2]});

    for (size_t set = 0; set < uvSets.size(); ++set) {
        if (set > 0) geometry.furtherUvs.emplace_back(positions.size());
        for (size_t i = 0; i < uvSets[set].size(); ++i)
            (set == 0 ? geometry.vertices[i].uv : geometry.furtherUvs.back()[i]) =
                raster::Float2{uvSets[set][i][0], uvSets[set][i][1]};
    }
    return geometry;
}

size_t cornersOf(raster::Topology topology) {
    switch (topology) {
        case raster::Topology::Points: return 1;
        case raster::Topology::Lines: return 2;
        case raster::Topology::Quads: return 4;
        case raster::Topology::Triangles: break;
    }
    return 3;
}

MeshPart appendPrimitives(raster::Geometry& geometry, PrimitiveMode mode, std::optional<std::vector<uint32_t>> indices,
                          const std::string& file) {
    const size_t vertexCount = geometry.vertices.size();
    if (!indices) {
        indices.emplace(vertexCount);
        std::iota(indices->begin(), indices->end(), 0);
    }
    const auto stray = std::ranges::find_if(*indices, [&](uint32_t index) { return index >= vertexCount; });
    if (stray != indices->end())
        throw InputError({file}, fmt::format("an index is {}, but there are only {} vertices", *stray, vertexCount));

    MeshPart part;
    part.topology = topologyOf(mode);
    std::vector<uint32_t> list = toList(mode, std::move(*indices));
    if (geometry.indices.size() + list.size() > kMaxMeshIndices)
        throw InputError({file}, fmt::format("a mesh has more than {} indices", kMaxMeshIndices));
    part.first = geometry.indices.size();
    part.primitiveCount = list.size() / cornersOf(part.topology);
    list.resize(part.primitiveCount * cornersOf(part.topology));
    if (geometry.indices.empty()) {
        geometry.indices = std::move(list);
    } else {
        geometry.indices.insert(geometry.indices.end(), list.begin(), list.end());
    }
    return part;
}

MeshPart withFlatNormals(MeshPart triangles) {
    const raster::Geometry& source = *triangles.geometry;
    const auto indices = std::span(source.indices).subspan(triangles.first, 3 * size_t{triangles.primitiveCount});
    raster::Geometry flat;
    flat.furtherUvs.resize(source.furtherUvs.size());
    flat.vertices.reserve(indices.size());
    flat.normals.reserve(indices.size());
    for (const uint32_t index : indices) {
        flat.vertices.push_back(source.vertices[index]);
        for (size_t set = 0; set < flat.furtherUvs.size(); ++set)
            flat.furtherUvs[set].push_back(source.furtherUvs[set][index]);
    }
    for (size_t i = 0; i + 2 < flat.vertices.size(); i += 3) {
        const auto corner = [&](size_t k) { return cocos2d::Vec3(flat.vertices[i + k].position.data()); };
        flat.normals.insert(flat.normals.end(), 3, unitNormal(areaNormal(corner(0), corner(1), corner(2))));
    }
    flat.indices.resize(flat.vertices.size());
    std::iota(flat.indices.begin(), flat.indices.end(), 0);
    triangles.geometry = std::make_shared<raster::Geometry>(std::move(flat));
    triangles.first = 0;
    return triangles;
}

cocos2d::Vec3 areaNormal(const cocos2d::Vec3& a, const cocos2d::Vec3& b, const cocos2d::Vec3& c) {
    return math::cross(b - a, c - a);
}

raster::Float3 unitNormal(const cocos2d::Vec3& normal) {
    // In doubles, because the square of a small triangle's area underflows a float.
    const double x = normal.x, y = normal.y, z = normal.z;
    const double length = std::sqrt(x * x + y * y + z * z);
    if (!(length > 0)) return {0, 0, 1};
    return {static_cast<float>(x / length), static_cast<float>(y / length), static_cast<float>(z / length)};
}

}  // namespace dailies::formats
