// One stage of a GLSL program, as a resource of OGRE's.
#pragma once

#include <OgreHighLevelGpuProgram.h>
#include <OgreHighLevelGpuProgramManager.h>

#include <memory>
#include <string>
#include <vector>

#include "dailies/raster/program.h"

namespace dailies::ogre {

inline const std::string kGlsl = "glsl";

class Shader final : public Ogre::HighLevelGpuProgram {
public:
    Shader(Ogre::ResourceManager* creator, const std::string& name, Ogre::ResourceHandle handle,
           const std::string& group, bool isManual, Ogre::ManualResourceLoader* loader);
    ~Shader() override;

    /// With its includes, definitions and attached shaders. Loading it again makes another object.
    const std::shared_ptr<const raster::ShaderSource>& text() const { return _text; }
    /// Whether OGRE's matrices, which are stored row by row, mean the same in the shader.
    bool hasColumnMajorMatrices() const { return _hasColumnMajorMatrices; }

    const std::string& getLanguage() const override { return kGlsl; }
    Ogre::GpuProgram* _getBindingDelegate() override { return this; }
    // GLSL can read the fixed function's state.
    bool getPassSurfaceAndLightStates() const override { return true; }
    bool getPassTransformStates() const override { return true; }

private:
    class Attach;
    class ColumnMajorMatrices;

    std::string wholeText();
    void loadFromSource() override;
    void createLowLevelImpl() override {}
    void unloadHighLevelImpl() override { _text.reset(); }
    void populateParameterNames(Ogre::GpuProgramParametersSharedPtr parameters) override;
    void buildConstantDefinitions() const override;

    std::shared_ptr<const raster::ShaderSource> _text;
    std::vector<raster::Variable> _uniforms;
    std::string _attached;  ///< Names, with spaces between them.
    bool _hasColumnMajorMatrices = true;
};

class ShaderFactory final : public Ogre::HighLevelGpuProgramFactory {
public:
    const std::string& getLanguage() const override { return kGlsl; }
    Ogre::GpuProgram* create(Ogre::ResourceManager* creator, const std::string& name, Ogre::ResourceHandle handle,
                             const std::string& group, bool isManual, Ogre::ManualResourceLoader* loader) override {
        return new Shader(creator, name, handle, group, isManual, loader);
    }
};

}  // namespace dailies::ogre
