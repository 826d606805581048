#include "dailies/shaders/gl_program.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/gl/machine.h"
#include "dailies/math/functions.h"
#include "dailies/math/random.h"
#include "dailies/render/renderer.h"
#include "dailies/shaders/gl_state_cache.h"
#include "dailies/shaders/shared/binding.h"
#include "dailies/shaders/shared/stock_programs.h"

namespace cocos2d {
namespace {

using dailies::gl::Machine;

constexpr const char* kPreamble = R"(
uniform mat4 CC_PMatrix, CC_MVMatrix, CC_MVPMatrix, CC_MultiViewPMatrix[4], CC_MultiViewMVPMatrix[4];
uniform mat3 CC_NormalMatrix;
uniform vec4 CC_Time, CC_SinTime, CC_CosTime, CC_Random01;
uniform sampler2D CC_Texture0, CC_Texture1, CC_Texture2, CC_Texture3;
)";

/// These two are in the order of GLProgram's enumerators.
constexpr std::array kAttributeNames{
    GLProgram::ATTRIBUTE_NAME_POSITION,   GLProgram::ATTRIBUTE_NAME_COLOR,        GLProgram::ATTRIBUTE_NAME_TEX_COORD,
    GLProgram::ATTRIBUTE_NAME_TEX_COORD1, GLProgram::ATTRIBUTE_NAME_TEX_COORD2,   GLProgram::ATTRIBUTE_NAME_TEX_COORD3,
    GLProgram::ATTRIBUTE_NAME_NORMAL,     GLProgram::ATTRIBUTE_NAME_BLEND_WEIGHT, GLProgram::ATTRIBUTE_NAME_BLEND_INDEX,
    GLProgram::ATTRIBUTE_NAME_TANGENT,    GLProgram::ATTRIBUTE_NAME_BINORMAL};
constexpr std::array kUniformNames{GLProgram::UNIFORM_NAME_AMBIENT_COLOR,
                                   GLProgram::UNIFORM_NAME_P_MATRIX,
                                   GLProgram::UNIFORM_NAME_MULTIVIEW_P_MATRIX,
                                   GLProgram::UNIFORM_NAME_MV_MATRIX,
                                   GLProgram::UNIFORM_NAME_MVP_MATRIX,
                                   GLProgram::UNIFORM_NAME_MULTIVIEW_MVP_MATRIX,
                                   GLProgram::UNIFORM_NAME_NORMAL_MATRIX,
                                   GLProgram::UNIFORM_NAME_TIME,
                                   GLProgram::UNIFORM_NAME_SIN_TIME,
                                   GLProgram::UNIFORM_NAME_COS_TIME,
                                   GLProgram::UNIFORM_NAME_RANDOM01,
                                   GLProgram::UNIFORM_NAME_SAMPLER0,
                                   GLProgram::UNIFORM_NAME_SAMPLER1,
                                   GLProgram::UNIFORM_NAME_SAMPLER2,
                                   GLProgram::UNIFORM_NAME_SAMPLER3};

/// Reports why a shader or program failed, and returns the message for use as its log. Empty if it did not fail.
std::string reportFailure(GLuint object, const std::string& otherwiseCalled) {
    const std::optional<dailies::raster::ShaderError> error = Machine::current().failureOf(object);
    if (!error) return {};
    const dailies::InputError problem({error->file().empty() ? otherwiseCalled : error->file(), error->line()},
                                      error->cause());
    dailies::reportProblem(problem);
    return problem.what();
}

template <class Initialise>
GLProgram* createLinked(Initialise initialise) {
    auto* program = new GLProgram();
    const bool compiled = initialise(*program);
    if (compiled && program->link()) program->updateUniforms();
    return dailies::autoreleasedIf(compiled, program);
}

Mat4 normalMatrixOf(Mat4 modelView) {
    modelView.m[12] = modelView.m[13] = modelView.m[14] = 0;
    return modelView.getInversed().getTransposed();
}

}  // namespace

