// Completes the draws that need a compiled program: OGRE's shaders, the fixed function as GLSL, or one of each.
#pragma once

#include <OgreRenderOperation.h>

#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "dailies/formats/ogre/shared/vertex_semantic.h"
#include "pipeline.h"

namespace dailies::ogre {

class ProgramDraws {
public:
    /// Call it when more than an object's own matrix has changed.
    void forgetPass() { _current = nullptr; }
    /// Gives `draw`, which has its matrices and state, its geometry and material.
    void complete(raster::Draw& draw, const Ogre::RenderOperation& operation, const Pipeline& pipeline);

private:
    struct Linked {
        std::shared_ptr<const raster::Program> program;
        std::vector<formats::AttributeMeaning> attributes;  ///< As the program lists them.
        std::vector<world::StateReader> stateReaders;       ///< For each uniform; empty for those of OGRE's parameters.
    };
    /// A shader of OGRE's or else generated text for each stage, and the number of clip planes.
    using Text = std::pair<std::shared_ptr<const raster::ShaderSource>, std::string>;
    using Key = std::tuple<Text, Text, size_t>;

    static Linked link(const Key& key);
    const Linked& linkedFor(const Pipeline& pipeline);

    std::map<Key, Linked> _linked;
    const Linked* _current = nullptr;
    world::FixedFunction _fixedFunction;
};

}  // namespace dailies::ogre
