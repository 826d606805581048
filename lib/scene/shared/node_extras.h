// The parts of a Node that most nodes never use.
#pragma once

#include <functional>
#include <set>

#include "dailies/base/ref_ptr.h"
#include "dailies/base/vector.h"
#include "dailies/math/mat4.h"
#include "dailies/math/quaternion.h"
#include "dailies/scene/component.h"
#include "dailies/scene/node.h"

namespace dailies {

struct NodeExtras {
    cocos2d::Quaternion rotation;
    cocos2d::Mat4 additionalTransform;
    cocos2d::Mat4 ownTransform;  // The node's transform without the additional transform.
    cocos2d::Mat4 inverseTransform;
    std::function<void()> onEnter, onEnterTransitionDidFinish, onExitTransitionDidStart, onExit;
    cocos2d::Vector<cocos2d::Component*> components;
    cocos2d::RefPtr<cocos2d::Node> borrowed;
    std::set<const cocos2d::Node*> borrowers;
};

/// Loops by index, since a callback may add to the list or remove from it.
template <class T, class Call>
void forEachOf(const cocos2d::Vector<T*>& list, Call call) {
    for (ssize_t i = 0; i < list.size(); ++i) call(list.at(i));
}

}  // namespace dailies
