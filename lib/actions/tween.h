// Actions that take a property from one value to another in a straight line.
//
// The protected members match the engine's, because games' subclasses read and write them.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "dailies/actions/action_interval.h"
#include "dailies/base/ref_ptr.h"
#include "dailies/math/color.h"
#include "dailies/math/geometry.h"
#include "dailies/math/vec3.h"

namespace dailies {

/// Two angles are the skew rotations of the x and y axes; three are a rotation in space.
class RotationTween : public cocos2d::ActionInterval {
protected:
    cocos2d::Vec3 targetAngles() const;
    void turnTarget(const cocos2d::Vec3& turn, float time) const;

    bool _is3D = false;
    cocos2d::Vec3 _startAngle;
};

}  // namespace dailies

namespace cocos2d {

/// Takes the short way round, correcting by one turn at most.
class RotateTo : public dailies::RotationTween {
public:
    static RotateTo* create(float duration, float dstAngle) { return create(duration, dstAngle, dstAngle); }
    static RotateTo* create(float duration, float dstAngleX, float dstAngleY);
    static RotateTo* create(float duration, const Vec3& dstAngle3D);
    bool initWithDuration(float duration, float dstAngle) { return initWithDuration(duration, dstAngle, dstAngle); }
    bool initWithDuration(float duration, float dstAngleX, float dstAngleY);
    bool initWithDuration(float duration, const Vec3& dstAngle3D);

    /// Brings `startAngle` within one turn, and finds the way from there.
    void calculateAngles(float& startAngle, float& diffAngle, float dstAngle);

    void startWithTarget(Node* target) override;
    void update(float time) override { turnTarget(_diffAngle, time); }
    RotateTo* clone() const override;
    RotateTo* reverse() const override { return nullptr; }

protected:
    Vec3 _dstAngle, _diffAngle;
};

class RotateBy : public dailies::RotationTween {
public:
    static RotateBy* create(float duration, float deltaAngle) { return create(duration, deltaAngle, deltaAngle); }
    static RotateBy* create(float duration, float deltaAngleX, float deltaAngleY);
    static RotateBy* create(float duration, const Vec3& deltaAngle3D);
    bool initWithDuration(float duration, float angle) { return initWithDuration(duration, angle, angle); }
    bool initWithDuration(float duration, float deltaAngleX, float deltaAngleY);
    bool initWithDuration(float duration, const Vec3& deltaAngle3D);

    void startWithTarget(Node* target) override;
    void update(float time) override { turnTarget(_deltaAngle, time); }
    RotateBy* clone() const override;
    RotateBy* reverse() const override;

protected:
    Vec3 _deltaAngle;
};

class ScaleTo : public ActionInterval {
public:
    static ScaleTo* create(float duration, float s) { return create(duration, s, s, s); }
    static ScaleTo* create(float duration, float sx, float sy) { return create(duration, sx, sy, 1); }
    static ScaleTo* create(float duration, float sx, float sy, float sz);
    bool initWithDuration(float duration, float s) { return initWithDuration(duration, s, s, s); }
    bool initWithDuration(float duration, float sx, float sy, float sz = 1);

    void startWithTarget(Node* target) override;
    void update(float time) override;
    ScaleTo* clone() const override { return create(_duration, _endScaleX, _endScaleY, _endScaleZ); }
    ScaleTo* reverse() const override { return nullptr; }

protected:
    float _startScaleX = 1, _startScaleY = 1, _startScaleZ = 1;
    float _endScaleX = 1, _endScaleY = 1, _endScaleZ = 1;
    float _deltaX = 0, _deltaY = 0, _deltaZ = 0;
};

/// Multiplies the scale. The inherited "end" scales hold the factors.
class ScaleBy : public ScaleTo {
public:
    static ScaleBy* create(float duration, float s) { return create(duration, s, s, s); }
    static ScaleBy* create(float duration, float sx, float sy) { return create(duration, sx, sy, 1); }
    static ScaleBy* create(float duration, float sx, float sy, float sz);

    void startWithTarget(Node* target) override;
    ScaleBy* clone() const override { return create(_duration, _endScaleX, _endScaleY, _endScaleZ); }
    ScaleBy* reverse() const override { return create(_duration, 1 / _endScaleX, 1 / _endScaleY, 1 / _endScaleZ); }
};

class SkewTo : public ActionInterval {
public:
    static SkewTo* create(float duration, float sx, float sy);
    bool initWithDuration(float duration, float sx, float sy);

    void startWithTarget(Node* target) override;
    void update(float time) override;
    SkewTo* clone() const override { return create(_duration, _endSkewX, _endSkewY); }
    SkewTo* reverse() const override { return nullptr; }

protected:
    float _skewX = 0, _skewY = 0;  ///< The arguments of a SkewBy.
    float _startSkewX = 0, _startSkewY = 0, _endSkewX = 0, _endSkewY = 0, _deltaX = 0, _deltaY = 0;
};

class SkewBy : public SkewTo {
public:
    static SkewBy* create(float duration, float deltaSkewX, float deltaSkewY);
    bool initWithDuration(float duration, float deltaSkewX, float deltaSkewY);

