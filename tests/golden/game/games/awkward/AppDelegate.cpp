// A game whose includes are spelled as only Windows allows.
#include "appdelegate.h"
#include "sub\palette.h"
#include "ui\cocosGUI.h"

bool AppDelegate::applicationDidFinishLaunching() {
    auto* director = cocos2d::Director::getInstance();
    director->setOpenGLView(cocos2d::GLView::create("awkward"));
    director->setClearColor(kSky);
    director->runWithScene(cocos2d::Scene::create());
    return true;
}
