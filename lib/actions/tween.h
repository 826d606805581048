// Actions that take a property from one value to another in a straight line.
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

/// Interpolates a property of up to three numbers. Subclasses say where it goes and how it is set.
class PropertyTween : public cocos2d::ActionInterval {
public:
    void startWithTarget(cocos2d::Node* target) override;
    void update(float time) override;

protected:
    struct Course {
        cocos2d::Vec3 start, change;
    };

    /// From the target's present value and the action's argument.
    virtual Course planCourse(const cocos2d::Node& target) const = 0;
    virtual void applyValue(cocos2d::Node& target, const cocos2d::Vec3& value) const = 0;

    bool initTween(float duration, const cocos2d::Vec3& argument);
    Course towardsArgument(const cocos2d::Vec3& start) const { return {start, _argument - start}; }

    cocos2d::Vec3 _argument;
    Course _course;
};

/// Two angles are the skew rotations of the x and y axes; three are a rotation in space.
class RotationTween : public PropertyTween {
public:
    bool initWithDuration(float duration, float angle) { return initWithDuration(duration, angle, angle); }
    bool initWithDuration(float duration, float angleX, float angleY);
    bool initWithDuration(float duration, const cocos2d::Vec3& angles);

protected:
    cocos2d::Vec3 anglesOf(const cocos2d::Node& target) const;
    void applyValue(cocos2d::Node& target, const cocos2d::Vec3& value) const override;

    bool _is3D = false;
};

}  // namespace dailies

namespace cocos2d {

/// Takes the short way round, correcting by one turn at most.
class RotateTo : public dailies::RotationTween {
public:
    static RotateTo* create(float duration, float dstAngle) { return create(duration, dstAngle, dstAngle); }
    static RotateTo* create(float duration, float dstAngleX, float dstAngleY);
    static RotateTo* create(float duration, const Vec3& dstAngle3D);

    RotateTo* clone() const override;
    RotateTo* reverse() const override { return nullptr; }

protected:
    Course planCourse(const Node& target) const override;
};

class RotateBy : public dailies::RotationTween {
public:
    static RotateBy* create(float duration, float deltaAngle) { return create(duration, deltaAngle, deltaAngle); }
    static RotateBy* create(float duration, float deltaAngleX, float deltaAngleY);
    static RotateBy* create(float duration, const Vec3& deltaAngle3D);

    RotateBy* clone() const override;
    RotateBy* reverse() const override;

protected:
    Course planCourse(const Node& target) const override { return {anglesOf(target), _argument}; }
};

class ScaleTo : public dailies::PropertyTween {
public:
    static ScaleTo* create(float duration, float s) { return create(duration, s, s, s); }
    static ScaleTo* create(float duration, float sx, float sy) { return create(duration, sx, sy, 1); }
    static ScaleTo* create(float duration, float sx, float sy, float sz);
    bool initWithDuration(float duration, float s) { return initTween(duration, Vec3(s, s, s)); }
    bool initWithDuration(float duration, float sx, float sy, float sz = 1) {
        return initTween(duration, Vec3(sx, sy, sz));
    }

    ScaleTo* clone() const override { return create(_duration, _argument.x, _argument.y, _argument.z); }
    ScaleTo* reverse() const override { return nullptr; }

protected:
    Course planCourse(const Node& target) const override;
    void applyValue(Node& target, const Vec3& value) const override;
};

class ScaleBy : public ScaleTo {
public:
    static ScaleBy* create(float duration, float s) { return create(duration, s, s, s); }
    static ScaleBy* create(float duration, float sx, float sy) { return create(duration, sx, sy, 1); }
    static ScaleBy* create(float duration, float sx, float sy, float sz);

    ScaleBy* clone() const override { return create(_duration, _argument.x, _argument.y, _argument.z); }
    ScaleBy* reverse() const override { return create(_duration, 1 / _argument.x, 1 / _argument.y, 1 / _argument.z); }

protected:
    Course planCourse(const Node& target) const override;
};

class SkewTo : public dailies::PropertyTween {
public:
    static SkewTo* create(float duration, float sx, float sy);
    bool initWithDuration(float duration, float sx, float sy) { return initTween(duration, Vec3(sx, sy, 0)); }

