// The transitions that lay a colour or a still picture over the scenes.
#include "dailies/actions/tween.h"
#include "dailies/base/input_error.h"
#include "dailies/nodes/composition/progress_timer.h"
#include "dailies/nodes/composition/render_texture.h"
#include "dailies/nodes/layers/layer_color.h"
#include "dailies/nodes/transitions/internal/choreography.h"
#include "dailies/nodes/transitions/transitions.h"
#include "dailies/render/conversions.h"

namespace cocos2d {
namespace {

constexpr int kCoverZOrder = 2;

/// A picture of `scene` as it is now, placed to fill the view.
RenderTexture* stillOf(Scene* scene, float backgroundAlpha) {
    const Size view = dailies::viewSize();
    auto* still = RenderTexture::create(dailies::truncated(view.width), dailies::truncated(view.height),
                                        Texture2D::PixelFormat::RGBA8888, GL_DEPTH24_STENCIL8);
    if (still == nullptr) throw dailies::InputError({}, "a transition cannot take a picture of a view of this size");
    still->setPosition(view / 2);
    still->beginWithClear(0, 0, 0, backgroundAlpha);
    scene->visit();
    still->end();
    return still;
}

CallFunc* swapping(TransitionScene* transition) {
    return CallFunc::create([transition] { transition->hideOutShowIn(); });
}

}  // namespace

bool TransitionFade::initWithDuration(float duration, Scene* scene, const Color3B& color) {
    _color = Color4B(color.r, color.g, color.b, 0);
    return TransitionScene::initWithDuration(duration, scene);
}

void TransitionFade::onEnter() {
    TransitionScene::onEnter();
    _inScene->setVisible(false);
    auto* cover = LayerColor::create(_color);
    addChild(cover, kCoverZOrder, "fade");
    cover->runAction(dailies::inTurn(FadeIn::create(_duration / 2), swapping(this), FadeOut::create(_duration / 2),
                                     dailies::finishing(this)));
}

void TransitionCrossFade::onEnter() {
    TransitionScene::onEnter();
    RenderTexture* in = stillOf(_inScene, 0);
    RenderTexture* out = stillOf(_outScene, 0);
    in->getSprite()->setBlendFunc({GL_ONE, GL_ONE});
    out->getSprite()->setBlendFunc(BlendFunc::ALPHA_NON_PREMULTIPLIED);
    out->getSprite()->setOpacityModifyRGB(false);
    addChild(in, kCoverZOrder, "in");
    addChild(out, kCoverZOrder, "out");
    out->getSprite()->runAction(dailies::inTurn(FadeTo::create(_duration, 0), dailies::finishing(this)));
}

void TransitionProgress::onEnter() {
    TransitionScene::onEnter();
    Sprite* still = stillOf(_wipe.showsNewScene ? _inScene : _outScene, 1)->getSprite();
    if (!_wipe.showsNewScene) hideOutShowIn();

    auto* timer = ProgressTimer::create(still);
    timer->setType(_wipe.shape == Wipe::Bar ? ProgressTimer::Type::BAR : ProgressTimer::Type::RADIAL);
    timer->setReverseDirection(_wipe.shape == Wipe::Clockwise);
    timer->setMidpoint(_wipe.midpoint);
    timer->setBarChangeRate(_wipe.barChangeRate);
    timer->setPosition(dailies::viewSize() / 2);
    const float start = _wipe.showsNewScene ? 0 : 100;
    timer->setPercentage(start);
    timer->runAction(dailies::inTurn(ProgressFromTo::create(_duration, start, 100 - start), dailies::finishing(this)));
    addChild(timer, kCoverZOrder, "wipe");
}

}  // namespace cocos2d