GLProgram* GLProgram::createWithByteArrays(const GLchar* vertex, const GLchar* fragment, const std::string& defines) {
    return createWithByteArrays(vertex, fragment, "", defines);
}

GLProgram* GLProgram::createWithByteArrays(const GLchar* vertex, const GLchar* fragment, const std::string& header,
                                           const std::string& defines) {
    return createLinked(
        [&](GLProgram& program) { return program.initWithByteArrays(vertex, fragment, header, defines); });
}

GLProgram* GLProgram::createWithFilenames(const std::string& vertex, const std::string& fragment,
                                          const std::string& defines) {
    return createWithFilenames(vertex, fragment, "", defines);
}

GLProgram* GLProgram::createWithFilenames(const std::string& vertex, const std::string& fragment,
                                          const std::string& header, const std::string& defines) {
    return createLinked(
        [&](GLProgram& program) { return program.initWithFilenames(vertex, fragment, header, defines); });
}

bool GLProgram::initWithByteArrays(const GLchar* vertex, const GLchar* fragment, const std::string& defines) {
    return initWithByteArrays(vertex, fragment, "", defines);
}

bool GLProgram::initWithByteArrays(const GLchar* vertex, const GLchar* fragment, const std::string& header,
                                   const std::string& defines) {
    const auto sourceOf = [](const GLchar* text) { return Source{dailies::decodeText(text != nullptr ? text : "")}; };
    return initWithSources(sourceOf(vertex), sourceOf(fragment), header, defines);
}

bool GLProgram::initWithFilenames(const std::string& vertex, const std::string& fragment, const std::string& defines) {
    return initWithFilenames(vertex, fragment, "", defines);
}

bool GLProgram::initWithFilenames(const std::string& vertex, const std::string& fragment, const std::string& header,
                                  const std::string& defines) {
    bool found = true;
    const auto read = [&](const std::string& file) {
        Source source{.file = dailies::portableName(file)};
        found &= dailies::attempt([&] {
            source.text = dailies::decodeText(dailies::readAsset(file, dailies::limits::kDocumentBytes).bytes);
        });
        return source;
    };
    const Source vertexSource = read(vertex), fragmentSource = read(fragment);
    if (found) return initWithSources(vertexSource, fragmentSource, header, defines);
    // The engine compiles an empty text in place of the file, and fails only to link.
    reset();
    return true;
}

bool GLProgram::initWithSources(const Source& vertex, const Source& fragment, const std::string& header,
                                const std::string& defines) {
    reset();
    createObject();
    const auto nameOf = [](const Source& source, const char* stage) {
        return source.file.empty() ? stage : source.file;
    };
    const auto compile = [&](GLenum stage, const Source& source, const char* stageName) {
        const GLuint shader = attach(stage, source, header, defines);
        glCompileShader(shader);
        return reportFailure(shader, stageName);
    };
    _displayName = fmt::format("{} + {}{}{}", nameOf(vertex, "vertex shader"), nameOf(fragment, "fragment shader"),
                               defines.empty() ? "" : " + ", defines);
    _vertexLog = compile(GL_VERTEX_SHADER, vertex, "vertex shader");
    _fragmentLog = compile(GL_FRAGMENT_SHADER, fragment, "fragment shader");
    return _vertexLog.empty() && _fragmentLog.empty();
}

void GLProgram::createObject() const {
    _object = dailies::GlObject::newProgram();
    _program = _object.name();
    // The engine fixes no place for the attributes of skins and normal maps, but its meshes feed them by name.
    for (GLuint index = 0; index < kAttributeNames.size(); ++index)
        glBindAttribLocation(_program, index, kAttributeNames[index]);
}

GLuint GLProgram::attach(GLenum stage, const Source& source, const std::string& header,
                         const std::string& defines) const {
    std::string text = header + kPreamble;
    for (const std::string_view define : dailies::words(defines, ";")) {
        if (!dailies::trim(define).empty()) text += fmt::format("#define {}\n", dailies::trim(define));
    }
    const GLuint shader = glCreateShader(stage);
    Machine::current().setShaderOrigin(shader, source.file, dailies::countLineEnds(text));
    text += source.text;
    const GLchar* whole = text.c_str();
    glShaderSource(shader, 1, &whole, nullptr);
    glAttachShader(_program, shader);
    glDeleteShader(shader);  // It lasts as long as it is attached.
    return shader;
}

