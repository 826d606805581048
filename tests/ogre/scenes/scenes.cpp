// Usage: ogre_scenes RENDER_SYSTEM FOLDER [SCENE [FRAMES]]
// A program that links only OGRE. It draws each scene with the render system in that plug-in, and saves
// FOLDER/SCENE.png.
#include <Ogre.h>
#include <OgreHardwareOcclusionQuery.h>
#include <OgreOverlay.h>
#include <OgreOverlayContainer.h>
#include <OgreOverlayManager.h>
#include <OgreOverlaySystem.h>
#include <OgreRectangle2D.h>
#include <OgreShaderGenerator.h>

#include <chrono>
#include <functional>
#include <iostream>
#include <utility>

#include "assets.h"

using namespace Ogre;

namespace {

/// A floor, a sun and a camera.
struct Set {
    SceneManager& scene;
    Viewport& viewport;
    Camera* camera = scene.createCamera("camera");
    Light* sun = scene.createLight("sun");
    Entity* floor = scene.createEntity("floor", "floor");

    Set(SceneManager& manager, Viewport& view) : scene(manager), viewport(view) {
        scene.setAmbientLight(ColourValue(0.3f, 0.3f, 0.3f));
        camera->setNearClipDistance(10);
        camera->setAutoAspectRatio(true);
        place(*camera, {40, 220, 420}).lookAt({0, 30, 0}, Node::TS_WORLD);
        viewport.setCamera(camera);
        viewport.setBackgroundColour(ColourValue(0.2f, 0.3f, 0.5f));
        sun->setType(Light::LT_DIRECTIONAL);
        sun->setSpecularColour(ColourValue::White);
        place(*sun, Vector3::ZERO).setDirection(-1, -2, -0.7f);
        floor->setMaterialName("floor");
        floor->setCastShadows(false);
        place(*floor, Vector3::ZERO);
    }

    SceneNode& place(MovableObject& object, const Vector3& position) {
        SceneNode& node = *scene.getRootSceneNode()->createChildSceneNode(position);
        node.attachObject(&object);
        return node;
    }

    /// A row of balls, one of each material.
    void addBalls(const StringVector& materials) {
        Real x = -55 * Real(materials.size() - 1);
        for (const String& material : materials) {
            Entity* const ball = scene.createEntity(material, SceneManager::PT_SPHERE);
            ball->setMaterialName(material);
            place(*ball, {std::exchange(x, x + 110), 55, 0});
        }
    }

    void addWorms(int side) {
        for (int i = 0; i < side * side; ++i) {
            Entity* const worm = scene.createEntity("worm");
            AnimationState* const bend = worm->getAnimationState("bend");
            bend->setEnabled(true);
            bend->setTimePosition(0.13f * Real(i));
            const int row = i / side, column = i % side;
            place(*worm, (Vector3(Real(column), 0, Real(row)) + Vector3(0.5f, 0, 0.5f)) * 400 / Real(side) -
                             Vector3(200, 0, 200))
                .setScale(Vector3(std::min(1.0f, 5 / Real(side))));
        }
    }

    void addLamps() {
        sun->setDiffuseColour(0.3f, 0.3f, 0.3f);
        Light* const bulb = scene.createLight("bulb");
        bulb->setDiffuseColour(1, 0.7f, 0.3f);
        bulb->setAttenuation(2000, 0.5f, 0.002f, 0.00001f);
        place(*bulb, {-150, 160, 120});
        Light* const spot = scene.createLight("spot");
        spot->setType(Light::LT_SPOTLIGHT);
        spot->setDiffuseColour(0.3f, 0.6f, 1);
        spot->setSpotlightRange(Degree(30), Degree(60), 4);
        place(*spot, {160, 310, 140}).lookAt(Vector3::ZERO, Node::TS_WORLD);
    }

