// A vertex and a fragment shader, with the engine's preamble and its names for attributes and uniforms.
//
//     auto* program = GLProgram::createWithFilenames("wave.vsh", "wave.fsh");
//     sprite->setGLProgram(program);
//     sprite->getGLProgramState()->setUniformFloat("u_height", 8);
#pragma once

#include <array>
#include <map>
#include <string>

#include "dailies/base/ref.h"
#include "dailies/gl/api.h"
#include "dailies/math/mat4.h"
#include "dailies/render/shader.h"
#include "dailies/shaders/gl_object.h"

namespace cocos2d {

struct VertexAttrib {
    GLuint index = 0;
    GLint size = 0;
    GLenum type = 0;
    std::string name;
};

struct Uniform {
    GLint location = -1;
    GLint size = 0;  ///< The elements of an array.
    GLenum type = 0;
    std::string name;
};

/// Each shader is compiled as its header, the preamble, the defines and then its source. Every failure is reported,
/// with the file and line. A stock program is not compiled until something needs the result.
class GLProgram : public Ref {
public:
    enum {
        VERTEX_ATTRIB_POSITION,
        VERTEX_ATTRIB_COLOR,
        VERTEX_ATTRIB_TEX_COORD,
        VERTEX_ATTRIB_TEX_COORD1,
        VERTEX_ATTRIB_TEX_COORD2,
        VERTEX_ATTRIB_TEX_COORD3,
        VERTEX_ATTRIB_NORMAL,
        VERTEX_ATTRIB_BLEND_WEIGHT,
        VERTEX_ATTRIB_BLEND_INDEX,
        VERTEX_ATTRIB_TANGENT,
        VERTEX_ATTRIB_BINORMAL,
        VERTEX_ATTRIB_MAX,
        VERTEX_ATTRIB_TEX_COORDS = VERTEX_ATTRIB_TEX_COORD,
    };
    enum {
        UNIFORM_AMBIENT_COLOR,
        UNIFORM_P_MATRIX,
        UNIFORM_MULTIVIEW_P_MATRIX,
        UNIFORM_MV_MATRIX,
        UNIFORM_MVP_MATRIX,
        UNIFORM_MULTIVIEW_MVP_MATRIX,
        UNIFORM_NORMAL_MATRIX,
        UNIFORM_TIME,
        UNIFORM_SIN_TIME,
        UNIFORM_COS_TIME,
        UNIFORM_RANDOM01,
        UNIFORM_SAMPLER0,
        UNIFORM_SAMPLER1,
        UNIFORM_SAMPLER2,
        UNIFORM_SAMPLER3,
        UNIFORM_MAX,
    };

    struct UniformFlags {
        bool usesTime = false, usesNormal = false, usesMVP = false, usesMultiViewMVP = false, usesMV = false,
             usesP = false, usesMultiViewP = false, usesRandom = false;
    };

