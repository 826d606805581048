// Where each type of Layout puts its children. Those without a parameter of the type stay where they are.
#pragma once

#include "dailies/ui/widget.h"

namespace dailies::widgets {

void arrangeColumn(const cocos2d::Vector<cocos2d::Node*>& children, const cocos2d::Size& area);
void arrangeRow(const cocos2d::Vector<cocos2d::Node*>& children, const cocos2d::Size& area);
/// Widgets whose siblings are missing, or depend on one another in a circle, are not placed.
void arrangeRelatively(const cocos2d::Vector<cocos2d::Node*>& children, const cocos2d::Size& area);

}  // namespace dailies::widgets
