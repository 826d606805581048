#include "dailies/nodes/models/mesh.h"

#include <fmt/format.h>

#include "dailies/base/problems.h"
#include "dailies/formats/model/shared/vertex_arrays.h"
#include "dailies/nodes/models/internal/mesh_program.h"
#include "dailies/nodes/models/skeleton_3d.h"
#include "dailies/render/conversions.h"
#include "dailies/render/draw_command.h"
#include "dailies/render/renderer.h"
#include "dailies/render/texture/texture_cache.h"

namespace cocos2d {
namespace {

dailies::formats::MeshPart partFromArrays(const std::vector<float>& positions, const std::vector<float>& normals,
                                          const std::vector<float>& texs, const Mesh::IndexArray& indices) {
    namespace formats = dailies::formats;
    const std::string origin = "Mesh::create";
    const size_t count = positions.size() / 3;
    const auto attribute = [&](const std::vector<float>& values, size_t width) {
        if (!values.empty() && values.size() != count * width)
            throw dailies::InputError(
                {origin}, fmt::format("{} numbers are not {} for each of {} vertices", values.size(), width, count));
        return formats::unpackFloats(values, width, 0, width);
    };
    formats::VertexArrays arrays{
        .positions = attribute(positions, 3), .normals = attribute(normals, 3), .uvSets = {attribute(texs, 2)}};
    formats::flipV(arrays.uvSets[0]);

    auto geometry = std::make_shared<dailies::raster::Geometry>(arrays.interleave(origin));
    formats::MeshPart part = appendPrimitives(*geometry, formats::PrimitiveMode::Triangles,
                                              std::vector<uint32_t>(indices.begin(), indices.end()), origin);
    part.geometry = std::move(geometry);
    part.hasUvs = !texs.empty();
    return part;
}

}  // namespace

Mesh* Mesh::create(const std::vector<float>& positions, const std::vector<float>& normals,
                   const std::vector<float>& texs, const IndexArray& indices) {
    dailies::formats::MeshPart part;
    if (!dailies::attempt([&] { part = partFromArrays(positions, normals, texs, indices); })) return nullptr;
    return dailies::autoreleasedIf(true, new Mesh(std::make_shared<dailies::formats::MeshPart>(part), part.measure()));
}

Mesh::Mesh(std::shared_ptr<const dailies::formats::MeshPart> part, const dailies::formats::Bounds& bounds)
    : _name(part->name), _part(std::move(part)), _command(std::make_unique<dailies::DrawCommand>()) {
    if (!bounds.empty()) _aabb.set(Vec3(bounds.min.data()), Vec3(bounds.max.data()));
    _command->draw = {.geometry = _part->geometry,
                      .topology = _part->topology,
                      .first = _part->first,
                      .primitiveCount = _part->primitiveCount};
    _command->shader.usual = dailies::StockProgram::MeshTextured;
    _command->depthTest = true;
}

Mesh::~Mesh() = default;

ssize_t Mesh::getIndexCount() const {
    return static_cast<ssize_t>(_part->primitiveCount * dailies::formats::cornersOf(_part->topology));
}

void Mesh::setTexture(const std::string& path) { setTexture(path, NTextureData::Usage::Diffuse); }

void Mesh::setTexture(const std::string& path, NTextureData::Usage usage) {
    setTexture(TextureCache::getInstance()->addImage(path), usage);
}

void Mesh::setTexture(Texture2D* texture, NTextureData::Usage usage, bool /*cacheFileName*/) {
    if (usage == NTextureData::Usage::Diffuse) _texture = texture;
    if (usage == NTextureData::Usage::Normal) _normalMap = texture;
}

Texture2D* Mesh::getTexture(NTextureData::Usage usage) const {
    return usage == NTextureData::Usage::Diffuse  ? _texture.get()
           : usage == NTextureData::Usage::Normal ? _normalMap.get()
                                                  : nullptr;
}

void Mesh::setSkin(MeshSkin* skin) {
    _isPosedByFile = _isPosedByFile && skin == _skin;
    _skin = skin;
}

void Mesh::setBlendFunc(const BlendFunc& blendFunc) {
    _blend = blendFunc;
    if (_programmed && _programmed->material) _programmed->material->getStateBlock()->setBlendFunc(blendFunc);
}

void Mesh::draw(Renderer* renderer, const Mat4& transform, const Appearance& appearance) {
    if (!_visible) return;
    const bool transparent = _isTransparent || appearance.color[3] < 1;
    RenderCommand& command = needsProgram(appearance) ? prepareProgramCommand(transform, appearance, transparent)
                                                      : prepareBuiltInCommand(transform, appearance, transparent);
    command.init(transparent ? 0 : appearance.globalZOrder, transform, dailies::kRenderAs3D);
    command.setTransparent(transparent);
    command.set3D(!_force2DQueue);
    renderer->addCommand(&command);
}

bool Mesh::needsProgram(const Appearance& appearance) const {
    if (!_isPosedByFile || (_skin && _skin->skeleton().hasMoved())) return true;
    return (_programmed && _programmed->material) || (appearance.lighting && isBumpy());
}

// Without normals only ambient light counts, and where there is none the mesh is unlit.
dailies::raster::Float4 Mesh::tintUnder(const Appearance& appearance) const {
    dailies::raster::Float4 tint = appearance.color;
    if (_part->geometry->normals.empty() && appearance.lighting &&
        appearance.lighting->ambientLight != dailies::raster::Float3{}) {
        for (size_t channel = 0; channel < 3; ++channel) tint[channel] *= appearance.lighting->ambientLight[channel];
    }
    return tint;
}

bool Mesh::isSolid(const Appearance& appearance) const {
    return appearance.color[3] >= 1 && (!_texture || !_part->hasUvs || _texture->isOpaque());
}

RenderCommand& Mesh::prepareBuiltInCommand(const Mat4& transform, const Appearance& appearance, bool transparent) {
    using Blending = dailies::DrawCommand::Blending;
    _command->cull = appearance.cull;
    _command->depthWrite = !transparent || appearance.forceDepthWrite;
    _command->blending = transparent || _force2DQueue ? Blending::BlendedMesh : Blending::OpaqueMesh;
    _command->isSolid = _command->blending == Blending::OpaqueMesh && isSolid(appearance);

    dailies::raster::Draw& draw = _command->draw;
    draw.modelView = dailies::toRaster(transform);
    draw.state.blend = dailies::toRaster(_blend);
    const auto lighting = draw.geometry->normals.empty() ? nullptr : appearance.lighting;
    const dailies::raster::Float4 tint = tintUnder(appearance);
    const auto textured = _texture && _part->hasUvs ? _texture->material() : nullptr;
    _command->texture = textured ? _texture->getName() : 0;
    if (!draw.material || _textured != textured || draw.material->tint != tint || draw.material->lighting != lighting) {
        auto material = std::make_shared<dailies::raster::Material>(textured ? *textured : dailies::raster::Material());
        material->tint = tint;
        material->lighting = lighting;
        draw.material = std::move(material);
        _textured = textured;
    }
    return *_command;
}

}  // namespace cocos2d
