// Shader and program objects.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "dailies/gl/shared/objects.h"
#include "dailies/raster/material.h"
#include "dailies/raster/program.h"

namespace dailies::gl {

/// The result of one link, with the values of its uniforms.
struct Executable {
    struct Element {
        const raster::Variable* uniform;
        uint32_t index;
    };

    /// Throws ShaderError if the attributes do not fit into the locations.
    Executable(std::shared_ptr<const raster::Program> program, const std::map<std::string, GLuint>& bindings);

    std::shared_ptr<const raster::Program> program;
    std::vector<GLuint> slotLocations;  ///< By attribute slot.
    std::vector<Element> elements;      ///< By uniform location.
    std::map<std::string, GLint, std::less<>> uniformLocations;
    std::vector<const raster::Variable*> builtInUniforms;

    std::vector<uint32_t> words;
    std::vector<GLint> samplerUnits;
    std::vector<GLenum> samplerTargets;

    /// The cached material for draws. Null once `words` have changed.
    std::shared_ptr<const raster::Material> material;

    void store(size_t word, uint32_t bits) {
        if (words[word] == bits) return;
        words[word] = bits;
        material = nullptr;
    }
    /// False if samplers of two different types use the same texture unit.
    bool samplersAgree() const;
};

/// Shaders and programs share their names.
struct GlslObject : Object {
    enum class Kind : uint8_t { VertexShader, FragmentShader, Program };

    Kind kind = Kind::Program;
    bool isDeleted = false;  ///< The name stays until nothing uses it.
    int userCount = 0;       ///< The programs that a shader is attached to, or the machines that use a program.
    std::optional<raster::ShaderError> failure;

    // Only for a shader.
    raster::ShaderSource source;
    std::optional<raster::ShaderSource> compiled;

    // Only for a program.
    std::vector<std::shared_ptr<GlslObject>> shaders;
    std::map<std::string, GLuint> bindings;
    /// The last successful link. A context that has the program in use keeps this even if a later link fails.
    std::shared_ptr<Executable> executable;
    bool isLinked = false, linksOnFirstUse = false, isValid = false;
};

struct State;

/// Throws Error unless the name is a linked program's.
Executable& linkedExecutable(State& gl, GLuint program);
/// Null unless the program is linked.
Executable* executableOf(State& gl, GlslObject& program);
/// What draws use; null if there is none.
Executable* currentExecutable(State& gl);
void useProgram(State& gl, std::shared_ptr<GlslObject> program);

/// `attributes` is by slot.
const std::shared_ptr<const raster::Material>& currentMaterial(State& gl, Executable& executable,
                                                               const std::vector<raster::AttributeSource>& attributes);

}  // namespace dailies::gl
