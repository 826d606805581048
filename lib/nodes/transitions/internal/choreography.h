// Words for writing transitions.
#pragma once

#include "dailies/actions/action_instant.h"
#include "dailies/actions/composite.h"
#include "dailies/scene/director.h"
#include "dailies/scene/transition/transition_scene.h"

namespace dailies {

inline cocos2d::Size viewSize() { return cocos2d::Director::getInstance()->getWinSize(); }

template <class... Actions>
cocos2d::Sequence* inTurn(Actions*... actions) {
    return cocos2d::Sequence::create(cocos2d::Vector<cocos2d::FiniteTimeAction*>{actions...});
}

/// Retains the transition, since a game may replace it while its scenes and their actions live on.
inline cocos2d::CallFunc* finishing(cocos2d::TransitionScene* transition) {
    return cocos2d::CallFunc::create([transition = cocos2d::RefPtr(transition)] { transition->finish(); });
}

}  // namespace dailies
