// Mesh: drawing with a material's programs, and the vertices as programs see them.
#include "dailies/nodes/models/internal/mesh_program.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/nodes/models/skeleton_3d.h"
#include "dailies/render/conversions.h"
#include "dailies/render/draw_command.h"
#include "dailies/render/renderer.h"
#include "dailies/render/texture/texture_cache.h"
#include "dailies/shaders/gl_program_cache.h"
#include "dailies/shaders/gl_state_cache.h"
#include "dailies/shaders/shared/binding.h"

namespace cocos2d {
namespace {

namespace raster = dailies::raster;

/// A kind of light that the scene lacks is sent as a black one.
void sendLights(GLProgramState& state, const raster::Lighting& lighting) {
    const auto lightOf = [&](raster::Light::Kind kind) {
        const auto found = std::ranges::find(lighting.lights, kind, &raster::Light::kind);
        return found != lighting.lights.end() ? *found : raster::Light{.diffuse = {}};
    };
    const auto send = [&](const char* name, const raster::Float3& vector) {
        state.setUniformVec3(name, Vec3(vector.data()));
    };
    const raster::Light sun = lightOf(raster::Light::Kind::Directional), point = lightOf(raster::Light::Kind::Point),
                        spot = lightOf(raster::Light::Kind::Spot);
    send("u_AmbientLightSourceColor", lighting.ambientLight);
    send("u_DirLightSourceColor", sun.diffuse);
    send("u_DirLightSourceDirection", sun.direction);
    send("u_PointLightSourceColor", point.diffuse);
    send("u_PointLightSourcePosition", point.position);
    state.setUniformFloat("u_PointLightSourceRangeInverse", point.inverseRange);
    send("u_SpotLightSourceColor", spot.diffuse);
    send("u_SpotLightSourcePosition", spot.position);
    send("u_SpotLightSourceDirection", spot.direction);
    state.setUniformFloat("u_SpotLightSourceInnerAngleCos", spot.cosInner);
    state.setUniformFloat("u_SpotLightSourceOuterAngleCos", spot.cosOuter);
    state.setUniformFloat("u_SpotLightSourceRangeInverse", spot.inverseRange);
}

void sendPalette(GLProgramState& state, MeshSkin& skin, const std::string& meshName) {
    const Uniform* palette = state.getGLProgram()->getUniform("u_matrixPalette");
    if (palette == nullptr) return;
    if (palette->size < skin.getMatrixPaletteSize()) {
        dailies::reportProblem({{},
                                fmt::format("the mesh \"{}\" follows {} bones, but its program has room for {}",
                                            meshName, skin.getBoneCount(), palette->size / 3)});
    }
    std::vector<double> numbers;
    numbers.reserve(4 * skin.getMatrixPaletteSize());
    for (const Vec4& row : std::span(skin.getMatrixPalette(), skin.getMatrixPaletteSize()))
        numbers.insert(numbers.end(), {row.x, row.y, row.z, row.w});
    state.setUniformNumbers(palette->name, numbers);
}

template <class T>
dailies::GlObject bufferOf(GLenum target, const std::vector<T>& contents) {
    const GLuint outer =
        dailies::integerOf(target == GL_ARRAY_BUFFER ? GL_ARRAY_BUFFER_BINDING : GL_ELEMENT_ARRAY_BUFFER_BINDING);
    dailies::GlObject buffer = dailies::GlObject::newBuffer();
    glBindBuffer(target, buffer.name());
    glBufferData(target, static_cast<GLsizeiptr>(contents.size() * sizeof(T)), contents.data(), GL_STATIC_DRAW);
    glBindBuffer(target, outer);
    return buffer;
}

}  // namespace

Mesh::Programmed& Mesh::programmed() const {
    if (_programmed) return *_programmed;
    _programmed = std::make_unique<Programmed>();
    _programmed->vertices = dailies::StoredVertices::of(*_part);
    for (const auto& [usage, components, values] : _programmed->vertices->attributes)
        _programmed->layout.push_back(
            {components, GL_FLOAT, static_cast<int>(usage), components * static_cast<int>(sizeof(float))});
    return *_programmed;
}

ssize_t Mesh::getMeshVertexAttribCount() const { return std::ssize(programmed().layout); }

const MeshVertexAttrib& Mesh::getMeshVertexAttribute(int index) const { return programmed().layout.at(index); }

bool Mesh::hasVertexAttrib(int location) const {
    return std::ranges::count(programmed().layout, location, &MeshVertexAttrib::vertexAttrib) > 0;
}

int Mesh::getVertexSizeInBytes() const {
    int bytes = 0;
    for (const MeshVertexAttrib& attribute : programmed().layout) bytes += attribute.attribSizeBytes;
    return bytes;
}

GLuint Mesh::getVertexBuffer() const {
    Programmed& own = programmed();
    if (own.vertexBuffer.name() == 0) own.vertexBuffer = bufferOf(GL_ARRAY_BUFFER, own.vertices->interleaved());
    return own.vertexBuffer.name();
}

GLuint Mesh::getIndexBuffer() const {
    dailies::GlObject& buffer = programmed().indexBuffer;
    if (buffer.name() != 0) return buffer.name();
    const auto indices = std::span(_part->geometry->indices).subspan(_part->first, getIndexCount());
    buffer = getIndexFormat() == GL_UNSIGNED_SHORT
                 ? bufferOf(GL_ELEMENT_ARRAY_BUFFER, std::vector<GLushort>(indices.begin(), indices.end()))
                 : bufferOf(GL_ELEMENT_ARRAY_BUFFER, std::vector<GLuint>(indices.begin(), indices.end()));
    return buffer.name();
}

GLenum Mesh::getIndexFormat() const {
    return _part->geometry->vertices.size() <= 1 << 16 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT;
}

GLenum Mesh::getPrimitiveType() const {
    return _part->topology == raster::Topology::Points  ? GL_POINTS
           : _part->topology == raster::Topology::Lines ? GL_LINES
                                                        : GL_TRIANGLES;
}

void Mesh::setMaterial(Material* material) {
    Programmed& own = programmed();
    own.material = material;
    own.stock = dailies::StockProgram::None;
    own.cull = raster::Cull::Clockwise;
    if (material == nullptr) return;
    RenderState::StateBlock& block = *material->getStateBlock();
    block.setCullFace(true);
    block.setDepthTest(true);
    block.setBlendFunc(_blend);
}

Material* Mesh::getMaterial() const {
    if (!programmed().material) const_cast<Mesh*>(this)->useStockMaterial(false);
    return _programmed->material;
}

bool Mesh::hasOwnMaterial() const {
    return _programmed && _programmed->material && _programmed->stock == dailies::StockProgram::None;
}

void Mesh::setGLProgramState(GLProgramState* state) {
    Material* material = Material::createWithGLStateProgram(state);
    const RefPtr<Material> old = programmed().material;
    setMaterial(material);
    if (old && material != nullptr) material->getStateBlock()->copyFrom(*old->getStateBlock());
}

GLProgramState* Mesh::getGLProgramState() const {
    const Technique* technique = getMaterial()->getTechnique();
    return technique != nullptr && technique->getPassCount() > 0 ? technique->getPassByIndex(0)->getGLProgramState()
                                                                 : nullptr;
}

void Mesh::useStockMaterial(bool lit) {
    using enum Sprite3DMaterial::MaterialType;
    const auto type = !lit            ? (_part->hasUvs ? UNLIT : UNLIT_NOTEX)
                      : isBumpy()     ? BUMPED_DIFFUSE
                      : _part->hasUvs ? DIFFUSE
                                      : DIFFUSE_NOTEX;
    const dailies::StockProgram stock = Sprite3DMaterial::programFor(type, _skin != nullptr);
    Programmed& own = programmed();
    if (own.stock == stock) return;
    if (!own.material)
        setMaterial(Sprite3DMaterial::createBuiltInMaterial(type, _skin != nullptr));
    else
        own.material->getTechnique()->getPassByIndex(0)->setGLProgramState(
            GLProgramState::create(&GLProgramCache::getInstance()->original(stock)));
    own.stock = stock;
}

bool Mesh::isBumpy() const {
    return _normalMap && hasVertexAttrib(GLProgram::VERTEX_ATTRIB_TANGENT) &&
           hasVertexAttrib(GLProgram::VERTEX_ATTRIB_BINORMAL);
}

RenderCommand& Mesh::prepareProgramCommand(const Mat4& transform, const Appearance& appearance, bool transparent) {
    if (!hasOwnMaterial()) useStockMaterial(appearance.lighting && !_part->geometry->normals.empty());
    Programmed& own = *_programmed;
    own.transform = transform;
    own.appearance = appearance;
    own.command.func = [this] { drawPasses(); };

    RenderState::StateBlock& block = *own.material->getStateBlock();
    block.setDepthWrite(!transparent || appearance.forceDepthWrite);
    block.setBlend(transparent || _force2DQueue);
    if (std::exchange(own.cull, appearance.cull) != appearance.cull) {
        block.setCullFace(own.cull != raster::Cull::None);
        block.setCullFaceSide(own.cull == raster::Cull::All             ? RenderState::CULL_FACE_SIDE_FRONT_AND_BACK
                              : own.cull == raster::Cull::Anticlockwise ? RenderState::CULL_FACE_SIDE_FRONT
                                                                        : RenderState::CULL_FACE_SIDE_BACK);
    }
    setUniforms(false);
    return own.command;
}

// The engine sets these during the visit, so meshes that share a state all get the values of the last.
void Mesh::setUniforms(bool ofAlwaysSentStates) {
    const Technique* technique = _programmed->material->getTechnique();
    if (technique == nullptr) return;
    const Appearance& appearance = _programmed->appearance;
    for (const Pass* pass : technique->getPasses()) {
        GLProgramState* state = pass->getGLProgramState();
        if (state == nullptr || state->isAlwaysSent() != ofAlwaysSentStates) continue;
        state->setUniformVec4("u_color", Vec4(tintUnder(appearance).data()));
        if (_normalMap) state->setUniformTexture("u_normalTex", _normalMap.get());
        if (_skin) sendPalette(*state, *_skin, _name);
        if (appearance.lighting) sendLights(*state, *appearance.lighting);
    }
}

void Mesh::drawPasses() {
    const Programmed& own = *_programmed;
    const RefPtr<Material> material = own.material;
    if (!material) return;
    setUniforms(true);
    raster::Draw draw = _command->draw;
    draw.geometry = own.vertices->geometry;
    draw.modelView = dailies::toRaster(own.transform);
    const bool isTextured = _texture && (_part->hasUvs || hasOwnMaterial());
    GL::bindTexture2D(isTextured ? _texture.get() : &TextureCache::getInstance()->white());
    dailies::drawPasses(*material, own.transform, [&] {
        dailies::drawAsBound(draw, own.vertices->sources, !hasOwnMaterial() && isSolid(own.appearance));
        dailies::service<Renderer>().countDraw(getIndexCount());
    });
}

}  // namespace cocos2d
