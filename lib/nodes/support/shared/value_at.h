// Look-ups that give a null Value for a missing key.
#pragma once

#include "dailies/base/value.h"

namespace dailies {

template <class Values, class Key>
const cocos2d::Value& valueAt(const Values& values, const Key& key) {
    const auto found = values.find(key);
    return found != values.end() ? found->second : cocos2d::Value::Null;
}

}  // namespace dailies
