// A Cocos Studio file by itself.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "dailies/app/internal/director_playback.h"
#include "dailies/app/studio/shared/project.h"
#include "dailies/base/shared/files.h"
#include "dailies/formats/image/decode.h"
#include "dailies/render/conversions.h"
#include "dailies/scene/director.h"
#include "dailies/scene/scene.h"
#include "dailies/studio/file/shared/studio_file.h"
#include "dailies/ui/helper.h"

namespace dailies::app {
namespace {

/// The editor's scenes and layers have a size. Its nodes and skeletons have none, and lie around their origin.
std::optional<PixelSize> canvasOf(const studio::StudioFile& file) {
    const cocos2d::Size stored = file.canvasSize();
    const PixelSize size{truncated(std::ceil(stored.width)), truncated(std::ceil(stored.height))};
    if (size.width <= 0 || size.height <= 0) return std::nullopt;
    formats::checkImageSize(size.width, size.height, file.name());
    return size;
}

class StudioPlayback : public DirectorPlayback {
public:
    StudioPlayback(const std::string& path, const SceneOptions& options, const std::optional<PixelSize>& canvas)
        : DirectorPlayback(options, canvas.value_or(kDefaultViewSize)) {
        const studio::StudioFile file = readStudioFile(nameOnSearchPath(path));
        searchAround(path);
        auto* scene = cocos2d::Scene::create();
        cocos2d::Node* root = buildProject(file, UnknownClasses::AsInTheEditor, nullptr);
        if (!root) throw InputError({path}, "the reader of its root's class made no node");
        scene->addChild(root);
        if (!canvas) {
            root->setPosition(scene->getContentSize() / 2);
        } else if (options.size) {
            root->setContentSize(scene->getContentSize());
            cocos2d::ui::Helper::doLayout(root);
        }

        cocostudio::timeline::ActionTimeline* action = file.createTimeline();
        root->runAction(action);
        if (!options.animation.empty()) {
            playAnimation(*action, options.animation, true);
        } else if (action->getDuration() > 0) {
            _stillAdvice =
                fmt::format("{}: nothing moves without --animation, which takes {}", path, animationNames(*action));
        }
        cocos2d::Director::getInstance()->runWithScene(scene);
    }

    std::string advice() const override { return frame() > 1 ? _stillAdvice : ""; }

private:
    std::string _stillAdvice;
};

}  // namespace

std::unique_ptr<Playback> openStudioFile(const std::string& path, const SceneOptions& options) {
    return std::make_unique<StudioPlayback>(path, options, canvasOf({readFile(path, limits::kDocumentBytes), path}));
}

}  // namespace dailies::app
