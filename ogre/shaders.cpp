#include "shaders.h"

#include <OgreStringConverter.h>
#include <fmt/core.h>

#include "dailies/formats/ogre/shared/glsl_text.h"
#include "dailies/raster/glsl.h"
#include "refusal.h"

namespace dailies::ogre {
namespace {

Ogre::GpuConstantType constantTypeOf(const raster::Variable& uniform) {
    using enum raster::Variable::Type;
    if (uniform.columns > 1)
        return static_cast<Ogre::GpuConstantType>(Ogre::GCT_MATRIX_2X2 + 3 * (uniform.columns - 2) + uniform.rows - 2);
    switch (uniform.type) {
        case Float: return static_cast<Ogre::GpuConstantType>(Ogre::BCT_FLOAT + uniform.rows);
        case Int:
        case Unsigned:
        case Bool: return static_cast<Ogre::GpuConstantType>(Ogre::BCT_INT + uniform.rows);
        case Sampler2D: return Ogre::GCT_SAMPLER2D;
        case Sampler2DShadow: return Ogre::GCT_SAMPLER2DSHADOW;
        default: return Ogre::GCT_SAMPLERCUBE;
    }
}

}  // namespace

class Shader::Attach final : public Ogre::ParamCommand {
public:
    std::string doGet(const void* shader) const override { return static_cast<const Shader*>(shader)->_attached; }
    void doSet(void* shader, const std::string& names) override {
        static_cast<Shader*>(shader)->_attached += names + ' ';
    }
};

class Shader::ColumnMajorMatrices final : public Ogre::ParamCommand {
public:
    std::string doGet(const void* shader) const override {
        return Ogre::StringConverter::toString(static_cast<const Shader*>(shader)->_hasColumnMajorMatrices);
    }
    void doSet(void* shader, const std::string& value) override {
        static_cast<Shader*>(shader)->_hasColumnMajorMatrices = Ogre::StringConverter::parseBool(value);
    }
};

Shader::Shader(Ogre::ResourceManager* creator, const std::string& name, Ogre::ResourceHandle handle,
               const std::string& group, bool isManual, Ogre::ManualResourceLoader* loader)
    : HighLevelGpuProgram(creator, name, handle, group, isManual, loader) {
    mSyntaxCode = kGlsl;
    if (!createParamDictionary("dailies::ogre::Shader")) return;
    static Attach attach;
    static ColumnMajorMatrices columnMajorMatrices;
    setupBaseParamDictionary();
    getParamDictionary()->addParameter({"attach", "", Ogre::PT_STRING}, &attach);
    getParamDictionary()->addParameter({"column_major_matrices", "", Ogre::PT_BOOL}, &columnMajorMatrices);
}

Shader::~Shader() {
    if (isLoaded()) unload();
}

std::string Shader::wholeText() {
    std::string text = _resolveIncludes(mSource, this, mFilename);
    for (const std::string& name : Ogre::StringUtil::split(_attached)) {
        const auto attached = Ogre::HighLevelGpuProgramManager::getSingleton().getByName(name, mGroup);
        if (!attached) continue;
        attached->prepare();
        formats::attachShader(text, _resolveIncludes(attached->getSource(), attached.get(), attached->getSourceFile()));
    }
    std::string list = appendBuiltinDefines(mPreprocessorDefines), definitions;
    for (const auto& [name, value] : parseDefines(list))
        if (*name != '\0') definitions += fmt::format("#define {} {}\n", name, value);
    return formats::withPreamble(text, definitions);
}

void Shader::loadFromSource() {
    const raster::Stage stage = mType == Ogre::GPT_VERTEX_PROGRAM ? raster::Stage::Vertex : raster::Stage::Fragment;
    raster::ShaderSource source{wholeText(), mFilename.empty() ? mName : mFilename};
    try {
        _uniforms = raster::declaredUniforms(stage, source, raster::Dialect::Desktop);
    } catch (const raster::ShaderError& error) {
        OGRE_EXCEPT(Ogre::Exception::ERR_RENDERINGAPI_ERROR, error.what());
    }
    _text = std::make_shared<const raster::ShaderSource>(std::move(source));
}

void Shader::populateParameterNames(Ogre::GpuProgramParametersSharedPtr parameters) {
    getConstantDefinitions();
    parameters->_setNamedConstants(mConstantDefs);
}

void Shader::buildConstantDefinitions() const {
    createParameterMappingStructures(true);
    for (const raster::Variable& uniform : _uniforms) {
        if (uniform.name.starts_with("gl_")) continue;
        Ogre::GpuConstantDefinition definition;
        definition.constType = constantTypeOf(uniform);
        definition.elementSize = uniform.wordsPerElement();
        definition.arraySize = uniform.count;
        size_t& size = definition.isFloat() ? mConstantDefs->floatBufferSize : mConstantDefs->intBufferSize;
        definition.physicalIndex = size;
        size += definition.elementSize * definition.arraySize;
        mConstantDefs->map.emplace(uniform.name, definition);
    }
}

}  // namespace dailies::ogre
