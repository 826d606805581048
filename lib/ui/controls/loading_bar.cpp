#include "dailies/ui/controls/loading_bar.h"
#include "dailies/render/shared/origins.h"

#include <algorithm>

namespace cocos2d::ui {

LoadingBar* LoadingBar::create(const std::string& textureName, TextureResType texType, float percentage) {
    LoadingBar* bar = create();
    bar->loadTexture(textureName, texType);
    bar->setPercent(percentage);
    return bar;
}

void LoadingBar::loadTexture(const std::string& texture, TextureResType texType) {
    if (texture.empty()) return;
    _bar.load(texture, texType);
    updateContentSizeWithTextureSize(_bar.naturalSize());
}

void LoadingBar::setPercent(float percent) {
    dailies::noteSet(*this, "percent");
    _percent = percent > 0 ? std::min(percent, 100.0f) : 0;
    arrangeParts();
}

void LoadingBar::setDirection(Direction direction) {
    dailies::noteSet(*this, "direction");
    _direction = direction;
    arrangeParts();
}

void LoadingBar::arrangeParts() {
    _bar.setSliced(_scale9Enabled);
    _bar.coverPart(_contentSize, _percent / 100, _direction == Direction::RIGHT);
}

void LoadingBar::copySpecialProperties(Widget* model) {
    const auto& bar = *static_cast<LoadingBar*>(model);
    _bar.copyFrom(bar._bar);
    _direction = bar._direction;
    _percent = bar._percent;
}

}  // namespace cocos2d::ui
