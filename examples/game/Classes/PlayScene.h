#pragma once

#include "cocos2d.h"

class PlayScene : public cocos2d::Scene {
public:
    CREATE_FUNC(PlayScene);
    bool init() override;
    void update(float dt) override;

private:
    void listen();
    void steerTo(float x);
    void dropStar(float dt);
    void catchStar(cocos2d::Node* star);
    void endRound(float dt);

    cocos2d::Sprite* _boat = nullptr;
    cocos2d::Node* _stars = nullptr;
    cocos2d::Label* _scoreLabel = nullptr;
    int _score = 0;
};
