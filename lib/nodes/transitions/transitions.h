// The stock scene transitions. Each family is one piece of choreography, and its members differ only in data.
#pragma once

#include "dailies/actions/action_interval.h"
#include "dailies/base/ref_ptr.h"
#include "dailies/scene/transition/transition_scene.h"

/// Declares a member of a family: a class whose base is constructed from the arguments.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are class names.
#define DAILIES_TRANSITION(Name, Base, ...)                \
    class Name : public Base {                             \
    public:                                                \
        Name() : Base(__VA_ARGS__) {}                      \
        static Name* create(float duration, Scene* scene); \
    };
#define DAILIES_FLIP(Name, ...)                                                     \
    class Name : public TransitionSceneOriented {                                   \
    public:                                                                         \
        Name() : TransitionSceneOriented({__VA_ARGS__}) {}                          \
        static Name* create(float duration, Scene* scene);                          \
        static Name* create(float duration, Scene* scene, Orientation orientation); \
    };
// NOLINTEND(bugprone-macro-parentheses)

namespace cocos2d {

class NodeGrid;

/// Lets a subclass change a transition's easing.
class TransitionEaseScene {
public:
    virtual ~TransitionEaseScene() = default;
    virtual ActionInterval* easeActionWithAction(ActionInterval* action) = 0;
};

// Transitions that move the scenes themselves.

/// The new scene moves in over the old one, from the left.
class TransitionMoveInL : public TransitionScene, public TransitionEaseScene {
public:
    explicit TransitionMoveInL(const Vec2& side = {-1, 0}) : _side(side) {}
    static TransitionMoveInL* create(float duration, Scene* scene);

    virtual ActionInterval* action();
    ActionInterval* easeActionWithAction(ActionInterval* action) override;
    void onEnter() override;

protected:
    /// From the middle of the view to `margin` short of a whole view away on the new scene's side.
    Vec2 offstage(float margin) const;

private:
    Vec2 _side;
};
DAILIES_TRANSITION(TransitionMoveInR, TransitionMoveInL, {1, 0})
DAILIES_TRANSITION(TransitionMoveInT, TransitionMoveInL, {0, 1})
DAILIES_TRANSITION(TransitionMoveInB, TransitionMoveInL, {0, -1})

/// The new scene pushes the old one out, from the left.
class TransitionSlideInL : public TransitionMoveInL {
public:
    explicit TransitionSlideInL(const Vec2& side = {-1, 0}, bool inSceneOnTop = false) : TransitionMoveInL(side) {
        _isInSceneOnTop = inSceneOnTop;
    }
    static TransitionSlideInL* create(float duration, Scene* scene);

    ActionInterval* action() override;
    void onEnter() override;
};
DAILIES_TRANSITION(TransitionSlideInR, TransitionSlideInL, {1, 0}, true)
DAILIES_TRANSITION(TransitionSlideInT, TransitionSlideInL, {0, 1}, false)
DAILIES_TRANSITION(TransitionSlideInB, TransitionSlideInL, {0, -1}, true)

class TransitionShrinkGrow : public TransitionScene, public TransitionEaseScene {
public:
    static TransitionShrinkGrow* create(float duration, Scene* scene);

    ActionInterval* easeActionWithAction(ActionInterval* action) override;
    void onEnter() override;
};

class TransitionRotoZoom : public TransitionScene {
public:
    static TransitionRotoZoom* create(float duration, Scene* scene);
    void onEnter() override;
};

class TransitionJumpZoom : public TransitionScene {
public:
    static TransitionJumpZoom* create(float duration, Scene* scene);
    void onEnter() override;
};

/// The old scene turns edge on, and the new one turns on from there.
class TransitionSceneOriented : public TransitionScene {
public:
    struct Flip {
        float outAxis, inAxis;  ///< Degrees from the vertical.
        Orientation forwards;   ///< The default orientation.
        bool zooms;
    };

    TransitionSceneOriented() = default;
    static TransitionSceneOriented* create(float duration, Scene* scene, Orientation orientation);
    bool initWithDuration(float duration, Scene* scene) { return TransitionScene::initWithDuration(duration, scene); }
    bool initWithDuration(float duration, Scene* scene, Orientation orientation);

    void onEnter() override;

protected:
    explicit TransitionSceneOriented(const Flip& flip) : _orientation(flip.forwards), _flip(flip), _flips(true) {}

    Orientation _orientation = Orientation::RIGHT_OVER;

private:
    Flip _flip{};
    bool _flips = false;  // A game's own subclass brings its own actions.
};
DAILIES_FLIP(TransitionFlipX, 0, 0, Orientation::RIGHT_OVER, false)
DAILIES_FLIP(TransitionFlipY, 90, 90, Orientation::UP_OVER, false)
DAILIES_FLIP(TransitionFlipAngular, 45, -45, Orientation::RIGHT_OVER, false)
DAILIES_FLIP(TransitionZoomFlipX, 0, 0, Orientation::RIGHT_OVER, true)
DAILIES_FLIP(TransitionZoomFlipY, 90, 90, Orientation::UP_OVER, true)
DAILIES_FLIP(TransitionZoomFlipAngular, 45, -45, Orientation::RIGHT_OVER, true)

// Transitions that lay something over the scenes.

/// Fades to a colour and back.
class TransitionFade : public TransitionScene {
public:
    static TransitionFade* create(float duration, Scene* scene);
    static TransitionFade* create(float duration, Scene* scene, const Color3B& color);
    bool initWithDuration(float duration, Scene* scene, const Color3B& color = Color3B::BLACK);