    void startWithTarget(Node* target) override;
    SkewBy* clone() const override { return create(_duration, _skewX, _skewY); }
    SkewBy* reverse() const override { return create(_duration, -_skewX, -_skewY); }
};

class ResizeTo : public ActionInterval {
public:
    static ResizeTo* create(float duration, const Size& finalSize);
    bool initWithDuration(float duration, const Size& finalSize);

    void startWithTarget(Node* target) override;
    void update(float time) override;
    ResizeTo* clone() const override { return create(_duration, _finalSize); }

protected:
    Size _initialSize, _finalSize, _sizeDelta;
};

class ResizeBy : public ActionInterval {
public:
    static ResizeBy* create(float duration, const Size& deltaSize);
    bool initWithDuration(float duration, const Size& deltaSize);

    void startWithTarget(Node* target) override;
    void update(float time) override;
    ResizeBy* clone() const override { return create(_duration, _sizeDelta); }
    ResizeBy* reverse() const override { return create(_duration, _sizeDelta * -1); }

protected:
    Size _startSize, _sizeDelta;
};

class FadeTo : public ActionInterval {
public:
    static FadeTo* create(float duration, uint8_t opacity);
    bool initWithDuration(float duration, uint8_t opacity);

    /// Makes this fade end where `action` last started.
    void setReverseAction(FadeTo* action) { _reverseAction = action; }

    void startWithTarget(Node* target) override;
    void update(float time) override;
    FadeTo* clone() const override { return create(_duration, _toOpacity); }
    FadeTo* reverse() const override { return nullptr; }

protected:
    FadeTo* undoneBy(FadeTo* fade) const;

    uint8_t _toOpacity = 0, _fromOpacity = 0;

private:
    RefPtr<FadeTo> _reverseAction;
};

class FadeIn : public FadeTo {
public:
    static FadeIn* create(float duration);

    FadeIn* clone() const override { return create(_duration); }
    FadeTo* reverse() const override;
};

class FadeOut : public FadeTo {
public:
    static FadeOut* create(float duration);

    FadeOut* clone() const override { return create(_duration); }
    FadeTo* reverse() const override { return undoneBy(FadeIn::create(_duration)); }
};

class TintTo : public ActionInterval {
public:
    static TintTo* create(float duration, uint8_t red, uint8_t green, uint8_t blue);
    static TintTo* create(float duration, const Color3B& color) { return create(duration, color.r, color.g, color.b); }
    bool initWithDuration(float duration, uint8_t red, uint8_t green, uint8_t blue);

    void startWithTarget(Node* target) override;
    void update(float time) override;
    TintTo* clone() const override { return create(_duration, _to); }
    TintTo* reverse() const override { return nullptr; }

protected:
    Color3B _to, _from;
};

/// A channel that leaves 0..255 wraps round.
class TintBy : public ActionInterval {
public:
    static TintBy* create(float duration, int16_t deltaRed, int16_t deltaGreen, int16_t deltaBlue);
    bool initWithDuration(float duration, int16_t deltaRed, int16_t deltaGreen, int16_t deltaBlue);

    void startWithTarget(Node* target) override;
    void update(float time) override;
    TintBy* clone() const override { return create(_duration, _deltaR, _deltaG, _deltaB); }
    TintBy* reverse() const override;

protected:
    int16_t _deltaR = 0, _deltaG = 0, _deltaB = 0;
    int16_t _fromR = 0, _fromG = 0, _fromB = 0;
};

/// Hides and shows the target `blinks` times, then restores its visibility.
class Blink : public ActionInterval {
public:
    static Blink* create(float duration, int blinks);
    bool initWithDuration(float duration, int blinks);

    void startWithTarget(Node* target) override;
    void stop() override;
    void update(float time) override;
    Blink* clone() const override { return create(_duration, _times); }
    Blink* reverse() const override { return clone(); }

protected:
    int _times = 0;
    bool _originalState = false;
};

/// Hands each value between two numbers to a callback.
class ActionFloat : public ActionInterval {
public:
    using ActionFloatCallback = std::function<void(float value)>;

    static ActionFloat* create(float duration, float from, float to, ActionFloatCallback callback);
    bool initWithDuration(float duration, float from, float to, ActionFloatCallback callback);

    void startWithTarget(Node* target) override;
    void update(float time) override;
    ActionFloat* clone() const override { return create(_duration, _from, _to, _callback); }
    ActionFloat* reverse() const override { return create(_duration, _to, _from, _callback); }

protected:
    float _from = 0, _to = 0, _delta = 0;
    ActionFloatCallback _callback;
};

class ActionTweenDelegate {
public:
    virtual ~ActionTweenDelegate() = default;
    virtual void updateTweenAction(float value, const std::string& key) = 0;
};

/// Hands each value between two numbers to its target, which must be an ActionTweenDelegate.
class ActionTween : public ActionFloat {
public:
    static ActionTween* create(float duration, const std::string& key, float from, float to);
    bool initWithDuration(float duration, const std::string& key, float from, float to);

    ActionTween* clone() const override { return create(_duration, _key, _from, _to); }
    ActionTween* reverse() const override { return create(_duration, _key, _to, _from); }

protected:
    std::string _key;
};

}  // namespace cocos2d
