#include "dailies/app/compat/version_4_programs.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/nodes/layers/layer_color.h"
#include "dailies/nodes/particles/particle_system_quad.h"
#include "dailies/nodes/sprites/sprite.h"
#include "dailies/render/renderer.h"
#include "dailies/shaders/shared/uniform_shape.h"

namespace cocos2d {

const char* const positionTextureColor_vert = R"(
uniform mat4 u_MVPMatrix;
attribute vec4 a_position, a_color;
attribute vec2 a_texCoord;
varying vec4 v_fragmentColor;
varying vec2 v_texCoord;
void main() { v_fragmentColor = a_color; v_texCoord = a_texCoord; gl_Position = u_MVPMatrix * a_position; }
)";

const char* const positionTextureColor_frag = R"(
uniform sampler2D u_texture;
varying vec4 v_fragmentColor;
varying vec2 v_texCoord;
void main() { gl_FragColor = v_fragmentColor * texture2D(u_texture, v_texCoord); }
)";

const char* const grayScale_frag = R"(
uniform sampler2D u_texture;
varying vec4 v_fragmentColor;
varying vec2 v_texCoord;
void main() {
    vec4 color = v_fragmentColor * texture2D(u_texture, v_texCoord);
    gl_FragColor = vec4(vec3(dot(color.rgb, vec3(0.2126, 0.7152, 0.0722))), color.a);
}
)";

const char* const positionColor_vert = R"(
uniform mat4 u_MVPMatrix;
attribute vec4 a_position, a_color;
varying vec4 v_fragmentColor;
void main() { v_fragmentColor = a_color; gl_Position = u_MVPMatrix * a_position; }
)";

const char* const positionColor_frag = R"(
varying vec4 v_fragmentColor;
void main() { gl_FragColor = v_fragmentColor; }
)";