    void onEnter() override;

protected:
    Color4B _color;
};

/// Fades from a still picture of the old scene to one of the new.
class TransitionCrossFade : public TransitionScene {
public:
    static TransitionCrossFade* create(float duration, Scene* scene);

    void draw(Renderer* /*renderer*/, const Mat4& /*transform*/, uint32_t /*flags*/) override {}
    void onEnter() override;
};

/// Wipes a still picture of one scene off the other with a ProgressTimer.
class TransitionProgress : public TransitionScene {
public:
    struct Wipe {
        enum Shape { Clockwise, Anticlockwise, Bar } shape;
        Vec2 midpoint, barChangeRate;
        bool showsNewScene;
    };

    void onEnter() override;

protected:
    explicit TransitionProgress(const Wipe& wipe) : _wipe(wipe) { _isInSceneOnTop = false; }

private:
    Wipe _wipe;
};
DAILIES_TRANSITION(TransitionProgressRadialCW, TransitionProgress, {Wipe::Clockwise, {0.5f, 0.5f}, {1, 1}, false})
DAILIES_TRANSITION(TransitionProgressRadialCCW, TransitionProgress, {Wipe::Anticlockwise, {0.5f, 0.5f}, {1, 1}, false})
DAILIES_TRANSITION(TransitionProgressHorizontal, TransitionProgress, {Wipe::Bar, {1, 0}, {1, 0}, false})
DAILIES_TRANSITION(TransitionProgressVertical, TransitionProgress, {Wipe::Bar, {0, 0}, {0, 1}, false})
DAILIES_TRANSITION(TransitionProgressInOut, TransitionProgress, {Wipe::Bar, {0.5f, 0.5f}, {1, 1}, true})
DAILIES_TRANSITION(TransitionProgressOutIn, TransitionProgress, {Wipe::Bar, {0.5f, 0.5f}, {1, 1}, false})

}  // namespace cocos2d

namespace dailies {

/// A transition that draws its scenes through NodeGrids.
class GridTransition : public cocos2d::TransitionScene, public cocos2d::TransitionEaseScene {
public:
    ~GridTransition() override;

    cocos2d::ActionInterval* easeActionWithAction(cocos2d::ActionInterval* action) override { return action; }
    void draw(cocos2d::Renderer* renderer, const cocos2d::Mat4& transform, uint32_t flags) override;
    void onExit() override;

protected:
    GridTransition();

    /// A running NodeGrid that draws `scene`, and is drawn in its place.
    cocos2d::NodeGrid* proxyFor(cocos2d::Scene* scene);
    /// Runs the eased effect on `proxy`, and then finishes.
    void playOn(cocos2d::NodeGrid* proxy, cocos2d::ActionInterval* effect);

    cocos2d::RefPtr<cocos2d::NodeGrid> _inSceneProxy, _outSceneProxy;
};

}  // namespace dailies

namespace cocos2d {

/// The old scene's tiles shrink away towards the top right.
class TransitionFadeTR : public dailies::GridTransition {
public:
    enum class Effect { TopRight, BottomLeft, Up, Down, TurnOff };

    explicit TransitionFadeTR(Effect effect = Effect::TopRight) : _effect(effect) {}
    static TransitionFadeTR* create(float duration, Scene* scene);

    virtual ActionInterval* actionWithSize(const Size& size);
    void onEnter() override;

private:
    Effect _effect;
};
DAILIES_TRANSITION(TransitionFadeBL, TransitionFadeTR, Effect::BottomLeft)
DAILIES_TRANSITION(TransitionFadeUp, TransitionFadeTR, Effect::Up)
DAILIES_TRANSITION(TransitionFadeDown, TransitionFadeTR, Effect::Down)
DAILIES_TRANSITION(TransitionTurnOffTiles, TransitionFadeTR, Effect::TurnOff)

/// Three strips part, and close again on the new scene.
class TransitionSplitCols : public dailies::GridTransition {
public:
    explicit TransitionSplitCols(bool splitsRows = false) : _splitsRows(splitsRows) {}
    static TransitionSplitCols* create(float duration, Scene* scene);

    virtual ActionInterval* action();
    ActionInterval* easeActionWithAction(ActionInterval* action) override;
    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;
    void onEnter() override;

private:
    bool _splitsRows;
};
DAILIES_TRANSITION(TransitionSplitRows, TransitionSplitCols, true)

/// The old scene curls away like a page; backwards, the new one curls in.
class TransitionPageTurn : public dailies::GridTransition {
public:
    static TransitionPageTurn* create(float duration, Scene* scene, bool backwards);
    bool initWithDuration(float duration, Scene* scene, bool backwards);

    ActionInterval* actionWithSize(const Size& size);
    void onEnter() override;

protected:
    bool _back = false;
};

}  // namespace cocos2d

#undef DAILIES_TRANSITION
#undef DAILIES_FLIP
