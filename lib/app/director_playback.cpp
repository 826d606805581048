#include "dailies/app/internal/director_playback.h"

#include <fmt/format.h>

#include <filesystem>

#include "dailies/app/world/shared/world_options.h"
#include "dailies/base/context.h"
#include "dailies/base/random_source.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/scene/camera.h"
#include "dailies/scene/director.h"
#include "dailies/scene/gl_view.h"
#include "dailies/scene/scene.h"

namespace dailies::app {
namespace {

void findCameras(cocos2d::Node& node, std::vector<cocos2d::Camera*>& found) {
    if (auto* camera = dynamic_cast<cocos2d::Camera*>(&node)) found.push_back(camera);
    for (cocos2d::Node* child : node.getChildren()) findCameras(*child, found);
}

void showOnlyCamera(cocos2d::Scene& scene, const std::string& wanted) {
    std::vector<cocos2d::Camera*> cameras;
    findCameras(scene, cameras);
    std::vector<std::string> names;
    for (cocos2d::Camera* camera : cameras) {
        const bool isDefault = camera == scene.getDefaultCamera() && camera->getName().empty();
        camera->setVisible(names.emplace_back(isDefault ? "default" : camera->getName()) == wanted);
    }
    if (std::ranges::find(names, wanted) != names.end()) return;
    std::ranges::transform(names, names.begin(), quote);
    throw InputError({}, fmt::format("there is no camera {}; the scene has {}", quote(wanted), fmt::join(names, ", ")));
}

}  // namespace

std::string nameOnSearchPath(const std::string& path) {
    const std::filesystem::path file = std::filesystem::absolute(path);
    cocos2d::FileUtils::getInstance()->addSearchPath(file.parent_path(), true);
    cocos2d::FileUtils::getInstance()->purgeCachedEntries();
    return file.filename();
}

DirectorPlayback::DirectorPlayback(const SceneOptions& options, PixelSize ownSize)
    : _background(options.background), _camera(options.camera) {
    if (options.seed) seedRandomNumbers(*options.seed);
    const PixelSize size = options.size.value_or(ownSize);
    cocos2d::Director::getInstance()->setOpenGLView(
        cocos2d::GLViewImpl::createWithRect("dailies", cocos2d::Rect(0, 0, size.width, size.height)));
    for (const std::string& folder : options.assets)
        if (std::filesystem::is_directory(folder))
            cocos2d::FileUtils::getInstance()->addSearchPath(std::filesystem::absolute(folder));
}

std::shared_ptr<const Frame> DirectorPlayback::lastFrame() const {
    return cocos2d::Director::getInstance()->getLastFrame();
}

void DirectorPlayback::step(bool /*unseen*/) {
    cocos2d::Director& director = *cocos2d::Director::getInstance();
    if (frame() == 1 && _background) {
        const auto [r, g, b, a] = *_background;
        director.setClearColor(cocos2d::Color4F(cocos2d::Color4B(r, g, b, a)));
    }
    if (frame() == 1 && service<WorldOptions>().presentation.orbit && !service<WorldOptions>().worldFound)
        throw InputError({}, "only a model or a world can take a view, up or turntable");
    if (frame() == 1 && !_camera.empty() && !service<WorldOptions>().cameraFound && director.getNextScene() != nullptr)
        showOnlyCamera(*director.getNextScene(), _camera);
    script().play(frame());
    director.mainLoop(1.0f / kFramesPerSecond);
    if (director.getOpenGLView() == nullptr)
        throw InputError({}, fmt::format("there is no frame {}: the last scene was popped", frame()));
}

}  // namespace dailies::app
