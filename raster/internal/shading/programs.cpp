#include "dailies/raster/internal/shading/programs.h"

#include "dailies/raster/internal/lanes/scalar.h"

namespace dailies::raster {
namespace {

Float4 toFloats(Rgba8 bytes) {
    const scalar::Color color = scalar::toColor(bytes);
    return {color.rgb.x, color.rgb.y, color.rgb.z, color.alpha};
}

class BoundTextures final : public FragmentProgram::Textures {
public:
    BoundTextures(std::span<const TextureUnit> units, std::span<const int32_t> details)
        : _units(units), _details(details) {}

    Float4 sample(size_t unit, Float2 uv) const override {
        if (unit >= _units.size()) return {1, 1, 1, 1};
        const Texels& texels = texelsOf(_units[unit]);
        const Sampler& sampler = _units[unit].sampler;
        scalar::Lookup lookup{};
        scalar::locate(texels, sampler, uv[0], uv[1], _details[unit], lookup);
        return toFloats(scalar::fetch(texels, sampler, lookup));
    }

private:
    std::span<const TextureUnit> _units;
    std::span<const int32_t> _details;
};

}  // namespace

VertexProgram::Output runVertexProgram(const Draw& draw, int32_t vertex) {
    const Geometry& geometry = *draw.geometry;
    const Vertex& source = geometry.vertices[vertex];
    const Float3 normal = geometry.normals.empty() ? Float3{0, 0, 1} : geometry.normals[vertex];
    return draw.shading->vertexProgram->run({source.position, normal, toFloats(source.color), source.uv});
}

std::optional<Float4> runFragmentProgram(const Shading& shading, const Varyings& fragment,
                                         std::span<const int32_t> details) {
    return shading.fragmentProgram->run(fragment, BoundTextures(shading.units, details));
}

}  // namespace dailies::raster
