// The transitions that put a grid effect on a scene.
#include <algorithm>

#include "dailies/actions/easing.h"
#include "dailies/nodes/grid/mesh_effects.h"
#include "dailies/nodes/grid/node_grid.h"
#include "dailies/nodes/grid/tile_effects.h"
#include "dailies/nodes/transitions/internal/choreography.h"
#include "dailies/nodes/transitions/transitions.h"

namespace dailies {

GridTransition::GridTransition() { _isInSceneOnTop = false; }

GridTransition::~GridTransition() = default;

cocos2d::NodeGrid* GridTransition::proxyFor(cocos2d::Scene* scene) {
    auto& proxy = scene == _inScene ? _inSceneProxy : _outSceneProxy;
    proxy = cocos2d::NodeGrid::create();
    proxy->setTarget(scene);
    proxy->onEnter();
    return proxy;
}

void GridTransition::playOn(cocos2d::NodeGrid* proxy, cocos2d::ActionInterval* effect) {
    proxy->runAction(inTurn(easeActionWithAction(effect), finishing(this), cocos2d::StopGrid::create()));
}

void GridTransition::draw(cocos2d::Renderer* renderer, const cocos2d::Mat4& transform, uint32_t flags) {
    Node* in = _inSceneProxy ? static_cast<Node*>(_inSceneProxy) : _inScene;
    Node* out = _outSceneProxy ? static_cast<Node*>(_outSceneProxy) : _outScene;
    visitNode(_isInSceneOnTop ? out : in, renderer, transform, flags);
    visitNode(_isInSceneOnTop ? in : out, renderer, transform, flags);
}

void GridTransition::onExit() {
    for (auto* proxy : {&_inSceneProxy, &_outSceneProxy}) {
        if (!*proxy) continue;
        (*proxy)->setTarget(nullptr);
        (*proxy)->onExit();
        (*proxy)->cleanup();
        proxy->reset();
    }
    TransitionScene::onExit();
}

}  // namespace dailies

namespace cocos2d {

ActionInterval* TransitionFadeTR::actionWithSize(const Size& size) {
    switch (_effect) {
        case Effect::TopRight: return FadeOutTRTiles::create(_duration, size);
        case Effect::BottomLeft: return FadeOutBLTiles::create(_duration, size);
        case Effect::Up: return FadeOutUpTiles::create(_duration, size);
        case Effect::Down: return FadeOutDownTiles::create(_duration, size);
        case Effect::TurnOff: return TurnOffTiles::create(_duration, size);
    }
    return nullptr;
}

void TransitionFadeTR::onEnter() {
    constexpr float kRows = 12;
    TransitionScene::onEnter();
    const Size view = dailies::viewSize();
    const float columns = std::max(1.0f, std::trunc(kRows * (view.width / view.height)));
    playOn(proxyFor(_outScene), actionWithSize(Size(columns, kRows)));
}

ActionInterval* TransitionSplitCols::action() {
    constexpr unsigned int kStrips = 3;
    if (_splitsRows) return SplitRows::create(_duration / 2, kStrips);
    return SplitCols::create(_duration / 2, kStrips);
}

ActionInterval* TransitionSplitCols::easeActionWithAction(ActionInterval* action) {
    return EaseInOut::create(action, 3);
}

void TransitionSplitCols::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    if (_outSceneProxy) visitNode(_outSceneProxy, renderer, transform, flags);
}

void TransitionSplitCols::onEnter() {
    TransitionScene::onEnter();
    NodeGrid* proxy = proxyFor(_outScene);
    ActionInterval* part = action();
    auto* swap = CallFunc::create([this, proxy] { proxy->setTarget(_inScene); });
    playOn(proxy, dailies::inTurn(part, swap, part->reverse()));
}

bool TransitionPageTurn::initWithDuration(float duration, Scene* scene, bool backwards) {
    _back = _isInSceneOnTop = backwards;
    return TransitionScene::initWithDuration(duration, scene);
}

ActionInterval* TransitionPageTurn::actionWithSize(const Size& size) {
    PageTurn3D* turn = PageTurn3D::create(_duration, size);
    return _back ? turn->reverse() : turn;
}

void TransitionPageTurn::onEnter() {
    TransitionScene::onEnter();
    NodeGrid* in = proxyFor(_inScene);
    NodeGrid* out = proxyFor(_outScene);
    const Size view = dailies::viewSize();
    ActionInterval* turn = actionWithSize(view.width > view.height ? Size(16, 12) : Size(12, 16));
    if (!_back) return playOn(out, turn);
    in->setVisible(false);  // Until the first step has curled it.
    playOn(in, dailies::inTurn(Show::create(), turn));
}

}  // namespace cocos2d
