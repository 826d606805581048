// The transitions that move the scenes themselves.
#include "dailies/actions/easing.h"
#include "dailies/actions/motion.h"
#include "dailies/actions/orbit_camera.h"
#include "dailies/actions/tween.h"
#include "dailies/nodes/transitions/internal/choreography.h"
#include "dailies/nodes/transitions/transitions.h"

namespace cocos2d {
namespace {

/// Sliding scenes overlap by this much, so that no seam shows.
constexpr float kSlideOverlap = 0.5f;
constexpr float kVanishingScale = 0.001f;

void pose(Scene* scene, float scale, const Vec2& anchor) {
    scene->setScale(scale);
    scene->setAnchorPoint(anchor);
}

}  // namespace

Vec2 TransitionMoveInL::offstage(float margin) const {
    const Size view = dailies::viewSize();
    return {_side.x * (view.width - margin), _side.y * (view.height - margin)};
}

ActionInterval* TransitionMoveInL::action() { return MoveTo::create(_duration, Vec2::ZERO); }

ActionInterval* TransitionMoveInL::easeActionWithAction(ActionInterval* action) { return EaseOut::create(action, 2); }

void TransitionMoveInL::onEnter() {
    TransitionScene::onEnter();
    _inScene->setPosition(offstage(0));
    _inScene->runAction(dailies::inTurn(easeActionWithAction(action()), dailies::finishing(this)));
}

ActionInterval* TransitionSlideInL::action() { return MoveBy::create(_duration, -offstage(kSlideOverlap)); }

void TransitionSlideInL::onEnter() {
    TransitionScene::onEnter();
    _inScene->setPosition(offstage(kSlideOverlap));
    _inScene->runAction(easeActionWithAction(action()));
    _outScene->runAction(dailies::inTurn(easeActionWithAction(action()), dailies::finishing(this)));
}

ActionInterval* TransitionShrinkGrow::easeActionWithAction(ActionInterval* action) {
    return EaseOut::create(action, 2);
}

void TransitionShrinkGrow::onEnter() {
    TransitionScene::onEnter();
    pose(_inScene, kVanishingScale, {2 / 3.0f, 0.5f});
    pose(_outScene, 1, {1 / 3.0f, 0.5f});
    _inScene->runAction(easeActionWithAction(ScaleTo::create(_duration, 1)));
    _outScene->runAction(
        dailies::inTurn(easeActionWithAction(ScaleTo::create(_duration, 0.01f)), dailies::finishing(this)));
}

void TransitionRotoZoom::onEnter() {
    TransitionScene::onEnter();
    pose(_inScene, kVanishingScale, Vec2::ANCHOR_MIDDLE);
    pose(_outScene, 1, Vec2::ANCHOR_MIDDLE);
    const float half = _duration / 2;
    auto* spinAway = dailies::inTurn(
        Spawn::createWithTwoActions(ScaleBy::create(half, kVanishingScale), RotateBy::create(half, 720)),
        DelayTime::create(half));
    _outScene->runAction(spinAway);
    _inScene->runAction(dailies::inTurn(spinAway->reverse(), dailies::finishing(this)));
}

void TransitionJumpZoom::onEnter() {
    TransitionScene::onEnter();
    const float width = dailies::viewSize().width, quarter = _duration / 4;
    const auto hop = [&] { return JumpBy::create(quarter, Vec2(-width, 0), width / 4, 2); };
    pose(_inScene, 0.5f, Vec2::ANCHOR_MIDDLE);
    _inScene->setPosition(width, 0);
    _outScene->setAnchorPoint(Vec2::ANCHOR_MIDDLE);
    _outScene->runAction(dailies::inTurn(ScaleTo::create(quarter, 0.5f), hop()));
    _inScene->runAction(
        dailies::inTurn(DelayTime::create(2 * quarter), hop(), ScaleTo::create(quarter, 1), dailies::finishing(this)));
}

bool TransitionSceneOriented::initWithDuration(float duration, Scene* scene, Orientation orientation) {
    _orientation = orientation;
    return initWithDuration(duration, scene);
}

void TransitionSceneOriented::onEnter() {
    TransitionScene::onEnter();
    if (!_flips) return;
    const float half = _duration / 2;
    const float turn = _orientation == _flip.forwards ? 90 : -90;
    const auto quarterTurn = [&](float from, float axis, float scale) -> ActionInterval* {
        auto* orbit = OrbitCamera::create(half, 1, 0, from, turn, axis, 0);
        if (!_flip.zooms) return orbit;
        return Spawn::createWithTwoActions(orbit, ScaleTo::create(half, scale));
    };
    _inScene->setVisible(false);
    if (_flip.zooms) _inScene->setScale(0.5f);
    _inScene->runAction(dailies::inTurn(DelayTime::create(half), Show::create(),
                                        quarterTurn(turn > 0 ? 270 : 90, _flip.inAxis, 1), dailies::finishing(this)));
    _outScene->runAction(dailies::inTurn(quarterTurn(0, _flip.outAxis, 0.5f), Hide::create(), DelayTime::create(half)));
}

}  // namespace cocos2d
