// The part of the RenderSystem that starts and ends it, and says what it can do.
#include <OgreResourceGroupManager.h>
#include <OgreRoot.h>

#include "dailies/formats/ogre/shared/glsl_text.h"
#include "refusal.h"
#include "render_system.h"
#include "targets.h"

namespace dailies::ogre {

RenderSystem::RenderSystem() {
    initConfigOptions();
    const auto offer = [&](const std::string& name, const std::string& value) {
        Ogre::ConfigOption& option = mOptions[name];
        option.name = name;
        option.currentValue = value;
        option.possibleValues = {value};
        option.immutable = false;
    };
    offer("Video Mode", "800 x 600");
    offer("Full Screen", "No");
    offer("FSAA", "0");
    offer("sRGB Gamma Conversion", "No");
    initFixedFunctionParams();
    mFixedFunctionParams->setTransposeMatrices(false);
    // OGRE leaves these two places for the fog.
    mFixedFunctionParams->setAutoConstant(18, Ogre::GpuProgramParameters::ACT_FOG_PARAMS);
    mFixedFunctionParams->setAutoConstant(19, Ogre::GpuProgramParameters::ACT_FOG_COLOUR);
    mNativeShadingLanguageVersion = formats::kOgreGlslVersion;
    mDriverVersion.major = 3;
}

RenderSystem::~RenderSystem() { shutdown(); }

/// Programs ask for OGRE's own OpenGL system by this name.
const std::string& RenderSystem::getName() const {
    static const std::string kName = "OpenGL Rendering Subsystem";
    return kName;
}

/// Takes any option, as programs set those of the system that this one stands for.
void RenderSystem::setConfigOption(const std::string& name, const std::string& value) {
    mOptions[name].name = name;
    mOptions[name].currentValue = value;
}

Ogre::RenderSystemCapabilities* RenderSystem::createRenderSystemCapabilities() const {
    auto* const capabilities = new Ogre::RenderSystemCapabilities;
    capabilities->setRenderSystemName(getName());
    capabilities->setDeviceName("dailies");
    capabilities->setDriverVersion(mDriverVersion);
    for (const Ogre::CapabilitiesCategory category : {Ogre::CAPS_CATEGORY_GL, Ogre::CAPS_CATEGORY_COMMON_2})
        capabilities->setCategoryRelevant(category, true);
    for (const Ogre::Capabilities capability : {Ogre::RSC_FIXED_FUNCTION,
                                                Ogre::RSC_DOT3,
                                                Ogre::RSC_WIDE_LINES,
                                                Ogre::RSC_HWSTENCIL,
                                                Ogre::RSC_TWO_SIDED_STENCIL,
                                                Ogre::RSC_STENCIL_WRAP,
                                                Ogre::RSC_32BIT_INDEX,
                                                Ogre::RSC_VERTEX_PROGRAM,
                                                Ogre::RSC_FRAGMENT_PROGRAM,
                                                Ogre::RSC_SCISSOR_TEST,
                                                Ogre::RSC_HWOCCLUSION,
                                                Ogre::RSC_USER_CLIP_PLANES,
                                                Ogre::RSC_VERTEX_FORMAT_UBYTE4,
                                                Ogre::RSC_INFINITE_FAR_PLANE,
                                                Ogre::RSC_HWRENDER_TO_TEXTURE,
                                                Ogre::RSC_NON_POWER_OF_2_TEXTURES,
                                                Ogre::RSC_POINT_SPRITES,
                                                Ogre::RSC_VERTEX_TEXTURE_FETCH,
                                                Ogre::RSC_ADVANCED_BLEND_OPERATIONS,
                                                Ogre::RSC_TEXTURE_1D,
                                                Ogre::RSC_MAPBUFFER})
        capabilities->setCapability(capability);
    for (const char* profile : {"glsl", "glsl110", "glsl120", "glsl130", "glsl140", "glsl150", "glsl330"})
        capabilities->addShaderProfile(profile);
    capabilities->setNumTextureUnits(kTextureUnitCount);
    capabilities->setNumVertexTextureUnits(kTextureUnitCount);
    capabilities->setVertexTextureUnitsShared(true);
    capabilities->setNumVertexAttributes(raster::kMaxAttributeSlots);
    capabilities->setVertexProgramConstantFloatCount(raster::kMaxUniformVectors);
    capabilities->setFragmentProgramConstantFloatCount(raster::kMaxUniformVectors);
    capabilities->setStencilBufferBitDepth(8);
    capabilities->setNumMultiRenderTargets(1);
    capabilities->setMaxPointSize(255);
    capabilities->setNonPOW2TexturesLimited(false);
    return capabilities;
}

void RenderSystem::_initialise() {
    Ogre::RenderSystem::_initialise();
    if (!_textures) _textures = std::make_unique<TextureManager>(_stage);
    mTextureManager = _textures.get();
}

void RenderSystem::initialiseFromRenderSystemCapabilities(Ogre::RenderSystemCapabilities* /*capabilities*/,
                                                          Ogre::RenderTarget* /*primary*/) {
    _buffers = std::make_unique<BufferManager>();
    _programs = std::make_unique<Ogre::GpuProgramManager>();
    Ogre::ResourceGroupManager::getSingleton()._registerResourceManager(_programs->getResourceType(), _programs.get());
    Ogre::HighLevelGpuProgramManager::getSingleton().addFactory(&_shaderFactory);
}

void RenderSystem::shutdown() {
    edit() = {};
    Ogre::RenderSystem::shutdown();
    if (_programs) {
        if (auto* const shaders = Ogre::HighLevelGpuProgramManager::getSingletonPtr())
            shaders->removeFactory(&_shaderFactory);
        Ogre::ResourceGroupManager::getSingleton()._unregisterResourceManager(_programs->getResourceType());
    }
    _programs.reset();
    _buffers.reset();
    _textures.reset();
    mTextureManager = nullptr;
}

Ogre::RenderWindow* RenderSystem::_createRenderWindow(const std::string& name, unsigned width, unsigned height,
                                                      bool fullScreen, const Ogre::NameValuePairList* options) {
    Ogre::RenderSystem::_createRenderWindow(name, width, height, fullScreen, options);
    Window::Observer observer;
    if (!_stage.hasScreen()) {
        if (const auto size = _harness.windowSize()) std::tie(width, height) = std::pair(size->width, size->height);
        observer.onDrawn = [this] { _harness.noteDrawn(); };
        observer.onSwap = [this] {
            _isPassBegun = false;
            _harness.present(_stage.finishFrame());
        };
    }
    auto window = std::make_unique<Window>(_stage, std::move(observer));
    window->create(name, width, height, fullScreen, options);
    attachRenderTarget(*window);
    if (!_buffers) {
        if (!mRealCapabilities) mRealCapabilities = createRenderSystemCapabilities();
        if (!mUseCustomCapabilities) mCurrentCapabilities = mRealCapabilities;
        fireEvent("RenderSystemCapabilitiesCreated");
        initialiseFromRenderSystemCapabilities(mCurrentCapabilities, window.get());
    }
    return window.release();
}

Ogre::MultiRenderTarget* RenderSystem::createMultiRenderTarget(const std::string& name) {
    refuse("multiple render targets, such as \"" + name + '"');
}

Ogre::HardwareOcclusionQuery* RenderSystem::createHardwareOcclusionQuery() {
    return mHwOcclusionQueries.emplace_back(new OcclusionQuery(_runningQuery));
}

}  // namespace dailies::ogre