    void castShadows(ShadowTechnique technique, int side = 3) {
        scene.setShadowTechnique(technique);
        scene.setShadowFarDistance(900);
        addWorms(side);
    }
};

MaterialPtr materialWith(const String& name, const String& texture) {
    MaterialPtr material = MaterialManager::getSingleton().create(name, RGN_DEFAULT);
    material->getTechnique(0)->getPass(0)->createTextureUnitState(texture);
    return material;
}

void addShapes(Set& set) {
    ManualObject* const shapes = set.scene.createManualObject("shapes");
    using enum RenderOperation::OperationType;
    Real x = -200;
    for (const auto type : {OT_TRIANGLE_STRIP, OT_TRIANGLE_FAN, OT_LINE_STRIP, OT_POINT_LIST}) {
        shapes->begin(type == OT_POINT_LIST ? "sprite_points" : "tracked", type);
        for (const Vector2 corner : {Vector2(0, 0), Vector2(1, 0), Vector2(0, 1), Vector2(1, 1.4f)}) {
            shapes->position(x + 80 * corner.x, 20 + 80 * corner.y, 0);
            shapes->normal(0, 0.6f * corner.x, 0.8f);
            shapes->colour(corner.x, corner.y / 1.4f, 1);
        }
        shapes->end();
        x += 100;
    }
    set.place(*shapes, Vector3::ZERO);
}

void addMirror(Set& set) {
    set.addBalls({"red", "layers"});
    Camera* const camera = set.scene.createCamera("reflected");
    camera->setNearClipDistance(10);
    set.camera->getParentSceneNode()->attachObject(camera);
    camera->enableReflection(Plane(Vector3::UNIT_Y, 0));
    camera->enableCustomNearClipPlane(Plane(Vector3::UNIT_Y, 0));
    const TexturePtr picture = TextureManager::getSingleton().createManual("mirror", RGN_DEFAULT, TEX_TYPE_2D, 512, 512,
                                                                           0, PF_BYTE_RGB, TU_RENDERTARGET);
    Viewport* const view = picture->getBuffer()->getRenderTarget()->addViewport(camera);
    view->setBackgroundColour(ColourValue(0.5f, 0.6f, 0.7f));
    view->setVisibilityMask(1);
    set.floor->setVisibilityFlags(2);
    const MaterialPtr material = materialWith("mirror", "mirror");
    material->getTechnique(0)->getPass(0)->getTextureUnitState(0)->setProjectiveTexturing(true, set.camera);
    set.floor->setMaterial(material);
}

void addParticles(Set& set) {
    BillboardSet* const boards = set.scene.createBillboardSet("boards");
    boards->setMaterialName("spark");
    for (const Real x : {-150.0f, -100.0f, 140.0f}) boards->createBillboard({x, 80, x / 2});
    set.place(*boards, Vector3::ZERO);
    ParticleSystem* const fountain = set.scene.createParticleSystem("fountain");
    fountain->setMaterialName("spark");
    fountain->setDefaultDimensions(20, 20);
    ParticleEmitter* const emitter = fountain->addEmitter("Point");
    emitter->setDirection({0.3f, 1, 0});
    emitter->setParticleVelocity(60);
    set.place(*fountain, Vector3::ZERO);
    fountain->fastForward(2);
    fountain->setSpeedFactor(0);
}

void addOverlay(Set& set) {
    set.scene.addRenderQueueListener(OverlaySystem::getSingletonPtr());
    auto* const panel =
        static_cast<OverlayContainer*>(OverlayManager::getSingleton().createOverlayElement("Panel", "panel"));
    panel->setPosition(0.1f, 0.1f);
    panel->setDimensions(0.4f, 0.3f);
    panel->setMaterialName("spark");
    Overlay* const overlay = OverlayManager::getSingleton().create("hud");
    overlay->add2D(panel);
    overlay->show();
}

void generateShaders(Set& set) {
    set.addLamps();
    set.addBalls({"red", "holes", "glass"});
    RTShader::ShaderGenerator::initialize();
    auto& generator = RTShader::ShaderGenerator::getSingleton();
    generator.addSceneManager(&set.scene);
    const String& scheme = RTShader::ShaderGenerator::DEFAULT_SCHEME_NAME;
    for (const char* name : {"floor", "red", "holes", "glass"})
        generator.createShaderBasedTechnique(*MaterialManager::getSingleton().getByName(name),
                                             MaterialManager::DEFAULT_SCHEME_NAME, scheme);
    set.viewport.setMaterialScheme(scheme);
}

/// Cuts the balls with a plane, and colours the next frame's sky by how many of their fragments showed.
class Prober final : public RenderQueueListener, public RenderObjectListener {
public:
    explicit Prober(Set& set) : _set(set) {}

private:
    static RenderSystem& system() { return *Root::getSingleton().getRenderSystem(); }