    static constexpr const char* SHADER_NAME_POSITION_TEXTURE_COLOR = "ShaderPositionTextureColor";
    static constexpr const char* SHADER_NAME_POSITION_TEXTURE_COLOR_NO_MVP = "ShaderPositionTextureColor_noMVP";
    static constexpr const char* SHADER_NAME_POSITION_GRAYSCALE = "ShaderUIGrayScale";
    static constexpr const char* SHADER_NAME_POSITION_TEXTURE_ALPHA_TEST = "ShaderPositionTextureColorAlphaTest";
    static constexpr const char* SHADER_NAME_POSITION_TEXTURE_ALPHA_TEST_NO_MV =
        "ShaderPositionTextureColorAlphaTest_NoMV";
    static constexpr const char* SHADER_NAME_POSITION_COLOR = "ShaderPositionColor";
    static constexpr const char* SHADER_NAME_POSITION_COLOR_NO_MVP = "ShaderPositionColor_noMVP";
    static constexpr const char* SHADER_NAME_POSITION_COLOR_TEXASPOINTSIZE = "ShaderPositionColorTexAsPointsize";
    static constexpr const char* SHADER_NAME_POSITION_TEXTURE = "ShaderPositionTexture";
    static constexpr const char* SHADER_NAME_POSITION_TEXTURE_U_COLOR = "ShaderPositionTexture_uColor";
    static constexpr const char* SHADER_NAME_POSITION_TEXTURE_A8_COLOR = "ShaderPositionTextureA8Color";
    static constexpr const char* SHADER_NAME_POSITION_U_COLOR = "ShaderPosition_uColor";
    static constexpr const char* SHADER_NAME_POSITION_LENGTH_TEXTURE_COLOR = "ShaderPositionLengthTextureColor";
    static constexpr const char* SHADER_NAME_LABEL_NORMAL = "ShaderLabelNormal";
    static constexpr const char* SHADER_NAME_LABEL_OUTLINE = "ShaderLabelOutline";
    static constexpr const char* SHADER_NAME_LABEL_DISTANCEFIELD_NORMAL = "ShaderLabelDFNormal";
    static constexpr const char* SHADER_NAME_LABEL_DISTANCEFIELD_GLOW = "ShaderLabelDFGlow";
    static constexpr const char* SHADER_3D_POSITION = "Shader3DPosition";
    static constexpr const char* SHADER_3D_POSITION_TEXTURE = "Shader3DPositionTexture";
    static constexpr const char* SHADER_3D_SKINPOSITION_TEXTURE = "Shader3DSkinPositionTexture";
    static constexpr const char* SHADER_3D_POSITION_NORMAL = "Shader3DPositionNormal";
    static constexpr const char* SHADER_3D_POSITION_NORMAL_TEXTURE = "Shader3DPositionNormalTexture";
    static constexpr const char* SHADER_3D_SKINPOSITION_NORMAL_TEXTURE = "Shader3DSkinPositionNormalTexture";
    static constexpr const char* SHADER_3D_POSITION_BUMPEDNORMAL_TEXTURE = "Shader3DPositionBumpedNormalTexture";
    static constexpr const char* SHADER_3D_SKINPOSITION_BUMPEDNORMAL_TEXTURE =
        "Shader3DSkinPositionBumpedNormalTexture";
    static constexpr const char* SHADER_3D_SKYBOX = "Shader3DSkybox";
    // These are aliases, because the default sprite programs already handle an ETC1 image's alpha file.
    static constexpr const char* SHADER_NAME_ETC1AS_POSITION_TEXTURE_COLOR = SHADER_NAME_POSITION_TEXTURE_COLOR;
    static constexpr const char* SHADER_NAME_ETC1AS_POSITION_TEXTURE_COLOR_NO_MVP =
        SHADER_NAME_POSITION_TEXTURE_COLOR_NO_MVP;
    static constexpr const char* SHADER_NAME_ETC1AS_POSITION_TEXTURE_GRAY_NO_MVP = SHADER_NAME_POSITION_GRAYSCALE;

    static constexpr const char* UNIFORM_NAME_AMBIENT_COLOR = "CC_AmbientColor";
    static constexpr const char* UNIFORM_NAME_P_MATRIX = "CC_PMatrix";
    static constexpr const char* UNIFORM_NAME_MULTIVIEW_P_MATRIX = "CC_MultiViewPMatrix";
    static constexpr const char* UNIFORM_NAME_MV_MATRIX = "CC_MVMatrix";
    static constexpr const char* UNIFORM_NAME_MVP_MATRIX = "CC_MVPMatrix";
    static constexpr const char* UNIFORM_NAME_MULTIVIEW_MVP_MATRIX = "CC_MultiViewMVPMatrix";
    static constexpr const char* UNIFORM_NAME_NORMAL_MATRIX = "CC_NormalMatrix";
    static constexpr const char* UNIFORM_NAME_TIME = "CC_Time";
    static constexpr const char* UNIFORM_NAME_SIN_TIME = "CC_SinTime";
    static constexpr const char* UNIFORM_NAME_COS_TIME = "CC_CosTime";
    static constexpr const char* UNIFORM_NAME_RANDOM01 = "CC_Random01";
    static constexpr const char* UNIFORM_NAME_SAMPLER0 = "CC_Texture0";
    static constexpr const char* UNIFORM_NAME_SAMPLER1 = "CC_Texture1";
    static constexpr const char* UNIFORM_NAME_SAMPLER2 = "CC_Texture2";
    static constexpr const char* UNIFORM_NAME_SAMPLER3 = "CC_Texture3";
    static constexpr const char* UNIFORM_NAME_ALPHA_TEST_VALUE = "CC_alpha_value";

