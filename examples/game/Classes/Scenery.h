// What both scenes are made of.
#pragma once

#include "cocos2d.h"

/// The sky, the moon and the hills.
cocos2d::Node* createNight();

cocos2d::Label* createText(const std::string& text, float size);

/// A menu with one button.
cocos2d::Menu* createButton(const std::string& name, const std::string& text, const cocos2d::ccMenuCallback& onTap);
