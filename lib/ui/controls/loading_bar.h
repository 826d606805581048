// A picture that is shown in part, to show progress.
#pragma once

#include "dailies/nodes/composition/progress_timer.h"
#include "dailies/ui/parts.h"

namespace cocos2d::ui {

/// ProgressTo and ProgressFromTo can drive it.
class LoadingBar : public dailies::widgets::SlicedWidget, public dailies::Gauge {
public:
    /// The side that it grows from. From the right, the picture is mirrored.
    enum class Direction { LEFT, RIGHT };

    CREATE_FUNC(LoadingBar);
    static LoadingBar* create(const std::string& textureName, float percentage = 0) {
        return create(textureName, TextureResType::LOCAL, percentage);
    }
    static LoadingBar* create(const std::string& textureName, TextureResType texType, float percentage = 0);

    void loadTexture(const std::string& texture, TextureResType texType = TextureResType::LOCAL);
    ResourceData getRenderFile() const { return _bar.source(); }
    void setCapInsets(const Rect& capInsets) { _bar.setCapInsets(capInsets); }
    const Rect& getCapInsets() const { return _bar.capInsets(); }

    /// Clamped to 0..100.
    void setPercent(float percent);
    float getPercent() const { return _percent; }
    void setDirection(Direction direction);
    Direction getDirection() const { return _direction; }

    Node* getVirtualRenderer() override { return _bar.get(); }
    Size getVirtualRendererSize() const override { return _bar.naturalSize(); }
    std::string getDescription() const override { return "LoadingBar"; }

protected:
    void arrangeParts() override;
    Widget* createCloneInstance() override { return create(); }
    void copySpecialProperties(Widget* model) override;

    Direction _direction = Direction::LEFT;
    float _percent = 100;

private:
    float getPercentage() const override { return _percent; }
    void setPercentage(float percentage) override { setPercent(percentage); }

    dailies::widgets::Picture _bar{*this, -1};
};

// Names from earlier versions of the engine.
using LoadingBarType = LoadingBar::Direction;
inline constexpr auto LoadingBarTypeLeft = LoadingBarType::LEFT, LoadingBarTypeRight = LoadingBarType::RIGHT;

}  // namespace cocos2d::ui
