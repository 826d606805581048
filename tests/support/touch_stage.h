// A stage with a finger, and with plain pictures to build controls from.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "dailies/formats/engine/file_utils.h"
#include "dailies/formats/image/png.h"
#include "support/stage.h"
#include "support/temp_folder.h"

namespace dailies::tests {

/// red.png, green.png and blue.png are 40 x 20.
class TouchStage : public Stage {
protected:
    static constexpr raster::Rgba8 kRed{255, 0, 0, 255}, kGreen{0, 255, 0, 255}, kBlue{0, 0, 255, 255},
        kBlack{0, 0, 0, 255}, kWhite{255, 255, 255, 255};

    TouchStage() {
        cocos2d::FileUtils::getInstance()->addSearchPath(folder.path());
        writePicture("red.png", {40, 20, kRed});
        writePicture("green.png", {40, 20, kGreen});
        writePicture("blue.png", {40, 20, kBlue});
    }

    void writePicture(const std::string& name, const raster::Bitmap& picture) const {
        folder.write(name, formats::encodePng(picture));
    }

    /// Adds `node` to the scene with its lower left corner at (x, y).
    template <class T>
    T* put(T* node, float x = 0, float y = 0) {
        node->setAnchorPoint(cocos2d::Vec2::ZERO);
        node->setPosition(cocos2d::Vec2(x, y));
        scene->addChild(node);
        return node;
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

    /// All that was reported since the last call, a line for each.
    static std::string problems() {
        std::string text;
        for (const Problem& problem : service<Problems>().take()) text += problem.toString() + "\n";
        return text;
    }

    TempFolder folder;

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
