// What `dailies render` and `dailies bench` do for a DotScene, done by OGRE with its OpenGL render system and its
// octree.
//
// Usage: world_peer SCENE RESOURCES_CFG OUT_PNG [FRAMES]
// It draws at 1920x1080 through the scene's first camera. With FRAMES, it also prints the median milliseconds of that
// many more frames, each finished but not read back.
#include <GL/gl.h>
#include <Ogre.h>
#include <OgreCodec.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <vector>

namespace {

using namespace Ogre;

constexpr uint32_t kWidth = 1920, kHeight = 1080;

void addResources(const std::filesystem::path& list, const std::filesystem::path& scene) {
    ResourceGroupManager& resources = ResourceGroupManager::getSingleton();
    ConfigFile config;
    config.load(list);
    for (const auto& [section, locations] : config.getSettingsBySection())
        for (const auto& [kind, path] : locations) resources.addResourceLocation(list.parent_path() / path, kind);
    resources.addResourceLocation(scene.parent_path(), "FileSystem");
    resources.initialiseAllResourceGroups();
}

double medianFrameMs(Root& root, int frames) {
    using Clock = std::chrono::steady_clock;
    std::vector<double> times;
    for (int frame = 0; frame < frames; ++frame) {
        const auto start = Clock::now();
        root.renderOneFrame();
        glFinish();
        times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
    std::ranges::sort(times);
    return times.at(times.size() / 2);
}

[[noreturn]] void run(const StringVector& arguments) {
    LogManager logs;
    logs.createLog("", true, /*debuggerOutput=*/false, /*suppressFileOutput=*/true);
    Root root("", "", "");
    for (const char* plugin : {"/RenderSystem_GL", "/Codec_STBI", "/Plugin_OctreeSceneManager", "/Plugin_DotScene"})
        root.loadPlugin(OGRE_PLUGIN_FOLDER + String(plugin));
    root.setRenderSystem(root.getRenderSystemByName("OpenGL Rendering Subsystem"));
    root.initialise(false);
    // A texture is the quickest target, as nothing is sent to the X server.
    root.createRenderWindow("peer", 1, 1, false)->setAutoUpdated(false);
    const std::filesystem::path file = std::filesystem::absolute(arguments.at(1));
    addResources(std::filesystem::absolute(arguments.at(2)), file);

    SceneManager& scene = *root.createSceneManager("OctreeSceneManager");
    Codec::getCodec("scene")->decode(Root::openFileStream(file), Any(scene.getRootSceneNode()));
    const TexturePtr texture = TextureManager::getSingleton().createManual("picture", RGN_DEFAULT, TEX_TYPE_2D, kWidth,
                                                                           kHeight, 0, PF_BYTE_RGB, TU_RENDERTARGET);
    RenderTarget& target = *texture->getBuffer()->getRenderTarget();
    Camera* camera = scene.getCameras().begin()->second;
    camera->setAutoAspectRatio(true);
    target.addViewport(camera);
    root.renderOneFrame();
    target.writeContentsToFile(arguments.at(3));
    if (arguments.size() > 4) std::cout << medianFrameMs(root, std::stoi(arguments[4])) << std::endl;
    std::_Exit(0);  // Taking a large scene apart is no part of the job.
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