    SkewTo* clone() const override { return create(_duration, _argument.x, _argument.y); }
    SkewTo* reverse() const override { return nullptr; }

protected:
    Course planCourse(const Node& target) const override;
    void applyValue(Node& target, const Vec3& value) const override;
};

class SkewBy : public SkewTo {
public:
    static SkewBy* create(float duration, float deltaSkewX, float deltaSkewY);

    SkewBy* clone() const override { return create(_duration, _argument.x, _argument.y); }
    SkewBy* reverse() const override { return create(_duration, -_argument.x, -_argument.y); }

protected:
    Course planCourse(const Node& target) const override { return {SkewTo::planCourse(target).start, _argument}; }
};

class ResizeTo : public dailies::PropertyTween {
public:
    static ResizeTo* create(float duration, const Size& finalSize);
    bool initWithDuration(float duration, const Size& size) {
        return initTween(duration, Vec3(size.width, size.height, 0));
    }

    ResizeTo* clone() const override { return create(_duration, Size(_argument.x, _argument.y)); }

protected:
    Course planCourse(const Node& target) const override;
    void applyValue(Node& target, const Vec3& value) const override;
};

class ResizeBy : public ResizeTo {
public:
    static ResizeBy* create(float duration, const Size& deltaSize);

    ResizeBy* clone() const override { return create(_duration, Size(_argument.x, _argument.y)); }
    ResizeBy* reverse() const override { return create(_duration, Size(-_argument.x, -_argument.y)); }

protected:
    Course planCourse(const Node& target) const override { return {ResizeTo::planCourse(target).start, _argument}; }
};

class FadeTo : public dailies::PropertyTween {
public:
    static FadeTo* create(float duration, uint8_t opacity);
    bool initWithDuration(float duration, uint8_t opacity) { return initTween(duration, Vec3(opacity, 0, 0)); }

    /// Makes this fade end where `action` last started.
    void setReverseAction(FadeTo* action) { _reverseAction = action; }

    FadeTo* clone() const override { return create(_duration, static_cast<uint8_t>(_argument.x)); }
    FadeTo* reverse() const override { return nullptr; }

protected:
    Course planCourse(const Node& target) const override;
    void applyValue(Node& target, const Vec3& value) const override;
    FadeTo* undoneBy(FadeTo* fade) const;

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

class TintTo : public dailies::PropertyTween {
public:
    static TintTo* create(float duration, uint8_t red, uint8_t green, uint8_t blue);
    static TintTo* create(float duration, const Color3B& color) { return create(duration, color.r, color.g, color.b); }
    bool initWithDuration(float duration, uint8_t red, uint8_t green, uint8_t blue) {
        return initTween(duration, Vec3(red, green, blue));
    }

    TintTo* clone() const override;
    TintTo* reverse() const override { return nullptr; }

protected:
    Course planCourse(const Node& target) const override;
    void applyValue(Node& target, const Vec3& value) const override;
};

/// A channel that leaves 0..255 wraps round.
class TintBy : public dailies::PropertyTween {
public:
    static TintBy* create(float duration, int16_t deltaRed, int16_t deltaGreen, int16_t deltaBlue);
    bool initWithDuration(float duration, int16_t deltaRed, int16_t deltaGreen, int16_t deltaBlue) {
        return initTween(duration, Vec3(deltaRed, deltaGreen, deltaBlue));
    }

    TintBy* clone() const override;
    TintBy* reverse() const override;

protected:
    Course planCourse(const Node& target) const override;
    void applyValue(Node& target, const Vec3& value) const override;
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

    void update(float time) override;
    ActionFloat* clone() const override { return create(_duration, _from, _to, _callback); }
    ActionFloat* reverse() const override { return create(_duration, _to, _from, _callback); }

protected:
    float _from = 0, _to = 0;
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
