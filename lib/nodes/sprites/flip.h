// Actions that mirror a sprite. Any other target is left alone.
#pragma once

#include "dailies/actions/action_instant.h"

namespace cocos2d {

class FlipX : public ActionInstant {
public:
    static FlipX* create(bool x);
    bool initWithFlipX(bool x);

    void update(float time) override;
    FlipX* clone() const override { return create(_flipX); }
    FlipX* reverse() const override { return create(!_flipX); }

protected:
    bool _flipX = false;
};

class FlipY : public ActionInstant {
public:
    static FlipY* create(bool y);
    bool initWithFlipY(bool y);

    void update(float time) override;
    FlipY* clone() const override { return create(_flipY); }
    FlipY* reverse() const override { return create(!_flipY); }

protected:
    bool _flipY = false;
};

}  // namespace cocos2d