void GLProgram::bindAttribLocation(const std::string& name, GLuint index) const {
    glBindAttribLocation(getProgram(), index, name.c_str());
}

bool GLProgram::link() {
    if (getProgram() == 0) return false;
    glLinkProgram(_program);
    _programLog = reportFailure(_program, _displayName);
    if (!_programLog.empty()) {
        reset();
        return false;
    }
    listVariables();
    return true;
}

void GLProgram::listVariables() {
    const auto forEachActive = [this](GLenum countName, GLenum lengthName, auto describe, auto add) {
        GLint count = 0, longest = 0;
        glGetProgramiv(_program, countName, &count);
        glGetProgramiv(_program, lengthName, &longest);
        std::vector<GLchar> letters(longest + 1);
        for (GLint i = 0; i < count; ++i) {
            GLint size = 0;
            GLenum type = 0;
            describe(_program, i, longest + 1, nullptr, &size, &type, letters.data());
            std::string name = letters.data();
            if (name.ends_with("[0]")) name.resize(name.size() - 3);
            if (!name.starts_with("CC_") && !name.starts_with("gl_")) add(name, size, type);
        }
    };
    _userUniforms.clear();
    _vertexAttribs.clear();
    forEachActive(GL_ACTIVE_UNIFORMS, GL_ACTIVE_UNIFORM_MAX_LENGTH, glGetActiveUniform,
                  [this](const std::string& name, GLint size, GLenum type) {
                      _userUniforms[name] = {glGetUniformLocation(_program, name.c_str()), size, type, name};
                  });
    forEachActive(
        GL_ACTIVE_ATTRIBUTES, GL_ACTIVE_ATTRIBUTE_MAX_LENGTH, glGetActiveAttrib,
        [this](const std::string& name, GLint size, GLenum type) {
            _vertexAttribs[name] = {static_cast<GLuint>(glGetAttribLocation(_program, name.c_str())), size, type, name};
        });
}

void GLProgram::updateUniforms() {
    if (getProgram() == 0) return;
    std::ranges::transform(kUniformNames, _builtInUniforms.begin(),
                           [this](const char* name) { return glGetUniformLocation(_program, name); });
    const auto uses = [this](int uniform) { return _builtInUniforms[uniform] >= 0; };
    _flags = {.usesTime = uses(UNIFORM_TIME) || uses(UNIFORM_SIN_TIME) || uses(UNIFORM_COS_TIME),
              .usesNormal = uses(UNIFORM_NORMAL_MATRIX),
              .usesMVP = uses(UNIFORM_MVP_MATRIX),
              .usesMultiViewMVP = uses(UNIFORM_MULTIVIEW_MVP_MATRIX),
              .usesMV = uses(UNIFORM_MV_MATRIX),
              .usesP = uses(UNIFORM_P_MATRIX),
              .usesMultiViewP = uses(UNIFORM_MULTIVIEW_P_MATRIX),
              .usesRandom = uses(UNIFORM_RANDOM01)};
    use();
    for (int unit = 0; unit < 4; ++unit) glUniform1i(_builtInUniforms[UNIFORM_SAMPLER0 + unit], unit);
}

void GLProgram::reset() {
    _object = {};
    _program = 0;
    _stock = dailies::StockProgram::None;
    _flags = {};
    _userUniforms.clear();
    _vertexAttribs.clear();
}

void GLProgram::use() { GL::useProgram(getProgram()); }

GLuint GLProgram::getProgram() const {
    if (_program != 0 || _stock == dailies::StockProgram::None) return _program;
    // The first use of OpenGL binds the last draw's program. If that is this one, it is created as a side effect.
    dailies::openGlCache();
    if (_program != 0) return _program;

    const dailies::StockRecipe& recipe = dailies::recipeOf(_stock);
    createObject();
    attach(GL_VERTEX_SHADER, {recipe.vertex, recipe.name}, "", recipe.defines);
    attach(GL_FRAGMENT_SHADER, {recipe.fragment, recipe.name}, "", recipe.defines);
    Machine::current().linkOnFirstUse(_program);
    return _program;
}

