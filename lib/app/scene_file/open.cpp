// Running a scene file: its settings, its scene and its timeline.
#include "dailies/app/input_script.h"
#include "dailies/app/internal/director_playback.h"
#include "dailies/app/scene_file.h"
#include "dailies/app/scene_file/internal/settings.h"
#include "dailies/app/scene_file/internal/step.h"
#include "dailies/app/scene_file/shared/loader.h"
#include "dailies/app/script/shared/gestures.h"
#include "dailies/base/context.h"
#include "dailies/scene/director.h"

namespace dailies::app {
namespace {

class SceneFilePlayback : public DirectorPlayback {
public:
    SceneFilePlayback(const Field& root, const SceneOptions& options) : DirectorPlayback(options, viewSizeOf(root)) {
        applySettings(root, options);
        setOwnSamples(samplesOf(root));
        cocos2d::Director::getInstance()->runWithScene(service<Loader>().buildScene(root));
        if (const std::optional<Field> timeline = root.find("timeline"))
            for (const Field& entry : timeline->elements()) schedule(entry);
    }

private:
    void schedule(const Field& entry) {
        const auto isAsked = [&](const Gesture& gesture) { return entry.find(gesture.key).has_value(); };
        if (std::ranges::any_of(gestures(), isAsked)) return _timeline.addToTimeline(entry);
        std::function<void()> change = readStep(entry);
        _timeline.addToTimeline(frameOf(entry), std::move(change));
    }

    void step(bool unseen) override {
        _timeline.play(frame());
        _timeline.finish(frame());
        DirectorPlayback::step(unseen);
    }

    InputScript _timeline;
};

}  // namespace

std::unique_ptr<Playback> openSceneFile(const std::string& path, const SceneOptions& options) {
    return std::make_unique<SceneFilePlayback>(service<Loader>().open(path), options);
}

cocos2d::Scene* loadScene(const std::string& path) {
    Loader& loader = service<Loader>();
    return loader.buildScene(loader.open(path));
}

}  // namespace dailies::app
