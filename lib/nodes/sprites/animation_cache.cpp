#include "dailies/nodes/sprites/animation_cache.h"

#include <fmt/format.h>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/text.h"
#include "dailies/nodes/sprites/sprite_frame_cache.h"
#include "dailies/nodes/support/shared/plist_fields.h"

namespace cocos2d {
namespace {

using dailies::PlistFields;

void addNamedFrame(Vector<AnimationFrame*>& frames, const std::string& plist, const std::string& name, float delayUnits,
                   const ValueMap& userInfo) {
    if (SpriteFrame* frame = SpriteFrameCache::getInstance()->getSpriteFrameByName(name))
        frames.pushBack(AnimationFrame::create(frame, delayUnits, userInfo));
    else
        dailies::service<dailies::Problems>().notice({plist}, "no loaded sheet has the frame " + dailies::quote(name));
}

/// Null if none of its frames is known.
Animation* readPlainAnimation(const PlistFields& fields) {
    Vector<AnimationFrame*> frames;
    for (const Value& name : fields.array("frames")) addNamedFrame(frames, fields.file(), name.asString(), 1, {});
    return frames.empty() ? nullptr : Animation::create(frames, fields.number("delay"));
}

Animation* readTimedAnimation(const PlistFields& fields) {
    Vector<AnimationFrame*> frames;
    for (const Value& element : fields.array("frames")) {
        const PlistFields frame = fields.dictionary("frames", element);
        addNamedFrame(frames, fields.file(), frame.text("spriteframe"), frame.number("delayUnits"),
                      frame.dictionary("notification").values());
    }
    Animation* animation = Animation::create(frames, fields.number("delayPerUnit"), fields.integer("loops", 1));
    animation->setRestoreOriginalFrame(fields.flag("restoreOriginalFrame"));
    return animation;
}

}  // namespace

AnimationCache* AnimationCache::getInstance() { return &dailies::service<AnimationCache>(); }

void AnimationCache::destroyInstance() { dailies::Context::current().drop<AnimationCache>(); }

Animation* AnimationCache::getAnimation(const std::string& name) {
    const auto found = _animations.find(name);
    return found == _animations.end() ? nullptr : found->second.get();
}

void AnimationCache::addAnimationsWithFile(const std::string& plist) {
    dailies::attempt([&] { addAnimationsWithDictionary(dailies::loadPlist(plist), plist); });
}

void AnimationCache::addAnimationsWithDictionary(const ValueMap& dictionary, const std::string& plist) {
    dailies::attempt([&] {
        const PlistFields root(dictionary, plist);
        if (!root.has("animations")) throw dailies::InputError({plist}, "it has no \"animations\"");
        const PlistFields properties = root.dictionary("properties"), animations = root.dictionary("animations");
        const int format = properties.integer("format", 1);
        if (format != 1 && format != 2)
            throw properties.error("format",
                                   fmt::format("animation format {} is unknown; 1 and 2 are supported", format));

        for (const Value& sheet : properties.array("spritesheets"))
            SpriteFrameCache::getInstance()->addSpriteFramesWithFile(dailies::besideAsset(plist, sheet.asString()));
        const auto read = format == 1 ? readPlainAnimation : readTimedAnimation;
        for (const std::string& name : animations.keys())
            if (Animation* animation = read(animations.dictionary(name))) addAnimation(animation, name);
    });
}

void AnimationCache::addAnimation(Animation* animation, const std::string& name) { _animations[name] = animation; }

void AnimationCache::removeAnimation(const std::string& name) { _animations.erase(name); }

}  // namespace cocos2d
