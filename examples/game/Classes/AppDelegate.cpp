#include "AppDelegate.h"

#include "TitleScene.h"

USING_NS_CC;

void AppDelegate::initGLContextAttrs() {
    GLContextAttrs attributes = {8, 8, 8, 8, 24, 8, 0};
    GLView::setGLContextAttrs(attributes);
}

bool AppDelegate::applicationDidFinishLaunching() {
    srand(static_cast<unsigned>(time(nullptr)));

    auto director = Director::getInstance();
    auto view = GLViewImpl::createWithRect("Starcatcher", Rect(0, 0, 480, 320));
    director->setOpenGLView(view);
    view->setDesignResolutionSize(480, 320, ResolutionPolicy::SHOW_ALL);
    director->runWithScene(TitleScene::create());
    return true;
}

void AppDelegate::applicationDidEnterBackground() { Director::getInstance()->stopAnimation(); }

void AppDelegate::applicationWillEnterForeground() { Director::getInstance()->startAnimation(); }
