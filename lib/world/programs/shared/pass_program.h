// The compiled program that draws a pass, and where each of its inputs comes from.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "dailies/formats/ogre/shared/vertex_semantic.h"
#include "dailies/world/programs/shared/auto_parameters.h"
#include "dailies/world/programs/shared/fixed_function.h"
#include "dailies/world/render/renderable.h"

namespace dailies::world {

/// Whether the rasterizer's built-in program cannot draw the pass.
bool needsCompiledProgram(const Pass& pass);

/// The state of a pass at that time, with no lights or fog yet. `view` turns reflections into the world's axes.
FixedFunction fixedFunctionOf(const Pass& pass, double seconds, const Matrix4& view);

/// Geometries that also carry their stored attributes, where programs can read them. Each is made once.
class ExtendedGeometries {
public:
    std::shared_ptr<const raster::Geometry> of(const RenderOperation& operation);
    /// Lets go of those whose mesh is gone.
    void sweep();

private:
    struct Entry {
        std::weak_ptr<const raster::Geometry> source;
        std::shared_ptr<const raster::Geometry> extended;
    };
    std::map<const raster::Geometry*, Entry> _entries;
};

class PassProgram {
public:
    /// Links the pass's shaders, with `state` in place of one that it lacks. A fault in a script throws InputError, and
    /// one in a program from `Pass::setProgram` throws std::invalid_argument.
    PassProgram(const Pass& pass, const FixedFunction& state);

    /// Whether it still serves for `state`, in which the lights have changed.
    bool fits(const FixedFunction& state) const;

    /// Gives `draw`, which has its matrices, its material. `units` are the pass's texture units at this time.
    void complete(raster::Draw& draw, const RenderOperation& operation, const FixedFunction& state,
                  const std::vector<raster::TextureUnit>& units, const AutoParamDataSource& source,
                  ExtendedGeometries& geometries) const;

    /// A sentence on each uniform in use that only an OGRE program's code would set, by the uniform's name.
    const std::map<std::string, std::string>& omissions() const { return _omissions; }

private:
    struct Automatic {
        const raster::Variable* uniform;
        uint32_t firstElement;
        bool isByRows;
        AutoParameter read;
    };

    void link(const FixedFunction& state);
    void bindAttributes();
    void bindState();
    void bindParameters(const formats::ProgramData& shader);
    [[noreturn]] void refuse(const std::string& cause) const;

    const Pass& _pass;
    raster::Material _material;                    // With the uniforms that never change.
    std::vector<raster::Light::Kind> _lightKinds;  // That a generated vertex shader was written for.
    bool _generatesVertexShader = false;
    std::vector<std::pair<uint32_t, formats::AttributeMeaning>> _attributes;  // With their slots.
    std::vector<size_t> _unitOfSampler;
    std::vector<std::pair<const raster::Variable*, StateReader>> _stateReaders;
    std::vector<Automatic> _automatics;
    std::map<std::string, std::string> _omissions;
};

}  // namespace dailies::world
