#include "dailies/nodes/models/animation_3d.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/formats/model/model.h"

namespace cocos2d {
namespace {

using dailies::formats::ModelAnimation;

const ModelAnimation& clipNamed(const std::vector<ModelAnimation>& clips, const std::string& name,
                                const std::string& path) {
    if (clips.empty()) throw dailies::InputError({path}, "it has no animation");
    const auto found = name.empty() ? clips.begin() : std::ranges::find(clips, name, &ModelAnimation::name);
    if (found != clips.end()) return *found;
    std::vector<std::string_view> names(clips.size());
    std::ranges::transform(clips, names.begin(), &ModelAnimation::name);
    throw dailies::InputError(
        {path}, fmt::format("it has no animation {}{}", dailies::quote(name), dailies::didYouMean(name, names)));
}

}  // namespace

Animation3D* Animation3D::create(const std::string& file, const std::string& name) {
    std::string key;
    if (!dailies::attempt([&] { key = dailies::findAsset(file) + '#' + name; })) return nullptr;
    if (Animation3D* cached = Animation3DCache::getInstance()->getAnimation(key)) return cached;
    const auto animation = dailies::newRef<Animation3D>();
    if (!animation->initWithFile(file, name)) return nullptr;
    Animation3DCache::getInstance()->addAnimation(key, animation);
    animation->retain();
    return dailies::autoreleasedIf(true, animation.get());
}

bool Animation3D::initWithFile(const std::string& file, const std::string& name) {
    using enum dailies::formats::AnimationChannel::Property;
    return dailies::attempt([&] {
        const std::string path = dailies::findAsset(file);
        const auto clips = Animation3DCache::getInstance()->clipsOf(path);
        const ModelAnimation& clip = clipNamed(clips->animations, name, path);
        _boneCurves.clear();
        _curves.clear();
        _clips = clips;
        _duration = clip.duration;
        for (const dailies::formats::AnimationChannel& channel : clip.channels) {
            const std::string& target = clips->nodes[channel.node].name;
            Curve& curve = *(_boneCurves[target] = &_curves[target]);
            (channel.property == Translation ? curve.translateCurve
             : channel.property == Rotation  ? curve.rotCurve
                                             : curve.scaleCurve) = &channel;
        }
    });
}

Animation3D::Curve* Animation3D::getBoneCurveByName(const std::string& name) const {
    const auto found = _boneCurves.find(name);
    return found != _boneCurves.end() ? found->second : nullptr;
}

Animation3DCache* Animation3DCache::getInstance() { return &dailies::service<Animation3DCache>(); }

void Animation3DCache::destroyInstance() { dailies::Context::current().drop<Animation3DCache>(); }

Animation3D* Animation3DCache::getAnimation(const std::string& key) {
    const auto found = _animations.find(key);
    return found != _animations.end() ? found->second.get() : nullptr;
}

void Animation3DCache::removeUnusedAnimation() {
    std::erase_if(_animations,
                  [](const auto& entry) { return !entry.second || entry.second->getReferenceCount() == 1; });
}

std::shared_ptr<const dailies::formats::Model> Animation3DCache::clipsOf(const std::string& path) {
    if (auto known = _files[path].lock()) return known;
    if (!dailies::endsWithIgnoringCase(path, ".c3b") && !dailies::endsWithIgnoringCase(path, ".c3t"))
        throw dailies::InputError({path}, "Animation3D reads only .c3b and .c3t files");
    auto clips =
        std::make_shared<const dailies::formats::Model>(readModel(path, dailies::formats::ModelReading::Animations));
    _files[path] = clips;
    return clips;
}

}  // namespace cocos2d
