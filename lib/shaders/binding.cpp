#include "dailies/shaders/shared/binding.h"

#include <unordered_map>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/gl/machine.h"
#include "dailies/render/canvas.h"
#include "dailies/render/conversions.h"
#include "dailies/render/renderer.h"
#include "dailies/render/texture/texture_2d.h"
#include "dailies/render/texture/texture_names.h"
#include "dailies/shaders/gl_program_cache.h"
#include "dailies/shaders/gl_program_state.h"
#include "dailies/shaders/gl_state_cache.h"
#include "dailies/shaders/material/material.h"

namespace dailies {
namespace {

using cocos2d::GLProgram;
using cocos2d::GLProgramCache;
using cocos2d::Texture2D;
namespace GL = cocos2d::GL;

[[maybe_unused]] const bool kCatchesUp = (gl::Machine::beforeEngineCalls([] { openGlCache(); }), true);

/// The engine's glyph textures have only alpha, so a shader sees them as black. dailies stores them white for its
/// built-in program, and this makes the black copies.
class BlackGlyphs {
public:
    GLuint nameFor(GLuint page) {
        Texture2D* white = service<TextureNames>().find(page);
        if (white == nullptr) return page;
        Copy& copy = _copies[page];
        if (copy.source.lock() == white->texels()) return copy.texture->getName();

        raster::Bitmap texels = white->texels()->read();
        for (raster::Rgba8& texel : std::span(texels.data(), texels.pixelCount())) texel = {0, 0, 0, texel.a};
        copy = {white->texels(), newRef<Texture2D>()};
        copy.texture->initWithTexels(raster::Texture::fromPixels(std::move(texels)), false);
        copy.texture->setDisplayName(white->displayName());
        if (white->sampler().magnify == raster::Filter::Nearest) copy.texture->setAliasTexParameters();
        const GLuint name = copy.texture->getName();
        std::erase_if(_copies, [](const auto& entry) { return entry.second.source.expired(); });
        return name;
    }

private:
    struct Copy {
        std::weak_ptr<const raster::Texture> source;
        cocos2d::RefPtr<Texture2D> texture;
    };
    std::unordered_map<GLuint, Copy> _copies;
};

GLuint textureOnFirstUnit() {
    const GLenum active = integerOf(GL_ACTIVE_TEXTURE);
    glActiveTexture(GL_TEXTURE0);
    const GLuint texture = integerOf(GL_TEXTURE_BINDING_2D);
    glActiveTexture(active);
    return texture;
}

/// Returns `material`, changed to show the texture that is bound to unit 0 if that is not the engine's `wanted`.
std::shared_ptr<const raster::Material> withBoundTexture(std::shared_ptr<const raster::Material> material,
                                                         GLuint wanted) {
    const GLuint bound = textureOnFirstUnit();
    if (bound == wanted && service<TextureNames>().find(wanted) != nullptr) return material;
    auto changed = std::make_shared<raster::Material>(material ? *material : raster::Material());
    changed->units = {gl::Machine::current().textureUnitOf(bound)};
    return changed;
}

void sendInk(const Shader& shader, GLProgram& program) {
    const cocos2d::Color4F ink(shader.ink);
    if (shader.usual == StockProgram::Shapes) glUniform1f(program.getUniformLocation("u_alpha"), ink.a);
    if (shader.usual == StockProgram::Label)
        glUniform4f(program.getUniformLocation("u_textColor"), ink.r, ink.g, ink.b, ink.a);
}

std::shared_ptr<const raster::Material> boundMaterial(const std::vector<raster::AttributeSource>& sources) {
    return gl::Machine::current().materialOf(integerOf(GL_CURRENT_PROGRAM), sources);
}

}  // namespace

StateCache& openGlCache() {
    StateCache& cache = service<cocos2d::Renderer>().stateCache();
    if (!std::exchange(cache.isOpenGlInUse, true)) {
        if (cache.lastProgram != StockProgram::None) GLProgramCache::getInstance()->original(cache.lastProgram).use();
        if (service<TextureNames>().find(cache.lastTexture) != nullptr) GL::bindTexture2D(cache.lastTexture);
    }
    return cache;
}

GLuint integerOf(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return static_cast<GLuint>(value);
}

const std::vector<raster::AttributeSource>& vertexSources() {
    using Kind = raster::AttributeSource::Kind;
    static const std::vector<raster::AttributeSource> sources{{Kind::Position}, {Kind::Color}, {Kind::Uv}};
    return sources;
}

Shader shaderOf(cocos2d::GLProgramState& state, StockProgram usual) {
    Shader shader{.usual = usual};
    if (state.getGLProgram() == nullptr) return shader;
    const StockProgram stock = state.getGLProgram()->stock();
    if (stock == usual && stock != StockProgram::None && &state == GLProgramCache::getInstance()->sharedStateOf(stock))
        return shader;
    shader.state = &state;
    if (stock == StockProgram::Grey && usual == StockProgram::TextureColorNoMvp)
        shader.kind = Shader::Kind::BuiltInGrey;
    else if (stock != usual || state.isAlwaysSent())
        shader.kind = Shader::Kind::Compiled;
    return shader;
}

bool bindShader(std::shared_ptr<const raster::Material>& material, const Shader& shader, GLuint texture,
                const cocos2d::Mat4& modelView) {
    if (shader.isCompiled() && shader.usual == StockProgram::Label) texture = service<BlackGlyphs>().nameFor(texture);
    if (Texture2D* known = service<TextureNames>().find(texture))
        GL::bindTexture2D(known);
    else if (texture != 0)
        GL::bindTexture2D(texture);

    GLProgram& program =
        shader.state != nullptr ? *shader.state->getGLProgram() : GLProgramCache::getInstance()->original(shader.usual);
    if (shader.isCompiled()) {
        shader.state->applyGLProgram(modelView);
        if (shader.sendsUniforms || shader.state->isAlwaysSent()) shader.state->applyUniforms();
        sendInk(shader, program);
    } else {
        program.use();
        if (integerOf(GL_CURRENT_PROGRAM) == program.getProgram()) {
            if (texture != 0) material = withBoundTexture(std::move(material), texture);
            return true;
        }
    }
    material = boundMaterial(vertexSources());
    return material != nullptr;
}

void drawAsBound(raster::Draw draw, const std::vector<raster::AttributeSource>& sources, bool isSolid) {
    draw.material = boundMaterial(sources);
    if (!draw.material || draw.primitiveCount == 0) return;
    auto& renderer = service<cocos2d::Renderer>();
    draw.projection = toRaster(renderer.projectionStack().top());
    draw.state = renderer.canvas().state();
    if (isSolid) draw.state.blend = forSolidFragments(draw.state.blend);
    renderer.canvas().draw(std::move(draw));
}

RenderStateScope::RenderStateScope()
    : _state(service<cocos2d::Renderer>().canvas().state()), _depth(_state.depth), _cull(_state.cull) {}

RenderStateScope::~RenderStateScope() {
    cocos2d::RenderState::StateBlock::restore(0);
    _state.depth = _depth;
    _state.cull = _cull;
}

void drawPasses(const cocos2d::Material& material, const cocos2d::Mat4& modelView, const std::function<void()>& draw) {
    if (material.getTechnique() == nullptr) return;
    for (cocos2d::Pass* pass : material.getTechnique()->getPasses()) {
        if (pass->getGLProgramState() == nullptr) continue;
        const RenderStateScope scope;
        pass->bind(modelView);
        draw();
    }
}

raster::Draw streamed(std::span<const cocos2d::V3F_C4B_T2F_Quad> quads) {
    const std::shared_ptr<raster::Geometry>& stream = service<cocos2d::Renderer>().canvas().stream();
    const auto first = static_cast<uint32_t>(stream->vertices.size());
    for (const cocos2d::V3F_C4B_T2F_Quad& quad : quads) {
        for (const auto& [position, color, uv] : {quad.tl, quad.bl, quad.tr, quad.br})
            stream->vertices.push_back({{position.x, position.y, position.z}, toRaster(color), {uv.u, uv.v}});
    }
    return {.geometry = stream,
            .topology = raster::Topology::Quads,
            .first = first,
            .primitiveCount = static_cast<uint32_t>(quads.size())};
}

}  // namespace dailies
