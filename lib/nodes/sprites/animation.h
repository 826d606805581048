// A sequence of sprite frames with their timing. `Animate` plays one.
#pragma once

#include <string>

#include "dailies/base/value.h"
#include "dailies/base/vector.h"
#include "dailies/nodes/sprites/sprite_frame.h"

namespace cocos2d {

class Node;

/// The custom event that is sent when a frame that has user info is shown.
inline constexpr const char* AnimationFrameDisplayedNotification = "CCAnimationFrameDisplayedNotification";

class AnimationFrame : public Ref, public Clonable {
public:
    /// The user data of AnimationFrameDisplayedNotification.
    struct DisplayedEventInfo {
        Node* target;
        const ValueMap* userInfo;
    };

    static AnimationFrame* create(SpriteFrame* spriteFrame, float delayUnits, const ValueMap& userInfo);
    bool initWithSpriteFrame(SpriteFrame* spriteFrame, float delayUnits, const ValueMap& userInfo);
    AnimationFrame* clone() const override { return create(_spriteFrame, _delayUnits, _userInfo); }

    SpriteFrame* getSpriteFrame() const { return _spriteFrame; }
    void setSpriteFrame(SpriteFrame* frame) { _spriteFrame = frame; }
    float getDelayUnits() const { return _delayUnits; }
    void setDelayUnits(float delayUnits) { _delayUnits = delayUnits; }
    const ValueMap& getUserInfo() const { return _userInfo; }
    ValueMap& getUserInfo() { return _userInfo; }
    void setUserInfo(const ValueMap& userInfo);

protected:
    RefPtr<SpriteFrame> _spriteFrame;
    float _delayUnits = 0;
    ValueMap _userInfo;
};

class Animation : public Ref, public Clonable {
public:
    static Animation* create();
    static Animation* create(const Vector<AnimationFrame*>& frames, float delayPerUnit, unsigned int loops = 1);
    static Animation* createWithSpriteFrames(const Vector<SpriteFrame*>& frames, float delay = 0.0f,
                                             unsigned int loops = 1);

    bool init() { return true; }
    bool initWithAnimationFrames(const Vector<AnimationFrame*>& frames, float delayPerUnit, unsigned int loops);
    bool initWithSpriteFrames(const Vector<SpriteFrame*>& frames, float delay = 0.0f, unsigned int loops = 1);
    Animation* clone() const override;

    /// Each of these adds a frame of one delay unit.
    void addSpriteFrame(SpriteFrame* frame);
    void addSpriteFrameWithFile(const std::string& filename);
    void addSpriteFrameWithFileName(const std::string& filename) { addSpriteFrameWithFile(filename); }
    void addSpriteFrameWithTexture(Texture2D* texture, const Rect& rect);

    const Vector<AnimationFrame*>& getFrames() const { return _frames; }
    /// Leaves the total of delay units as it was, as in the engine.
    void setFrames(const Vector<AnimationFrame*>& frames);

    float getTotalDelayUnits() const { return _totalDelayUnits; }
    float getDelayPerUnit() const { return _delayPerUnit; }
    void setDelayPerUnit(float seconds) { _delayPerUnit = seconds; }
    /// Of one loop, in seconds.
    float getDuration() const { return _totalDelayUnits * _delayPerUnit; }
    unsigned int getLoops() const { return _loops; }
    void setLoops(unsigned int loops) { _loops = loops; }
    bool getRestoreOriginalFrame() const { return _restoreOriginalFrame; }
    void setRestoreOriginalFrame(bool restore) { _restoreOriginalFrame = restore; }

protected:
    Vector<AnimationFrame*> _frames;
    float _totalDelayUnits = 0, _delayPerUnit = 0;
    unsigned int _loops = 1;
    bool _restoreOriginalFrame = false;
};

}  // namespace cocos2d
