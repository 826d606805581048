#include "dailies/render/internal/batcher.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstring>
#include <span>
#include <utility>

#include "dailies/math/shared/columns.h"
#include "dailies/raster/draw_list.h"
#include "dailies/render/conversions.h"
#include "dailies/render/texture/texture_2d.h"

namespace dailies {
namespace {

using Triangles = cocos2d::TrianglesCommand::Triangles;

bool areQuads(const Triangles& triangles) {
    constexpr std::array<unsigned short, 6> kQuad{0, 1, 2, 3, 2, 1};
    return triangles.indices == nullptr || (triangles.vertCount == 4 && triangles.indexCount == 6 &&
                                            std::memcmp(triangles.indices, kQuad.data(), sizeof kQuad) == 0);
}

[[gnu::always_inline]] inline void appendVertices(const Triangles& triangles, const cocos2d::Mat4& transform,
                                                  std::vector<raster::Vertex>& stream) {
    const auto toWorld = math::Columns::of(transform);
    for (const cocos2d::V3F_C4B_T2F& vertex : std::span(triangles.verts, triangles.vertCount)) {
        const math::Column world = toWorld.transformPoint(vertex.vertices.x, vertex.vertices.y, vertex.vertices.z);
        stream.emplace_back() = {
            {world[0], world[1], world[2]}, toRaster(vertex.colors), {vertex.texCoords.u, vertex.texCoords.v}};
    }
}

std::shared_ptr<const raster::Material> materialOf(const cocos2d::TrianglesCommand& command) {
    cocos2d::Texture2D* texture = command.getTexture();
    const raster::Effect effect =
        command.getShader().kind == Shader::Kind::BuiltInGrey ? raster::Effect::Grey : command.getEffect();
    if (effect == raster::Effect::None) return texture != nullptr ? texture->material() : nullptr;
    auto material = std::make_shared<raster::Material>(texture != nullptr ? *texture->material() : raster::Material());
    material->effect = effect;
    return material;
}

}  // namespace

void Batcher::add(const cocos2d::TrianglesCommand& command) {
    const Triangles& triangles = command.getTriangles();
    if (triangles.indexCount < 3) return;

    if (_bufferedVertices + triangles.vertCount > cocos2d::Renderer::VBO_SIZE ||
        _bufferedIndices + triangles.indexCount > cocos2d::Renderer::INDEX_VBO_SIZE)
        flush();
    _bufferedVertices += triangles.vertCount;
    _bufferedIndices += triangles.indexCount;
    _renderer.addDrawnVertices(triangles.indexCount);

    const cocos2d::BlendFunc blend = command.getBlendType();
    const Shader& shader = command.getShader();
    const Key key{command.getTexture(), shader.state, blend.src, blend.dst, command.getEffect()};
    const bool isPlain = shader.state == nullptr && key.texture != nullptr;
    if (!_batch || _batch->key != key || command.isSkipBatching() || (!isPlain && standsApart(command))) {
        endBatch();
        _batch = Batch{key};
        _bareTexture = key.texture == nullptr ? command.getTextureID() : 0;
        _renderer.addDrawnBatches(1);
    }

    if (shader.isCompiled())
        _held.push_back({&command, _canvas.issuer()});
    else
        append(command, command.getModelView(), [&] { return styleOf(command); });
    if (command.isSkipBatching()) endBatch();
}

bool Batcher::standsApart(const cocos2d::TrianglesCommand& command) const {
    if (command.getTexture() == nullptr && command.getTextureID() != _bareTexture) return true;
    const Shader& shader = command.getShader();
    if (_held.empty()) return shader.isCompiled();
    const cocos2d::TrianglesCommand& last = *_held.back().command;
    if (shader.usual != last.getShader().usual || shader.ink != last.getShader().ink) return true;
    return !shader.takesWorldVertices() && !std::ranges::equal(command.getModelView().m, last.getModelView().m);
}

void Batcher::drawHeld() {
    const Canvas::Issuer outer = _canvas.issuer();
    const std::vector<Held> held = std::exchange(_held, {});
    const cocos2d::TrianglesCommand& last = *held.back().command;
    _canvas.setIssuer(held.back().issuer);
    if (std::optional<raster::Draw> style = styleOf(last)) {
        for (const auto& [command, issuer] : held) {
            _canvas.setIssuer(issuer);
            append(*command, last.getShader().takesWorldVertices() ? command->getModelView() : cocos2d::Mat4::IDENTITY,
                   [&] { return style; });
        }
    }
    _canvas.setIssuer(outer);
}

std::optional<raster::Draw> Batcher::styleOf(const cocos2d::TrianglesCommand& command) {
    const bool isBlended = _canvas.issuer().queue != Queue::Opaque3D;
    if (isBlended) _renderer.useBlend(toRaster(command.getBlendType()).color);
    raster::Draw draw{.projection = toRaster(_renderer.projectionStack().top()), .material = materialOf(command)};
    if (!_renderer.shade(draw, command.getShader(), command.getTextureID(), command.getModelView()))
        return std::nullopt;
    draw.state = _canvas.state();
    if (!isBlended) draw.state.blend = {};
    return draw;
}

template <class MakeStyle>
void Batcher::append(const cocos2d::TrianglesCommand& command, const cocos2d::Mat4& transform, MakeStyle makeStyle) {
    const Triangles& triangles = command.getTriangles();
    const bool quads = areQuads(triangles);
    const raster::Topology topology = quads ? raster::Topology::Quads : raster::Topology::Triangles;
    const uint32_t primitives = triangles.indexCount / (quads ? 6 : 3);
    if (_batch->topology == topology) {
        _canvas.extendLastDraw(primitives);
    } else {
        std::optional<raster::Draw> draw = makeStyle();
        if (!draw) return;
        draw->geometry = _canvas.stream();
        draw->topology = topology;
        draw->first = static_cast<uint32_t>(quads ? draw->geometry->vertices.size() : draw->geometry->indices.size());
        draw->primitiveCount = primitives;
        _canvas.draw(std::move(*draw));
        _batch->topology = topology;
    }

    raster::Geometry& stream = *_canvas.stream();
    if (!quads) {
        const auto base = static_cast<uint32_t>(stream.vertices.size());
        for (const unsigned short index : std::span(triangles.indices, 3 * primitives)) {
            assert(index < triangles.vertCount);
            stream.indices.push_back(base + index);
        }
    }
    appendVertices(triangles, transform, stream.vertices);
}

}  // namespace dailies
