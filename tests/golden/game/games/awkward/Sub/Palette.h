#pragma once

#include <Cocos2d.h>

const cocos2d::Color4F kSky = cocos2d::Color4F::BLUE;
