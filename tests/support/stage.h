// A fixture with an engine of its own and an empty scene running in a 480x320 view.
#pragma once

#include <gtest/gtest.h>

#include <ostream>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/raster/bitmap.h"
#include "dailies/scene/director.h"
#include "dailies/scene/gl_view.h"
#include "dailies/scene/scene.h"

namespace dailies::raster {

inline void PrintTo(Rgba8 color, std::ostream* out) {
    *out << '(' << +color.r << ", " << +color.g << ", " << +color.b << ", " << +color.a << ')';
}

}  // namespace dailies::raster

namespace dailies::tests {

class Stage : public testing::Test {
protected:
    static constexpr int kWidth = 480, kHeight = 320;

    Stage() {
        service<Problems>().setLogged(false);
        director->setOpenGLView(cocos2d::GLViewImpl::createWithRect("test", {0, 0, kWidth, kHeight}));
        scene = cocos2d::Scene::create();
        director->runWithScene(scene);
        step();
    }

    void step(int frames = 1, float dt = 1.0f / 60) {
        for (int i = 0; i < frames; ++i) director->mainLoop(dt);
    }

    /// A pixel of the last frame, from the lower left corner like the scene's coordinates.
    raster::Rgba8 pixel(int x, int y) {
        const raster::Bitmap& picture = director->captureFrame();
        return picture.at(x, picture.height() - 1 - y);
    }

    Context context;
    cocos2d::Director* director = cocos2d::Director::getInstance();
    cocos2d::Scene* scene = nullptr;
};

}  // namespace dailies::tests
