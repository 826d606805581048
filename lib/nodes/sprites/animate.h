// The action that plays an Animation on a Sprite.
#pragma once

#include <vector>

#include "dailies/actions/action_interval.h"
#include "dailies/nodes/sprites/animation.h"

namespace cocos2d {

/// The sprite keeps its flips and its blend function.
class Animate : public ActionInterval {
public:
    static Animate* create(Animation* animation);
    bool initWithAnimation(Animation* animation);

    Animation* getAnimation() { return _animation; }
    const Animation* getAnimation() const { return _animation; }
    void setAnimation(Animation* animation) { _animation = animation; }
    int getCurrentFrameIndex() { return _currFrameIndex; }

    Animate* clone() const override;
    Animate* reverse() const override;
    void startWithTarget(Node* target) override;
    void stop() override;
    void update(float time) override;

protected:
    RefPtr<Animation> _animation;
    RefPtr<SpriteFrame> _origFrame;
    std::vector<float> _splitTimes;  // When each frame appears, as a share of one loop.
    int _nextFrame = 0, _currFrameIndex = 0;
    unsigned int _executedLoops = 0;

private:
    void show(SpriteFrame* frame);
    void announce(const ValueMap& userInfo);
};

}  // namespace cocos2d
