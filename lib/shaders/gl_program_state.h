// A program with values for its uniforms, which are sent to it each time that the state is applied.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "dailies/base/ref_ptr.h"
#include "dailies/math/vec2.h"
#include "dailies/math/vec4.h"
#include "dailies/render/texture/texture_2d.h"
#include "dailies/shaders/gl_program.h"

namespace cocos2d {

class Node;

/// A setter ignores a uniform that the program does not use. One that was never set is sent as zero.
class GLProgramState : public Ref {
public:
    /// Supplies the uniforms that a material file sets to a name instead of a number. It is consulted while it exists.
    class AutoBindingResolver {
    public:
        virtual ~AutoBindingResolver();
        /// Returns whether it recognises `autoBinding`.
        virtual bool resolveAutoBinding(GLProgramState* state, Node* node, const std::string& uniformName,
                                        const std::string& autoBinding) = 0;

    protected:
        AutoBindingResolver();
    };

    /// Names a uniform by its name or by its location.
    struct Key {
        Key(const std::string& name) : name(name) {}
        Key(const char* name) : name(name) {}
        Key(GLint location) : location(location) {}

        std::string name;
        GLint location = -1;
    };

    /// A new state. These all give null for a program that is null or unknown.
    static GLProgramState* create(GLProgram* program);
    /// The program's one shared state.
    static GLProgramState* getOrCreateWithGLProgram(GLProgram* program);
    static GLProgramState* getOrCreateWithGLProgramName(const std::string& name, Texture2D* texture = nullptr);
    /// A new state, for a program that is cached by its files and defines.
    static GLProgramState* getOrCreateWithShaders(const std::string& vertexFile, const std::string& fragmentFile,
                                                  const std::string& defines);

    GLProgramState* clone() const;

    GLProgram* getGLProgram() const { return _glprogram; }
    /// Changing the program discards all the values.
    void setGLProgram(GLProgram* program);

    /// All three of the steps below.
    void apply(const Mat4& modelView);
    /// Uses the program, and sends it the preamble's uniforms.
    void applyGLProgram(const Mat4& modelView);
    void applyAttributes(bool applyAttribFlags = true);
    void applyUniforms();

    ssize_t getVertexAttribCount() const { return static_cast<ssize_t>(_glprogram->attributes().size()); }
    /// A bit for the location of each attribute that was given a source.
    uint32_t getVertexAttribsFlags() const;
    void setVertexAttribCallback(const std::string& name, const std::function<void(VertexAttrib*)>& callback);
    void setVertexAttribPointer(const std::string& name, GLint size, GLenum type, GLboolean normalized, GLsizei stride,
                                const GLvoid* pointer);

    ssize_t getUniformCount() const { return static_cast<ssize_t>(_glprogram->uniforms().size()); }
    void setUniformInt(const Key& key, int value) { setUniformNumbers(key, {static_cast<double>(value)}); }
    void setUniformFloat(const Key& key, float value) { setUniformNumbers(key, {value}); }
    void setUniformVec2(const Key& key, const Vec2& value) { setUniformNumbers(key, {value.x, value.y}); }
    void setUniformVec3(const Key& key, const Vec3& value) { setUniformNumbers(key, {value.x, value.y, value.z}); }
    void setUniformVec4(const Key& key, const Vec4& value) {
        setUniformNumbers(key, {value.x, value.y, value.z, value.w});
    }
    void setUniformMat4(const Key& key, const Mat4& value) {
        setUniformNumbers(key, {std::begin(value.m), std::end(value.m)});
    }

    /// These four keep the pointer, and read it each time.
    void setUniformFloatv(const Key& key, ssize_t size, const float* pointer) { setArray(key, size, pointer, 1); }
    void setUniformVec2v(const Key& key, ssize_t size, const Vec2* pointer) { setArray(key, size, pointer, 2); }
    void setUniformVec3v(const Key& key, ssize_t size, const Vec3* pointer) { setArray(key, size, pointer, 3); }
    void setUniformVec4v(const Key& key, ssize_t size, const Vec4* pointer) { setArray(key, size, pointer, 4); }

    /// Samplers take the units from 4 on, in the order in which they are first set.
    void setUniformTexture(const Key& key, Texture2D* texture);
    void setUniformTexture(const Key& key, GLuint textureName);
    /// The callback sets the uniform itself, once for each batch.
    void setUniformCallback(const Key& key, const std::function<void(GLProgram*, Uniform*)>& callback);

    Node* getNodeBinding() const { return _nodeBinding; }
    /// Asks the resolvers for each auto-bound uniform. The node is not retained.
    void setNodeBinding(Node* node);
    void setParameterAutoBinding(const std::string& uniformName, const std::string& autoBinding);
    void applyAutoBinding(const std::string& uniformName, const std::string& autoBinding);

    // The rest is not the engine's.

    /// Sets a uniform of any numeric type, or an array of them. Matrices go column by column.
    void setUniformNumbers(const Key& key, const std::vector<double>& numbers);
    /// If set, the values are sent even for the nodes that ignore them in the engine. Off at first.
    bool isAlwaysSent() const { return _isAlwaysSent; }
    void setAlwaysSent(bool always) { _isAlwaysSent = always; }

protected:
    RefPtr<GLProgram> _glprogram;
    Node* _nodeBinding = nullptr;

private:
    /// Has one of numbers, a texture or a callback.
    struct Value {
        std::vector<GLfloat> floats;
        std::vector<GLint> integers;
        RefPtr<Texture2D> texture;
        GLuint textureName = 0;
        GLint unit = 0;
        std::function<void(GLProgram*, Uniform*)> callback;
    };

    const Uniform* find(const Key& key) const;
    void setArray(const Key& key, ssize_t size, const void* pointer, int width);
    void setSampler(const Key& key, Texture2D* texture, GLuint textureName);
    void send(Uniform& uniform, const Value& value);

    std::map<std::string, Value> _values;
    std::map<std::string, std::function<void(VertexAttrib*)>> _attributeSources;
    std::map<std::string, std::string> _autoBindings;
    GLint _nextUnit = 4;
    bool _isAlwaysSent = false;
};

}  // namespace cocos2d