    void renderQueueStarted(uint8 group, const String& /*invocation*/, bool& /*skips*/) override {
        if (group == RENDER_QUEUE_6) _query->beginOcclusionQuery();
    }
    void notifyRenderSingleObject(Renderable* /*renderable*/, const Pass* pass, const AutoParamDataSource* /*source*/,
                                  const LightList* /*lights*/, bool /*suppressesStateChanges*/) override {
        const bool isBall = pass->getParent()->getParent()->getName() != "floor";
        system().setClipPlanes(isBall ? PlaneList{Plane({0.3f, -1, 0}, {0, 70, 0})} : PlaneList{});
    }
    void renderQueueEnded(uint8 group, const String& /*invocation*/, bool& /*repeats*/) override {
        if (group != RENDER_QUEUE_6) return;
        system().setClipPlanes({});
        _query->endOcclusionQuery();
        unsigned count = 0;
        _query->pullOcclusionQuery(&count);
        _set.viewport.setBackgroundColour(ColourValue(Real(count) / 40000, 0, 0));
    }

    Set& _set;
    HardwareOcclusionQuery* _query = system().createHardwareOcclusionQuery();
};

void probe(Set& set) {
    set.addBalls({"red", "banded"});
    for (const char* ball : {"red", "banded"}) set.scene.getEntity(ball)->setRenderQueueGroup(RENDER_QUEUE_6);
    set.scene.getEntity("banded")->setMaterialName("layers");
    static Prober prober(set);
    set.scene.addRenderQueueListener(&prober);
    set.scene.addRenderObjectListener(&prober);
}

/// The nearer pane is in an earlier queue group, so the further one is blended over it.
void addMisorderedGlass(Set& set) {
    for (const auto& [name, z, group] :
         {std::tuple("near", 120.0f, RENDER_QUEUE_MAIN), std::tuple("far", 0.0f, RENDER_QUEUE_6)}) {
        Entity* const pane = set.scene.createEntity(name, SceneManager::PT_PLANE);
        const MaterialPtr glass = MaterialManager::getSingleton().getByName("glass")->clone(String("glass/") + name);
        glass->setDiffuse(z / 120, 0.5f, 1 - z / 120, 0.5f);
        pane->setMaterial(glass);
        pane->setRenderQueueGroup(group);
        set.place(*pane, {0, 100, z});
    }
}

// Each runs once in a process, in this order. Those that leave something behind come last.
const std::vector<std::pair<String, std::function<void(Set&)>>> kScenes{
    {"lights",
     [](Set& set) {
         set.addLamps(), set.addBalls({"red", "flat", "glass", "holes"});
     }},
    {"layers",
     [](Set& set) {
         set.addBalls({"layers", "sphere_map", "planar_map"});
     }},
    {"shapes", addShapes},
    {"fog",
     [](Set& set) {
         set.scene.setFog(FOG_EXP2, ColourValue::White, 0.0015f), set.addBalls({"red", "mirror_ball"});
     }},
    {"cubes",
     [](Set& set) {
         set.addLamps(), set.scene.setSkyBox(true, "sky", 3000), set.addBalls({"mirror_ball", "normal_ball"});
     }},
    {"programs",
     [](Set& set) {
         set.addBalls({"banded", "old_style", "unbound"});
     }},
    {"particles", addParticles},
    {"glass", addMisorderedGlass},
    {"stencil_modulative", [](Set& set) { set.castShadows(SHADOWTYPE_STENCIL_MODULATIVE); }},
    {"stencil_additive", [](Set& set) { set.addLamps(), set.castShadows(SHADOWTYPE_STENCIL_ADDITIVE); }},
    {"texture_modulative", [](Set& set) { set.castShadows(SHADOWTYPE_TEXTURE_MODULATIVE); }},
    {"texture_additive", [](Set& set) { set.castShadows(SHADOWTYPE_TEXTURE_ADDITIVE); }},
    {"crowd", [](Set& set) { set.castShadows(SHADOWTYPE_TEXTURE_MODULATIVE, 14); }},
    {"probe", probe},
    {"overlay", addOverlay},
    {"compositor",
     [](Set& set) {
         set.addBalls({"red", "glass"});
         CompositorManager::getSingleton().addCompositor(&set.viewport, "invert")->setEnabled(true);
     }},
    {"mirror", addMirror},
    {"generated", generateShaders},
};

void loadResources(Root& root) {
    ResourceGroupManager& resources = ResourceGroupManager::getSingleton();
    for (const char* folder : {"/ShadowVolume", "/RTShaderLib/GLSL"})
        resources.addResourceLocation(OGRE_MEDIA_FOLDER + String(folder), "FileSystem", RGN_INTERNAL);
    resources.addResourceLocation(SCENES_MEDIA_FOLDER, "FileSystem");
    makeTextures();
    resources.initialiseAllResourceGroups();
    makeMeshes(*root.createSceneManager());
}

/// Reads every frame back, so that it is really drawn. Gives the milliseconds for each.
double draw(Root& root, RenderWindow& window, SceneManager& scene, int frames) {
    Image picture(PF_BYTE_RGBA, window.getWidth(), window.getHeight());
    const auto start = std::chrono::steady_clock::now();
    for (int frame = 0; frame < frames; ++frame) {
        for (const auto& [name, object] : scene.getMovableObjects("Entity"))
            if (auto* const entity = static_cast<Entity*>(object); entity->hasSkeleton())
                entity->getAnimationState("bend")->addTime(1.0f / 60);
        root.renderOneFrame(1.0f / 60);
        window.copyContentsToMemory(Box(0, 0, window.getWidth(), window.getHeight()), picture.getPixelBox());
    }
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() / frames;
}

void run(const StringVector& arguments) {
    LogManager logs;
    logs.createLog("", true, /*debuggerOutput=*/true, /*suppressFileOutput=*/true)->setLogDetail(LL_LOW);
    Root root("", "", "");
    for (const char* plugin : {"/Codec_STBI", "/Plugin_ParticleFX"})
        root.loadPlugin(OGRE_PLUGIN_FOLDER + String(plugin));
    root.loadPlugin(arguments.at(1));
    root.setRenderSystem(root.getRenderSystemByName("OpenGL Rendering Subsystem"));
    root.initialise(false);
    const OverlaySystem overlays;
    const int frames = arguments.size() > 4 ? std::stoi(arguments[4]) : 2;
    RenderWindow& window = *root.createRenderWindow("scenes", frames > 2 ? 1920 : 640, frames > 2 ? 1080 : 480, false);
    loadResources(root);

    for (const auto& [name, build] : kScenes) {
        if (arguments.size() > 3 && arguments[3] != name) continue;
        Set set(*root.createSceneManager(), *window.addViewport(nullptr));
        build(set);
        draw(root, window, set.scene, 1);
        std::cout << name << ' ' << draw(root, window, set.scene, frames - 1) << " ms\n";
        window.writeContentsToFile(arguments.at(2) + '/' + name + ".png");
        window.removeAllViewports();
        set.scene.setShadowTechnique(SHADOWTYPE_NONE);
    }
    RTShader::ShaderGenerator::destroy();
}

}  // namespace

int main(int count, char** words) {
    try {
        run({words, words + count});
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