    static constexpr const char* ATTRIBUTE_NAME_POSITION = "a_position";
    static constexpr const char* ATTRIBUTE_NAME_COLOR = "a_color";
    static constexpr const char* ATTRIBUTE_NAME_TEX_COORD = "a_texCoord";
    static constexpr const char* ATTRIBUTE_NAME_TEX_COORD1 = "a_texCoord1";
    static constexpr const char* ATTRIBUTE_NAME_TEX_COORD2 = "a_texCoord2";
    static constexpr const char* ATTRIBUTE_NAME_TEX_COORD3 = "a_texCoord3";
    static constexpr const char* ATTRIBUTE_NAME_NORMAL = "a_normal";
    static constexpr const char* ATTRIBUTE_NAME_BLEND_WEIGHT = "a_blendWeight";
    static constexpr const char* ATTRIBUTE_NAME_BLEND_INDEX = "a_blendIndex";
    static constexpr const char* ATTRIBUTE_NAME_TANGENT = "a_tangent";
    static constexpr const char* ATTRIBUTE_NAME_BINORMAL = "a_binormal";

    /// Null if a shader does not compile. If the two do not link, or a file is missing, `getProgram` gives 0.
    /// Defines are separated by semicolons.
    static GLProgram* createWithByteArrays(const GLchar* vertex, const GLchar* fragment,
                                           const std::string& defines = "");
    static GLProgram* createWithByteArrays(const GLchar* vertex, const GLchar* fragment, const std::string& header,
                                           const std::string& defines);
    static GLProgram* createWithFilenames(const std::string& vertex, const std::string& fragment,
                                          const std::string& defines = "");
    static GLProgram* createWithFilenames(const std::string& vertex, const std::string& fragment,
                                          const std::string& header, const std::string& defines);

    GLProgram() = default;
    GLProgram(const GLProgram&) = delete;
    GLProgram& operator=(const GLProgram&) = delete;

    /// These compile, and `link` and `updateUniforms` follow.
    bool initWithByteArrays(const GLchar* vertex, const GLchar* fragment, const std::string& defines = "");
    bool initWithByteArrays(const GLchar* vertex, const GLchar* fragment, const std::string& header,
                            const std::string& defines);
    bool initWithFilenames(const std::string& vertex, const std::string& fragment, const std::string& defines = "");
    bool initWithFilenames(const std::string& vertex, const std::string& fragment, const std::string& header,
                           const std::string& defines);
    bool initWithVertexShaderByteArray(const GLchar* vertex, const GLchar* fragment) {
        return initWithByteArrays(vertex, fragment);
    }
    bool initWithVertexShaderFilename(const std::string& vertex, const std::string& fragment) {
        return initWithFilenames(vertex, fragment);
    }

    void bindAttribLocation(const std::string& name, GLuint index) const;
    void addAttribute(const std::string& name, GLuint index) const { bindAttribLocation(name, index); }
    bool link();
    /// Finds the preamble's uniforms, and puts its samplers on units 0 to 3. Leaves the program in use.
    void updateUniforms();
    /// Makes it ready for another `init`.
    void reset();

    void use();
    GLuint getProgram() const;
    std::string getVertexShaderLog() const { return _vertexLog; }
    std::string getFragmentShaderLog() const { return _fragmentLog; }
    std::string getProgramLog() const { return _programLog; }

    /// Null for what the shaders do not use, and for names that begin with CC_.
    Uniform* getUniform(const std::string& name);
    VertexAttrib* getVertexAttrib(const std::string& name);
    GLint getAttribLocation(const std::string& name) const;
    GLint getUniformLocation(const std::string& name) const { return getUniformLocationForName(name.c_str()); }
    GLint getUniformLocationForName(const char* name) const;
    const UniformFlags& getUniformFlags() const;

    // As in OpenGL, these set the uniforms of whichever program is in use.