void GLProgram::prepare() const {
    if (_stock == dailies::StockProgram::None || std::exchange(_isPrepared, true)) return;
    getProgram();
    const GLuint inUse = dailies::integerOf(GL_CURRENT_PROGRAM);
    auto& self = const_cast<GLProgram&>(*this);
    self.listVariables();
    self.updateUniforms();
    GL::useProgram(inUse);
}

std::map<std::string, Uniform>& GLProgram::uniforms() {
    prepare();
    return _userUniforms;
}

std::map<std::string, VertexAttrib>& GLProgram::attributes() {
    prepare();
    return _vertexAttribs;
}

Uniform* GLProgram::getUniform(const std::string& name) {
    const auto found = uniforms().find(name);
    return found != _userUniforms.end() ? &found->second : nullptr;
}

VertexAttrib* GLProgram::getVertexAttrib(const std::string& name) {
    const auto found = attributes().find(name);
    return found != _vertexAttribs.end() ? &found->second : nullptr;
}

GLint GLProgram::getAttribLocation(const std::string& name) const {
    return getProgram() != 0 ? glGetAttribLocation(_program, name.c_str()) : -1;
}

GLint GLProgram::getUniformLocationForName(const char* name) const {
    return getProgram() != 0 ? glGetUniformLocation(_program, name) : -1;
}

const GLProgram::UniformFlags& GLProgram::getUniformFlags() const {
    prepare();
    return _flags;
}

void GLProgram::setUniformsForBuiltins() {
    setUniformsForBuiltins(dailies::service<Renderer>().modelViewStack().top());
}

void GLProgram::setUniformsForBuiltins(const Mat4& modelView) {
    prepare();
    auto& renderer = dailies::service<Renderer>();
    const Mat4& projection = renderer.projectionStack().top();
    const auto setMatrix = [this](int uniform, const Mat4& matrix) {
        glUniformMatrix4fv(_builtInUniforms[uniform], 1, GL_FALSE, matrix.m);
    };
    if (_flags.usesP) setMatrix(UNIFORM_P_MATRIX, projection);
    if (_flags.usesMultiViewP) setMatrix(UNIFORM_MULTIVIEW_P_MATRIX, projection);
    if (_flags.usesMV) setMatrix(UNIFORM_MV_MATRIX, modelView);
    if (_flags.usesMVP) setMatrix(UNIFORM_MVP_MATRIX, projection * modelView);
    if (_flags.usesMultiViewMVP) setMatrix(UNIFORM_MULTIVIEW_MVP_MATRIX, projection * modelView);
    if (_flags.usesNormal) {
        const Mat4 whole = normalMatrixOf(modelView);
        const float* m = whole.m;
        const GLfloat corner[] = {m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10]};
        glUniformMatrix3fv(_builtInUniforms[UNIFORM_NORMAL_MATRIX], 1, GL_FALSE, corner);
    }
    if (_flags.usesTime) {
        // As in the engine, only the last components are a sine and a cosine.
        const float t = renderer.stateCache().seconds;
        glUniform4f(_builtInUniforms[UNIFORM_TIME], t / 10, t, t * 2, t * 4);
        glUniform4f(_builtInUniforms[UNIFORM_SIN_TIME], t / 8, t / 4, t / 2, dailies::math::sin(t));
        glUniform4f(_builtInUniforms[UNIFORM_COS_TIME], t / 8, t / 4, t / 2, dailies::math::cos(t));
    }
    if (_flags.usesRandom) {
        const GLfloat numbers[] = {rand_0_1(), rand_0_1(), rand_0_1(), rand_0_1()};
        glUniform4fv(_builtInUniforms[UNIFORM_RANDOM01], 1, numbers);
    }
}

}  // namespace cocos2d
