#include "dailies/nodes/text/internal/quad_mesh.h"

#include "dailies/nodes/support/shared/vertices.h"
#include "dailies/render/conversions.h"
#include "dailies/render/renderer.h"

namespace dailies::text {
namespace {

raster::Float4 unitColor(cocos2d::Color4B bytes) {
    const cocos2d::Color4F color(bytes);
    return {color.r, color.g, color.b, color.a};
}

std::shared_ptr<const raster::Geometry> geometryOf(const std::vector<cocos2d::V3F_C4B_T2F_Quad>& quads) {
    auto geometry = std::make_shared<raster::Geometry>();
    for (const cocos2d::V3F_C4B_T2F_Quad& quad : quads) {
        for (const auto& [place, color, uv] : {quad.tl, quad.bl, quad.tr, quad.br})
            geometry->vertices.push_back({{place.x, place.y, place.z}, toRaster(color), {uv.u, uv.v}});
    }
    return geometry;
}

}  // namespace

cocos2d::V3F_C4B_T2F_Quad quadOf(const cocos2d::Texture2D& texture, const cocos2d::Rect& place,
                                 const cocos2d::Rect& source, cocos2d::Color4B color) {
    const cocos2d::Size& pixels = texture.getContentSizeInPixels();
    const float u0 = source.getMinX() / pixels.width, u1 = source.getMaxX() / pixels.width;
    const float v0 = source.getMinY() / pixels.height, v1 = source.getMaxY() / pixels.height;
    const float x0 = place.getMinX(), x1 = place.getMaxX(), y0 = place.getMinY(), y1 = place.getMaxY();
    return {.tl = {{x0, y1, 0}, color, {u0, v0}},
            .bl = {{x0, y0, 0}, color, {u0, v1}},
            .tr = {{x1, y1, 0}, color, {u1, v0}},
            .br = {{x1, y0, 0}, color, {u1, v1}}};
}

bool QuadMesh::restart(size_t quads) {
    for (const auto& command : _commands) repoint(*command, std::span<cocos2d::V3F_C4B_T2F_Quad>());
    _quads.clear();
    _runs.clear();
    _field.reset();
    _fieldGeometry.reset();
    return _budget.reserve(quads * cost::kStreamedQuad);
}

cocos2d::V3F_C4B_T2F_Quad& QuadMesh::add(cocos2d::Texture2D& texture, const cocos2d::Rect& place,
                                         const cocos2d::Rect& source, cocos2d::Color4B color) {
    if (_runs.empty() || _runs.back().texture != &texture) _runs.push_back({&texture, _quads.size()});
    ++_runs.back().count;

    return _quads.emplace_back(quadOf(texture, place, source, color));
}

void QuadMesh::submit(cocos2d::Renderer& renderer, float globalZ, const cocos2d::BlendFunc& blend,
                      const cocos2d::Mat4& transform, uint32_t flags) {
    if (_field) return submitField(renderer, globalZ, blend, transform, flags);
    while (_commands.size() < _runs.size()) _commands.push_back(std::make_unique<cocos2d::QuadCommand>());
    for (size_t i = 0; i < _runs.size(); ++i) {
        const GlyphRun& run = _runs[i];
        _commands[i]->init(globalZ, run.texture, blend, &_quads[run.first], run.count, transform, flags);
        _commands[i]->setShader(shader);
        renderer.addCommand(_commands[i].get());
    }
}

// Two colours besides the vertices' own are more than a QuadCommand carries.
void QuadMesh::submitField(cocos2d::Renderer& renderer, float globalZ, const cocos2d::BlendFunc& blend,
                           const cocos2d::Mat4& transform, uint32_t flags) {
    if (!_fieldGeometry) _fieldGeometry = geometryOf(_quads);
    while (_fieldCommands.size() < _runs.size()) _fieldCommands.push_back(std::make_unique<DrawCommand>());
    for (size_t i = 0; i < _runs.size(); ++i) {
        auto material = std::make_shared<raster::Material>(*_runs[i].texture->material());
        material->tint = unitColor(_field->text);
        material->effect = _field->glow ? raster::Effect::Glow : raster::Effect::DistanceField;
        material->glow = unitColor(_field->glow.value_or(_field->text));

        DrawCommand& command = *_fieldCommands[i];
        command.draw = {.geometry = _fieldGeometry,
                        .topology = raster::Topology::Quads,
                        .first = static_cast<uint32_t>(4 * _runs[i].first),
                        .primitiveCount = static_cast<uint32_t>(_runs[i].count),
                        .material = std::move(material),
                        .state = {.blend = toRaster(blend)}};
        command.init(globalZ, transform, flags);
        command.shader = shader;
        command.texture = _runs[i].texture->getName();
        renderer.addCommand(&command);
    }
}

}  // namespace dailies::text
