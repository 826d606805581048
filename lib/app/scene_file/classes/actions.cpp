// Actions in scene files.
#include <fmt/core.h>

#include "dailies/actions/action_instant.h"
#include "dailies/actions/composite.h"
#include "dailies/actions/easing.h"
#include "dailies/actions/motion.h"
#include "dailies/actions/orbit_camera.h"
#include "dailies/actions/spline.h"
#include "dailies/actions/tween.h"
#include "dailies/app/scene_file/internal/classes.h"
#include "dailies/base/limits.h"
#include "dailies/base/shared/text.h"
#include "dailies/nodes/composition/progress_timer.h"
#include "dailies/nodes/sprites/animate.h"
#include "dailies/nodes/sprites/animation_cache.h"
#include "dailies/nodes/sprites/flip.h"
#include "dailies/nodes/sprites/sprite.h"
#include "dailies/nodes/sprites/sprite_frame_cache.h"

namespace dailies::app {

using namespace cocos2d;

namespace {

using Times = Bounded<0, limits::kRepeats>;
using Parts = Verbatim<std::vector<FiniteTimeAction*>>;

template <class Composite>
Composite* compose(const Field& actions) {
    const std::vector<Field> parts = actions.elements();
    if (parts.empty()) actions.expected("a list of at least one action");
    Vector<FiniteTimeAction*> list;
    service<Loader>().chaining(parts.size(), [&] {
        for (const Field& part : parts) list.pushBack(read<FiniteTimeAction*>(part));
    });
    return Composite::create(list);
}

/// One angle turns about z; three turn about each axis.
template <class Rotate>
Rotate* rotate(float duration, const Field& angle) {
    return angle.isArray() ? Rotate::create(duration, read<Vec3>(angle)) : Rotate::create(duration, angle.number());
}

template <class Tween>
Tween* scale(float duration, const Scale& s) {
    return s.uniform ? Tween::create(duration, s.x) : Tween::create(duration, s.x, s.y);
}

template <class Bezier>
Bezier* curve(float duration, const Vec2& control1, const Vec2& control2, const Vec2& position) {
    return Bezier::create(duration, {position, control1, control2});
}

TintBy* tintBy(float duration, const Vec3& by) {
    const auto channel = [](float value) { return static_cast<int16_t>(std::clamp(value, -255.0f, 255.0f)); };
    return TintBy::create(duration, channel(by.x), channel(by.y), channel(by.z));
}

EaseBezierAction* easeBezier(ActionInterval* action, const Field& controls) {
    const std::vector<float> p = controls.numbers(4, 4);
    EaseBezierAction* ease = EaseBezierAction::create(action);
    ease->setBezierParamer(p[0], p[1], p[2], p[3]);
    return ease;
}

Repeat* repeat(const Field& action, Times times) {
    FiniteTimeAction* inner = nullptr;
    service<Loader>().repeating(times, [&] { inner = read<FiniteTimeAction*>(action); });
    return Repeat::create(inner, times);
}

TargetedAction* retarget(const Field& name, const Field& action) {
    Loader& loader = service<Loader>();
    Node& target = loader.findNode(name);
    FiniteTimeAction* inner = nullptr;
    loader.targeting(loader.target<Node>("Node") != nullptr ? &target : nullptr,
                     [&] { inner = read<FiniteTimeAction*>(action); });
    return TargetedAction::create(&target, inner);
}

/// Plays a named animation of the "animations" files, or a list of sprite frames.
Animate* animate(const std::optional<std::string>& name, const std::optional<std::vector<std::string>>& frames,
                 float delayPerUnit, Times loops) {
    if (name.has_value() == frames.has_value()) throw InputError({}, R"(Animate needs either "animation" or "frames")");
    if (name) {
        Animation* named = AnimationCache::getInstance()->getAnimation(*name);
        if (named == nullptr) throw InputError({}, "no file under \"animations\" has one called " + quote(*name));
        return Animate::create(named);
    }
    Vector<SpriteFrame*> list;
    for (const std::string& frame : *frames) list.pushBack(&SpriteFrameCache::getInstance()->frame(frame));
    return Animate::create(Animation::createWithSpriteFrames(list, delayPerUnit, loops));
}

void addTweens(ClassTable& actions) {
    const Argument<Seconds> duration("duration");
    const Argument<Vec2> position("position"), control1("control1"), control2("control2");
    const Argument<PointArray*> points("points");
    const Argument<float> height("height"), tension("tension"), skewX("skewX", 0), skewY("skewY", 0);
    const Argument<int> jumps("jumps", 1);

    addAction<DelayTime>(actions, "DelayTime", duration);
    addAction<MoveTo>(actions, "MoveTo", duration, Argument<Vec3>("position"));
    addAction<MoveBy>(actions, "MoveBy", duration, Argument<Vec3>("position"));
    addAction<JumpTo>(actions, "JumpTo", duration, position, height, jumps);
    addAction<JumpBy>(actions, "JumpBy", duration, position, height, jumps);
    actions.add<BezierTo, Action>("BezierTo").create(curve<BezierTo>, duration, control1, control2, position);
    actions.add<BezierBy, Action>("BezierBy").create(curve<BezierBy>, duration, control1, control2, position);
    addAction<CardinalSplineTo>(actions, "CardinalSplineTo", duration, points, tension);
    addAction<CardinalSplineBy>(actions, "CardinalSplineBy", duration, points, tension);
    addAction<CatmullRomTo>(actions, "CatmullRomTo", duration, points);
    addAction<CatmullRomBy>(actions, "CatmullRomBy", duration, points);

    actions.add<RotateTo, Action>("RotateTo").create(rotate<RotateTo>, duration, Argument<Field>("angle"));
    actions.add<RotateBy, Action>("RotateBy").create(rotate<RotateBy>, duration, Argument<Field>("angle"));
    actions.add<ScaleTo, Action>("ScaleTo").create(scale<ScaleTo>, duration, Argument<Scale>("scale"));
    actions.add<ScaleBy, Action>("ScaleBy").create(scale<ScaleBy>, duration, Argument<Scale>("scale"));
    addAction<SkewTo>(actions, "SkewTo", duration, skewX, skewY);
    addAction<SkewBy>(actions, "SkewBy", duration, skewX, skewY);
    addAction<ResizeTo>(actions, "ResizeTo", duration, Argument<Size>("size"));
    addAction<ResizeBy>(actions, "ResizeBy", duration, Argument<Size>("size"));
    addAction<OrbitCamera>(actions, "OrbitCamera", duration, Argument<float>("radius", 1),
                           Argument<float>("deltaRadius", 0), Argument<float>("angleZ", 0),
                           Argument<float>("deltaAngleZ", 0), Argument<float>("angleX", 0),
                           Argument<float>("deltaAngleX", 0));

    addAction<FadeTo>(actions, "FadeTo", duration, Argument<GLubyte>("opacity"));
    addAction<FadeIn>(actions, "FadeIn", duration);
    addAction<FadeOut>(actions, "FadeOut", duration);
    addAction<TintTo>(actions, "TintTo", duration, Argument<Color3B>("color"));
    actions.add<TintBy, Action>("TintBy").create(tintBy, duration, Argument<Vec3>("color"));
    addAction<Blink>(actions, "Blink", duration, Argument<Times>("blinks"));
}

void addWrappers(ClassTable& actions) {
    const Argument<ActionInterval*> interval("action");
    const Argument<FiniteTimeAction*> finite("action");
    actions.add<Sequence, Action>("Sequence").create(compose<Sequence>, Argument<Parts>("actions"));
    actions.add<Spawn, Action>("Spawn").create(compose<Spawn>, Argument<Parts>("actions"));
    actions.add<Repeat, Action>("Repeat").create(repeat, Argument<Verbatim<Action*>>("action"),
                                                 Argument<Times>("times"));
    addAction<RepeatForever>(actions, "RepeatForever", interval);
    addAction<Speed>(actions, "Speed", interval, Argument<float>("speed"));
    addAction<ReverseTime>(actions, "ReverseTime", finite);
    actions.add<TargetedAction, Action>("TargetedAction")
        .create(retarget, Argument<Verbatim<std::string>>("target"), Argument<Verbatim<Action*>>("action"));

    // NOLINTBEGIN(bugprone-macro-parentheses): the arguments are class names.
#define DAILIES_ADD_PLAIN(Name, ...) addAction<Name>(actions, #Name, interval);
#define DAILIES_ADD_RATE(Name, ...) addAction<Name>(actions, #Name, interval, Argument<float>("rate", 2));
#define DAILIES_ADD_ELASTIC(Name, ...) addAction<Name>(actions, #Name, interval, Argument<float>("period", 0.3f));
    // NOLINTEND(bugprone-macro-parentheses)
    DAILIES_FOR_EACH_PLAIN_EASING(DAILIES_ADD_PLAIN)
    DAILIES_FOR_EACH_RATE_EASING(DAILIES_ADD_RATE)
    DAILIES_FOR_EACH_ELASTIC_EASING(DAILIES_ADD_ELASTIC)
    actions.add<EaseBezierAction, Action>("EaseBezierAction")
        .create(easeBezier, interval, Argument<Verbatim<std::vector<float>>>("controls"));
}

void addSpecialists(ClassTable& actions) {
    const Argument<Seconds> duration("duration");
    actions.add<Animate, Action>("Animate").create(
        onlyFor<Sprite>("Sprite", animate), Argument<std::optional<std::string>>("animation"),
        Argument<std::optional<std::vector<std::string>>>("frames"), Argument<Seconds>("delayPerUnit", {0.1f}),
        Argument<Times>("loops", {1}));
    actions.add<FlipX, Action>("FlipX").create(onlyFor<Sprite>("Sprite", &FlipX::create),
                                               Argument<bool>("flipped", true));
    actions.add<FlipY, Action>("FlipY").create(onlyFor<Sprite>("Sprite", &FlipY::create),
                                               Argument<bool>("flipped", true));
    actions.add<ProgressTo, Action>("ProgressTo")
        .create(onlyFor<Gauge>("ProgressTimer", &ProgressTo::create), duration, Argument<float>("percentage"));
    actions.add<ProgressFromTo, Action>("ProgressFromTo")
        .create(onlyFor<Gauge>("ProgressTimer", &ProgressFromTo::create), duration, Argument<float>("from"),
                Argument<float>("to"));
}

}  // namespace

void addNodeActions(ClassTable& actions) {
    actions.add<Action>("Action").key<int>("tag", &Action::setTag);
    actions.add<FiniteTimeAction, Action>("FiniteTimeAction");
    actions.add<ActionInterval, Action>("ActionInterval");

    addAction<Show>(actions, "Show");
    addAction<Hide>(actions, "Hide");
    addAction<ToggleVisibility>(actions, "ToggleVisibility");
    addAction<RemoveSelf>(actions, "RemoveSelf");
    addAction<Place>(actions, "Place", Argument<Vec2>("position"));
    const auto follow = [](const Field& name, const Vec2& offset, const Rect& bounds) {
        return Follow::createWithOffset(&service<Loader>().findNode(name), offset.x, offset.y, bounds);
    };
    actions.add<Follow, Action>("Follow").create(follow, Argument<Verbatim<std::string>>("target"),
                                                 Argument<Vec2>("offset", {}), Argument<Rect>("bounds", {}));
    addTweens(actions);
    addWrappers(actions);
    addSpecialists(actions);
}

}  // namespace dailies::app