    /// With the top of the director's model-view stack.
    void setUniformsForBuiltins();
    void setUniformsForBuiltins(const Mat4& modelView);
    void setUniformLocationWith1i(GLint location, GLint x) { glUniform1i(location, x); }
    void setUniformLocationWith2i(GLint location, GLint x, GLint y) { glUniform2i(location, x, y); }
    void setUniformLocationWith3i(GLint location, GLint x, GLint y, GLint z) { glUniform3i(location, x, y, z); }
    void setUniformLocationWith4i(GLint location, GLint x, GLint y, GLint z, GLint w) {
        glUniform4i(location, x, y, z, w);
    }
    void setUniformLocationWith2iv(GLint location, const GLint* values, GLsizei count) {
        glUniform2iv(location, count, values);
    }
    void setUniformLocationWith3iv(GLint location, const GLint* values, GLsizei count) {
        glUniform3iv(location, count, values);
    }
    void setUniformLocationWith4iv(GLint location, const GLint* values, GLsizei count) {
        glUniform4iv(location, count, values);
    }
    void setUniformLocationWith1f(GLint location, GLfloat x) { glUniform1f(location, x); }
    void setUniformLocationWith2f(GLint location, GLfloat x, GLfloat y) { glUniform2f(location, x, y); }
    void setUniformLocationWith3f(GLint location, GLfloat x, GLfloat y, GLfloat z) { glUniform3f(location, x, y, z); }
    void setUniformLocationWith4f(GLint location, GLfloat x, GLfloat y, GLfloat z, GLfloat w) {
        glUniform4f(location, x, y, z, w);
    }
    void setUniformLocationWith1fv(GLint location, const GLfloat* values, GLsizei count) {
        glUniform1fv(location, count, values);
    }
    void setUniformLocationWith2fv(GLint location, const GLfloat* values, GLsizei count) {
        glUniform2fv(location, count, values);
    }
    void setUniformLocationWith3fv(GLint location, const GLfloat* values, GLsizei count) {
        glUniform3fv(location, count, values);
    }
    void setUniformLocationWith4fv(GLint location, const GLfloat* values, GLsizei count) {
        glUniform4fv(location, count, values);
    }
    void setUniformLocationWithMatrix2fv(GLint location, const GLfloat* values, GLsizei count) {
        glUniformMatrix2fv(location, count, GL_FALSE, values);
    }
    void setUniformLocationWithMatrix3fv(GLint location, const GLfloat* values, GLsizei count) {
        glUniformMatrix3fv(location, count, GL_FALSE, values);
    }
    void setUniformLocationWithMatrix4fv(GLint location, const GLfloat* values, GLsizei count) {
        glUniformMatrix4fv(location, count, GL_FALSE, values);
    }

    // The rest is not the engine's.

    struct Source {
        std::string text;
        std::string file;  ///< May be empty.
    };
    bool initWithSources(const Source& vertex, const Source& fragment, const std::string& header,
                         const std::string& defines);

    /// Which stock program this is; `None` for a game's own.
    dailies::StockProgram stock() const { return _stock; }
    /// What traces call it: its files and defines, or its stock name.
    const std::string& displayName() const { return _displayName; }
    /// What `getUniform` and `getVertexAttrib` find.
    std::map<std::string, Uniform>& uniforms();
    std::map<std::string, VertexAttrib>& attributes();

protected:
    mutable GLuint _program = 0;

private:
    friend class GLProgramCache;

    /// A new OpenGL program, with the engine's attribute locations.
    void createObject() const;
    /// Gives the new shader, not yet compiled.
    GLuint attach(GLenum stage, const Source& source, const std::string& header, const std::string& defines) const;
    /// Links a stock program, the first time.
    void prepare() const;
    void listVariables();

    dailies::StockProgram _stock = dailies::StockProgram::None;
    mutable bool _isPrepared = false;
    mutable dailies::GlObject _object;  // Owns `_program`.
    std::array<GLint, UNIFORM_MAX> _builtInUniforms{};
    UniformFlags _flags;
    std::map<std::string, Uniform> _userUniforms;
    std::map<std::string, VertexAttrib> _vertexAttribs;
    std::string _displayName, _vertexLog, _fragmentLog, _programLog;
};

}  // namespace cocos2d