namespace backend {
namespace {

constexpr const char* kMatrixUniform = "u_MVPMatrix";
constexpr const char* kTextureUniform = "u_texture";

/// Shaders that were ported from 3.x declare these, which its preamble has already. So they are given a prefix.
constexpr std::array<std::string_view, 12> kPreambleNames{
    "CC_PMatrix", "CC_MVMatrix", "CC_MVPMatrix", "CC_NormalMatrix", "CC_Time",     "CC_SinTime",
    "CC_CosTime", "CC_Random01", "CC_Texture0",  "CC_Texture1",     "CC_Texture2", "CC_Texture3"};
constexpr std::string_view kOwnPrefix = "own_";

template <class Number>
std::vector<double> numbersIn(const void* data, size_t size) {
    std::vector<Number> numbers(size / sizeof(Number));
    std::copy_n(static_cast<const char*>(data), numbers.size() * sizeof(Number),
                reinterpret_cast<char*>(numbers.data()));
    return {numbers.begin(), numbers.end()};
}

/// Such a node's vertices are in world space by the time that they are drawn.
bool takesProgramState(const Node& node) {
    return dynamic_cast<const Sprite*>(&node) != nullptr || dynamic_cast<const ParticleSystemQuad*>(&node) != nullptr ||
           dynamic_cast<const LayerColor*>(&node) != nullptr;
}

/// What `getProgramState` gives for a node that still has its usual program.
struct UsualStates {
    RefPtr<ProgramState> textured =
        dailies::newRef<ProgramState>(Program::getBuiltinProgram(ProgramType::POSITION_TEXTURE_COLOR));
    RefPtr<ProgramState> plain = dailies::newRef<ProgramState>(Program::getBuiltinProgram(ProgramType::POSITION_COLOR));
};

}  // namespace

Program* Program::getBuiltinProgram(ProgramType type) { return ProgramCache::getInstance()->getBuiltinProgram(type); }

Program::Program(const std::string& vertexShader, const std::string& fragmentShader)
    : _vertexShader(vertexShader), _fragmentShader(fragmentShader) {
    std::string defines;
    for (const std::string_view name : kPreambleNames)
        defines += fmt::format("{0}{1} {2}{1}", defines.empty() ? "" : ";", name, kOwnPrefix);
    if (initWithByteArrays(vertexShader.c_str(), fragmentShader.c_str(), defines) && link()) updateUniforms();
}

UniformLocation Program::getUniformLocation(const std::string& name) const {
    const bool isPrefixed = std::ranges::count(kPreambleNames, name) > 0;
    return {{GLProgram::getUniformLocation(isPrefixed ? std::string(kOwnPrefix) + name : name), -1}};
}

ProgramState::ProgramState(Program* program) {
    if (program == nullptr) throw std::invalid_argument("a ProgramState needs a program");
    setGLProgram(program);
    setAlwaysSent(true);
    for (const auto& [name, uniform] : program->uniforms())
        if (dailies::UniformShape::of(uniform.type).isSampler()) setUniformInt(name, 0);
    setUniformCallback(kMatrixUniform, [](GLProgram* /*program*/, Uniform* uniform) {
        glUniformMatrix4fv(uniform->location, 1, GL_FALSE, dailies::service<Renderer>().projectionStack().top().m);
    });
}

void ProgramState::setUniform(const UniformLocation& location, const void* data, std::size_t size) {
    for (const auto& [name, uniform] : getProgram()->uniforms()) {
        // The node overwrites the matrix whenever it draws.
        if (uniform.location != location.location[0] || name == kMatrixUniform) continue;
        const bool isFloat = dailies::UniformShape::of(uniform.type).kind == dailies::UniformShape::Kind::Float;
        setUniformNumbers(name, isFloat                ? numbersIn<GLfloat>(data, size)
                                : size < sizeof(GLint) ? numbersIn<GLubyte>(data, size)
                                                       : numbersIn<GLint>(data, size));
    }
}

void ProgramState::setTexture(const UniformLocation& location, uint32_t /*slot*/, TextureBackend* texture) {
    // Games hand a sprite its own texture, which must not keep it from showing the next.
    const bool isNodesOwn = location.location[0] == getUniformLocation(kTextureUniform).location[0] &&
                            texture != nullptr && texture->getName() == _nodeTexture;
    if (isNodesOwn) return followNodeTexture(texture);
    setUniformTexture(location.location[0], texture);
}

void ProgramState::followNodeTexture(const Texture2D* texture) {
    _nodeTexture = texture != nullptr ? texture->getName() : 0;
    setUniformInt(kTextureUniform, 0);
}

ProgramCache* ProgramCache::getInstance() { return &dailies::service<ProgramCache>(); }

Program* ProgramCache::getBuiltinProgram(ProgramType type) {
    RefPtr<Program>& program = _programs[type];
    if (program) return program;
    if (type == ProgramType::POSITION_COLOR)
        program = dailies::newRef<Program>(positionColor_vert, positionColor_frag);
    else
        program = dailies::newRef<Program>(
            positionTextureColor_vert, type == ProgramType::GRAY_SCALE ? grayScale_frag : positionTextureColor_frag);
    return program;
}

Device* Device::getInstance() { return &dailies::service<Device>(); }

}  // namespace backend

void Node::setProgramState(backend::ProgramState* programState) {
    if (programState == nullptr) return;
    if (!backend::takesProgramState(*this)) {
        return dailies::reportProblem(
            {{}, "only a Sprite, a particle system or a colour layer takes a ProgramState, not " + getDescription()});
    }
    if (const auto* textured = dynamic_cast<const TextureProtocol*>(this))
        programState->followNodeTexture(textured->getTexture());
    setGLProgramState(programState);
}

backend::ProgramState* Node::getProgramState() const {
    if (auto* own = dynamic_cast<backend::ProgramState*>(getGLProgramState())) return own;
    if (!backend::takesProgramState(*this)) return nullptr;
    const auto& usual = dailies::service<backend::UsualStates>();
    return dynamic_cast<const TextureProtocol*>(this) != nullptr ? usual.textured : usual.plain;
}

}  // namespace cocos2d
