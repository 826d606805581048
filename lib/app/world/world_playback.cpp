#include "dailies/app/world/shared/world_playback.h"

#include "dailies/app/world/shared/world_options.h"
#include "dailies/base/context.h"
#include "dailies/base/shared/text.h"
#include "dailies/world/loading/model_renderer.h"
#include "dailies/world/render/render_window.h"
#include "dailies/world/scene/octree_scene_manager.h"

namespace dailies::app {
namespace {

constexpr PixelSize kDefaultWorldSize{1024, 768};

class WorldPlayback final : public Playback {
public:
    WorldPlayback(const std::string& path, PixelSize size, const WorldOptions& options)
        : _window(path, size.width, size.height) {
        const auto usual = world::isOgreFile(path) ? world::Transparency::Grouped : world::Transparency::Sorted;
        _world.setTransparency(options.transparency.value_or(usual));
        const world::LoadedFile file =
            world::loadWorldFile(path, *_world.getRootSceneNode(), options.angles, options.choices);
        if (!endsWithIgnoringCase(path, ".scene")) world::noteModelRenderer();
        world::present(_world, file, options.presentation, _window, {path});
    }

    std::shared_ptr<const Frame> lastFrame() const override { return _lastFrame; }

protected:
    // A world file's frame depends on the time alone, so those that nobody sees cost nothing.
    void step(bool unseen) override {
        if (unseen) return;
        _lastFrame = nullptr;
        _world.setTime(static_cast<double>(frame() - 1) / kFramesPerSecond);
        _window.update();
        _lastFrame = _window.getFrame();
    }

private:
    world::OctreeSceneManager _world;
    world::RenderWindow _window;
    std::shared_ptr<const Frame> _lastFrame;
};

}  // namespace

std::unique_ptr<Playback> openWorldFile(const std::string& path, const SceneOptions& options) {
    if (const InputScript script = InputScript::read(options.input); script.hasGestures() || script.namesThings())
        throw InputError({path}, "a model or a world takes no input, so its script can only wait and check");
    return std::make_unique<WorldPlayback>(path, options.size.value_or(kDefaultWorldSize), service<WorldOptions>());
}

}  // namespace dailies::app
