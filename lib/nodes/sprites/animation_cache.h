// Animations by name, from property lists or from the game.
#pragma once

#include <map>
#include <string>

#include "dailies/nodes/sprites/animation.h"

namespace cocos2d {

class AnimationCache : public Ref {
public:
    static AnimationCache* getInstance();
    static AnimationCache* sharedAnimationCache() { return getInstance(); }
    static void destroyInstance();
    static void purgeSharedAnimationCache() { destroyInstance(); }
    bool init() { return true; }

    void addAnimation(Animation* animation, const std::string& name);
    void removeAnimation(const std::string& name);
    void removeAnimationByName(const std::string& name) { removeAnimation(name); }
    /// Null if there is none.
    Animation* getAnimation(const std::string& name);
    Animation* animationByName(const std::string& name) { return getAnimation(name); }

    /// Reads formats 1 and 2, and loads the sheets that the file lists. Frames that are in no loaded
    /// sheet are left out, with a notice.
    void addAnimationsWithFile(const std::string& plist);
    void addAnimationsWithDictionary(const ValueMap& dictionary, const std::string& plist);

private:
    std::map<std::string, RefPtr<Animation>> _animations;
};

}  // namespace cocos2d
