// A stage with a finger, and with plain pictures to build controls from.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "support/asset_stage.h"

namespace dailies::tests {

/// red.png, green.png and blue.png are 40 x 20.
class TouchStage : public AssetStage {
protected:
    TouchStage() {
        writePicture("red.png", {40, 20, kRed});
        writePicture("green.png", {40, 20, kGreen});
        writePicture("blue.png", {40, 20, kBlue});
    }

    void press(float x, float y) { touch(&cocos2d::GLView::handleTouchesBegin, x, y); }
    void drag(float x, float y) { touch(&cocos2d::GLView::handleTouchesMove, x, y); }
    void lift(float x, float y) { touch(&cocos2d::GLView::handleTouchesEnd, x, y); }
    void tap(float x, float y) {
        press(x, y);
        lift(x, y);
    }

    /// A callback of any signature that adds `line` to what was heard.
    auto saying(const std::string& line) {
        return [this, line](auto&&...) { _heard.push_back(line); };
    }
    void say(const std::string& line) { _heard.push_back(line); }
    /// Since the last call.
    std::vector<std::string> heard() { return std::exchange(_heard, {}); }

private:
    void touch(void (cocos2d::GLView::*phase)(int, intptr_t*, float*, float*), float x, float y) {
        intptr_t id = 0;
        float fromTop = kHeight - y;
        (director->getOpenGLView()->*phase)(1, &id, &x, &fromTop);
    }

    std::vector<std::string> _heard;
};

MATCHER_P2(IsNear, x, y, "") {
    const cocos2d::Vec2 actual = arg;
    *result_listener << "(" << actual.x << ", " << actual.y << ")";
    return actual.distance(cocos2d::Vec2(x, y)) < 0.01f;
}

}  // namespace dailies::tests
