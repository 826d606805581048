#include "dailies/shaders/gl_program_state.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/render/shared/origins.h"
#include "dailies/shaders/gl_program_cache.h"
#include "dailies/shaders/gl_state_cache.h"
#include "dailies/shaders/shared/uniform_shape.h"

namespace cocos2d {
namespace {

using dailies::UniformShape;

void noteUniformSet(const GLProgramState& state, const Uniform& uniform) {
    if (auto* listener = dailies::OriginListener::current()) listener->uniformSet(state, uniform.name);
}

struct Resolvers {
    std::vector<GLProgramState::AutoBindingResolver*> all;
};

void sendFloats(GLint location, int width, GLsizei count, const GLfloat* values) {
    constexpr std::array kSetters{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
    kSetters[width - 1](location, count, values);
}

GLint toGlInteger(double number) {
    using Limits = std::numeric_limits<GLint>;
    return std::isnan(number) ? 0 : static_cast<GLint>(std::clamp<double>(number, Limits::min(), Limits::max()));
}

/// The engine has setters for these types, and sends zeros where none was called.
bool isZeroedWhenUnset(GLenum type) {
    constexpr std::array<GLenum, 8> kTypes{GL_INT,        GL_FLOAT,      GL_FLOAT_VEC2, GL_FLOAT_VEC3,
                                           GL_FLOAT_VEC4, GL_FLOAT_MAT4, GL_SAMPLER_2D, GL_SAMPLER_CUBE};
    return std::ranges::count(kTypes, type) > 0;
}

}  // namespace

GLProgramState::AutoBindingResolver::AutoBindingResolver() { dailies::service<Resolvers>().all.push_back(this); }

GLProgramState::AutoBindingResolver::~AutoBindingResolver() {
    if (auto* resolvers = dailies::Context::current().find<Resolvers>()) std::erase(resolvers->all, this);
}

GLProgramState* GLProgramState::create(GLProgram* program) {
    auto* state = new GLProgramState();
    state->setGLProgram(program);
    return dailies::autoreleasedIf(program != nullptr, state);
}

GLProgramState* GLProgramState::getOrCreateWithGLProgram(GLProgram* program) {
    return GLProgramStateCache::getInstance()->getGLProgramState(program);
}

GLProgramState* GLProgramState::getOrCreateWithGLProgramName(const std::string& name, Texture2D* /*texture*/) {
    return getOrCreateWithGLProgram(GLProgramCache::getInstance()->getGLProgram(name));
}

GLProgramState* GLProgramState::getOrCreateWithShaders(const std::string& vertexFile, const std::string& fragmentFile,
                                                       const std::string& defines) {
    GLProgramCache* cache = GLProgramCache::getInstance();
    const std::string key = vertexFile + '+' + fragmentFile + '+' + defines;
    if (cache->getGLProgram(key) == nullptr)
        cache->addGLProgram(GLProgram::createWithFilenames(vertexFile, fragmentFile, defines), key);
    return create(cache->getGLProgram(key));
}

GLProgramState* GLProgramState::clone() const {
    GLProgramState* copy = create(_glprogram);
    if (copy == nullptr) return nullptr;
    copy->_values = _values;
    copy->_attributeSources = _attributeSources;
    copy->_autoBindings = _autoBindings;
    copy->_nextUnit = _nextUnit;
    copy->_isAlwaysSent = _isAlwaysSent;
    return copy;
}

void GLProgramState::setGLProgram(GLProgram* program) {
    if (program == _glprogram || program == nullptr) return;
    _glprogram = program;
    _values.clear();
    _attributeSources.clear();
    _nextUnit = 4;
}

void GLProgramState::apply(const Mat4& modelView) {
    applyGLProgram(modelView);
    applyAttributes();
    applyUniforms();
}

void GLProgramState::applyGLProgram(const Mat4& modelView) {
    _glprogram->use();
    _glprogram->setUniformsForBuiltins(modelView);
}

void GLProgramState::applyAttributes(bool applyAttribFlags) {
    if (_attributeSources.empty()) return;
    if (applyAttribFlags) GL::enableVertexAttribs(getVertexAttribsFlags());
    for (const auto& [name, point] : _attributeSources) {
        if (VertexAttrib* attribute = _glprogram->getVertexAttrib(name)) point(attribute);
    }
}

void GLProgramState::applyUniforms() {
    for (auto& [name, uniform] : _glprogram->uniforms()) {
        if (const auto value = _values.find(name); value != _values.end())
            send(uniform, value->second);
        else if (isZeroedWhenUnset(uniform.type))
            send(uniform, {});
    }
}

void GLProgramState::send(Uniform& uniform, const Value& value) {
    // A copy, since the callback may replace itself.
    if (const auto callback = value.callback) return callback(_glprogram, &uniform);

    const UniformShape shape = UniformShape::of(uniform.type);
    const auto count =
        static_cast<GLsizei>(std::max<size_t>(1, (value.floats.size() + value.integers.size()) / shape.numbers()));
    if (shape.isSampler()) {
        glUniform1i(uniform.location, value.unit);
        GL::bindTextureN(value.unit, value.textureName,
                         shape.kind == UniformShape::Kind::SamplerCube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D);
    } else if (shape.kind == UniformShape::Kind::Integer) {
        constexpr std::array kSetters{glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv};
        constexpr std::array<GLint, 4> kZeros{};
        kSetters[shape.rows - 1](uniform.location, count,
                                 value.integers.empty() ? kZeros.data() : value.integers.data());
    } else {
        constexpr std::array kMatrixSetters{glUniformMatrix2fv, glUniformMatrix3fv, glUniformMatrix4fv};
        constexpr std::array<GLfloat, 16> kZeros{};
        const GLfloat* floats = value.floats.empty() ? kZeros.data() : value.floats.data();
        if (shape.columns > 1)
            kMatrixSetters[shape.columns - 2](uniform.location, count, GL_FALSE, floats);
        else
            sendFloats(uniform.location, shape.rows, count, floats);
    }
}

uint32_t GLProgramState::getVertexAttribsFlags() const {
    uint32_t flags = 0;
    for (const auto& [name, point] : _attributeSources) {
        if (const VertexAttrib* attribute = _glprogram->getVertexAttrib(name)) flags |= 1U << attribute->index;
    }
    return flags;
}

void GLProgramState::setVertexAttribCallback(const std::string& name,
                                             const std::function<void(VertexAttrib*)>& callback) {
    if (callback && _glprogram->getVertexAttrib(name) != nullptr) _attributeSources[name] = callback;
}

void GLProgramState::setVertexAttribPointer(const std::string& name, GLint size, GLenum type, GLboolean normalized,
                                            GLsizei stride, const GLvoid* pointer) {
    setVertexAttribCallback(name, [=](VertexAttrib* attribute) {
        glVertexAttribPointer(attribute->index, size, type, normalized, stride, pointer);
    });
}

const Uniform* GLProgramState::find(const Key& key) const {
    if (key.location < 0) return key.name.empty() ? nullptr : _glprogram->getUniform(key.name);
    for (const auto& [name, uniform] : _glprogram->uniforms()) {
        if (uniform.location == key.location) return &uniform;
    }
    return nullptr;
}

void GLProgramState::setUniformNumbers(const Key& key, const std::vector<double>& numbers) {
    const Uniform* uniform = find(key);
    if (uniform == nullptr) return;
    noteUniformSet(*this, *uniform);
    const UniformShape shape = UniformShape::of(uniform->type);
    Value value;
    const size_t count = std::clamp<size_t>(numbers.size() / shape.numbers(), 1, uniform->size) * shape.numbers();
    const auto number = [&](size_t i) { return i < numbers.size() ? numbers[i] : 0; };
    for (size_t i = 0; i < count; ++i) {
        if (shape.kind == UniformShape::Kind::Float)
            value.floats.push_back(static_cast<GLfloat>(number(i)));
        else
            value.integers.push_back(toGlInteger(number(i)));
    }
    // A number for a sampler is its unit, to which the game binds a texture itself.
    if (shape.isSampler())
        value = {.callback = [unit = value.integers[0]](GLProgram*, Uniform* sampler) {
            glUniform1i(sampler->location, unit);
        }};
    _values[uniform->name] = std::move(value);
}

void GLProgramState::setArray(const Key& key, ssize_t size, const void* pointer, int width) {
    if (pointer == nullptr) return;
    setUniformCallback(key, [=](GLProgram*, Uniform* uniform) {
        sendFloats(uniform->location, width, static_cast<GLsizei>(size), static_cast<const GLfloat*>(pointer));
    });
}

void GLProgramState::setUniformTexture(const Key& key, Texture2D* texture) {
    setSampler(key, texture, texture != nullptr ? texture->getName() : 0);
}

void GLProgramState::setUniformTexture(const Key& key, GLuint textureName) { setSampler(key, nullptr, textureName); }

void GLProgramState::setSampler(const Key& key, Texture2D* texture, GLuint textureName) {
    const Uniform* uniform = find(key);
    if (uniform == nullptr) return;
    noteUniformSet(*this, *uniform);
    Value& value = _values[uniform->name];
    value = {.texture = texture, .textureName = textureName, .unit = value.unit != 0 ? value.unit : _nextUnit++};
}

void GLProgramState::setUniformCallback(const Key& key, const std::function<void(GLProgram*, Uniform*)>& callback) {
    const Uniform* uniform = find(key);
    if (uniform == nullptr) return;
    noteUniformSet(*this, *uniform);
    _values[uniform->name] = {.callback = callback};
}

void GLProgramState::setNodeBinding(Node* node) {
    _nodeBinding = node;
    if (node == nullptr) return;
    for (const auto& [uniform, word] : _autoBindings) applyAutoBinding(uniform, word);
}

void GLProgramState::setParameterAutoBinding(const std::string& uniformName, const std::string& autoBinding) {
    _autoBindings[uniformName] = autoBinding;
    if (_nodeBinding != nullptr) applyAutoBinding(uniformName, autoBinding);
}

void GLProgramState::applyAutoBinding(const std::string& uniformName, const std::string& autoBinding) {
    for (AutoBindingResolver* resolver : std::vector(dailies::service<Resolvers>().all)) {
        if (resolver->resolveAutoBinding(this, _nodeBinding, uniformName, autoBinding)) return;
    }
}

}  // namespace cocos2d
