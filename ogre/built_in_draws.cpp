#include "built_in_draws.h"

#include <algorithm>

#include "buffers.h"
#include "conversions.h"

namespace dailies::ogre {
namespace {

bool isSphereMap(const Unit& unit) { return unit.calculation == Ogre::TEXCALC_ENVIRONMENT_MAP; }

bool isPlain(const Unit& unit) {
    const bool isAffine = Ogre::Vector4(unit.transform[3]) == Ogre::Vector4(0, 0, 0, 1);
    return !unit.texture || (unit.texture->getNumFaces() == 1 && !Ogre::PixelUtil::isDepth(unit.texture->getFormat()) &&
                             (unit.calculation == Ogre::TEXCALC_NONE || isSphereMap(unit)) && isAffine);
}

std::span<const Unit> fixedUnitsOf(const Pipeline& pipeline) {
    return std::span(pipeline.units).first(raster::kMaxTextureUnits);
}

raster::Material builtInMaterialOf(const Pipeline& pipeline) {
    raster::Material material{.flat = pipeline.pass.flatShading};
    for (const Unit& unit : fixedUnitsOf(pipeline)) {
        if (!unit.texture) continue;
        raster::TextureUnit& stage = material.units.emplace_back(Pipeline::stageOf(unit));
        if (isSphereMap(unit)) stage.coordinates = raster::TextureUnit::Coordinates::SphereMap;
        stage.uvSet = unit.uvSet;
        const Ogre::Matrix4 matrix = pipeline.textureMatrix(unit);
        stage.transform = {matrix[0][0], matrix[0][1], matrix[0][3], matrix[1][0], matrix[1][1], matrix[1][3]};
    }
    if (pipeline.pass.lighting) material.lighting = std::make_shared<const raster::Lighting>(pipeline.lighting());
    if (pipeline.fogMode != Ogre::FOG_NONE) material.fog = pipeline.fogWithMode();
    return material;
}

bool hasSameTexels(const raster::Material& material, const Pipeline& pipeline) {
    auto stage = material.units.begin();
    return std::ranges::all_of(fixedUnitsOf(pipeline), [&](const Unit& unit) {
        return !unit.texture || (stage++)->texture == Pipeline::stageOf(unit).texture;
    });
}

/// Without being asked to, OpenGL lights normals at the length that they have.
bool keepsLengths(const raster::Matrix& matrix) {
    return std::ranges::all_of(std::array{0, 4, 8}, [&](int column) {
        return std::abs(Ogre::Vector3(&matrix[column]).squaredLength() - 1) < 0.01f;
    });
}

}  // namespace

BuiltInDraws::Converted BuiltInDraws::convert(const std::shared_ptr<const raster::Geometry>& source, Layout layout) {
    const size_t count = source->vertexCount();
    raster::Geometry geometry{.vertices = std::vector<raster::Vertex>(count), .indices = source->indices};
    auto attribute = source->attributes.begin();
    const auto takeNext = [&](const auto& store) {
        const std::vector<raster::Float4>& values = **attribute++;
        for (size_t i = 0; i < count; ++i) store(i, values[i]);
    };
    using Value = const raster::Float4&;
    takeNext([&](size_t i, Value v) { geometry.vertices[i].position = {v[0], v[1], v[2]}; });
    if (layout.hasColours)
        takeNext([&](size_t i, Value v) {
            geometry.vertices[i].color = toRaster(Ogre::ColourValue(v[0], v[1], v[2], v[3]));
        });
    bool hasUnitNormals = true;
    if (layout.hasNormals) {
        geometry.normals.resize(count);
        takeNext([&](size_t i, Value v) {
            geometry.normals[i] = {v[0], v[1], v[2]};
            hasUnitNormals &= std::abs(v[0] * v[0] + v[1] * v[1] + v[2] * v[2] - 1) < 0.01f;
        });
    }
    for (size_t set = 0; set < layout.hasUvSets.size(); ++set) {
        if (set > 0) geometry.furtherUvs.emplace_back(count);
        if (!layout.hasUvSets[set]) continue;
        takeNext([&](size_t i, Value v) {
            (set == 0 ? geometry.vertices[i].uv : geometry.furtherUvs.back()[i]) = raster::Float2{v[0], v[1]};
        });
    }
    return {source, std::move(layout), std::make_shared<const raster::Geometry>(std::move(geometry)), hasUnitNormals};
}

const BuiltInDraws::Converted& BuiltInDraws::convertOnce(const std::shared_ptr<const raster::Geometry>& source,
                                                         Layout layout) {
    if (_converted.size() >= _nextSweep) {
        std::erase_if(_converted, [](const auto& entry) { return entry.second.source.expired(); });
        _nextSweep = 2 * _converted.size() + 1;
    }
    Converted& converted = _converted[source.get()];
    if (converted.source.expired() || converted.layout != layout) converted = convert(source, std::move(layout));
    return converted;
}

bool BuiltInDraws::complete(raster::Draw& draw, const Ogre::RenderOperation& operation, const Pipeline& pipeline) {
    const std::span<const Unit> units = fixedUnitsOf(pipeline);
    if (pipeline.vertex.shader || pipeline.fragment.shader || !pipeline.clipPlanes.empty() ||
        pipeline.pass.pointSprites || !std::ranges::all_of(units, isPlain) ||
        (!pipeline.pass.lighting && findElement(operation, Ogre::VES_SPECULAR)))
        return false;

    std::vector<const Ogre::VertexElement*> elements;
    bool fits = true;
    const auto take = [&](Ogre::VertexElementSemantic semantic, unsigned short index, int mostNumbers) {
        const Ogre::VertexElement* const element = findElement(operation, semantic, index);
        if (!element) return false;
        fits &= Ogre::VertexElement::getTypeCount(element->getType()) <= mostNumbers;
        elements.push_back(element);
        return true;
    };
    const bool needsNormals = pipeline.pass.lighting || std::ranges::any_of(units, [](const Unit& unit) {
                                  return unit.texture && isSphereMap(unit);
                              });
    if (!take(Ogre::VES_POSITION, 0, 3)) return false;
    Layout layout{take(Ogre::VES_DIFFUSE, 0, 4), needsNormals && take(Ogre::VES_NORMAL, 0, 3)};
    for (const Unit& unit : units)
        if (unit.texture && unit.uvSet >= layout.hasUvSets.size()) layout.hasUvSets.resize(unit.uvSet + 1);
    for (size_t set = 0; set < layout.hasUvSets.size(); ++set)
        layout.hasUvSets[set] = take(Ogre::VES_TEXTURE_COORDINATES, set, 2);
    if (!fits || (needsNormals && !layout.hasNormals)) return false;

    const auto assembled = assemble(operation, elements);
    if (!assembled) return true;
    const Converted& converted = convertOnce(assembled, std::move(layout));
    if (needsNormals && !pipeline.normalisesNormals && !(converted.hasUnitNormals && keepsLengths(draw.modelView)))
        return false;
    if (!_material || !hasSameTexels(*_material, pipeline))
        _material = std::make_shared<const raster::Material>(builtInMaterialOf(pipeline));
    draw.geometry = converted.geometry;
    draw.material = _material;
    return true;
}

}  // namespace dailies::ogre
