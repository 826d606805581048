// Reference counting, and pointers to the methods of counted objects.
#pragma once

#include "dailies/base/macros.h"

namespace cocos2d {

class Node;
class Ref;

class Clonable {
public:
    virtual ~Clonable() = default;
    virtual Clonable* clone() const = 0;
};

/// Starts with one reference, and deletes itself when the last is released. Not thread-safe.
class Ref {
public:
    virtual ~Ref();

    void retain() { ++_referenceCount; }
    void release();
    /// Hands one reference to the current pool, which releases it at the end of the frame.
    Ref* autorelease();
    unsigned int getReferenceCount() const { return _referenceCount; }

protected:
    Ref() = default;
    /// A copy is a new object, with owners of its own.
    Ref(const Ref& /*other*/) {}
    Ref& operator=(const Ref& /*other*/) { return *this; }  // NOLINT(bugprone-unhandled-self-assignment)

    unsigned int _referenceCount = 1;
};

using SEL_CallFunc = void (Ref::*)();
using SEL_CallFuncN = void (Ref::*)(Node*);
using SEL_CallFuncND = void (Ref::*)(Node*, void*);
using SEL_CallFuncO = void (Ref::*)(Ref*);
using SEL_MenuHandler = void (Ref::*)(Ref*);
using SEL_SCHEDULE = void (Ref::*)(float);

}  // namespace cocos2d

// NOLINTBEGIN(bugprone-macro-parentheses)
#define CC_CALLFUNC_SELECTOR(method) static_cast<cocos2d::SEL_CallFunc>(&method)
#define CC_CALLFUNCN_SELECTOR(method) static_cast<cocos2d::SEL_CallFuncN>(&method)
#define CC_CALLFUNCND_SELECTOR(method) static_cast<cocos2d::SEL_CallFuncND>(&method)
#define CC_CALLFUNCO_SELECTOR(method) static_cast<cocos2d::SEL_CallFuncO>(&method)
#define CC_MENU_SELECTOR(method) static_cast<cocos2d::SEL_MenuHandler>(&method)
#define CC_SCHEDULE_SELECTOR(method) static_cast<cocos2d::SEL_SCHEDULE>(&method)
// NOLINTEND(bugprone-macro-parentheses)

#define callfunc_selector CC_CALLFUNC_SELECTOR
#define callfuncN_selector CC_CALLFUNCN_SELECTOR
#define callfuncND_selector CC_CALLFUNCND_SELECTOR
#define callfuncO_selector CC_CALLFUNCO_SELECTOR
#define menu_selector CC_MENU_SELECTOR
#define schedule_selector CC_SCHEDULE_SELECTOR

namespace dailies {

/// The last step of every `create`. Autoreleases `object` if `initialised`, or else deletes it and returns null.
template <class T>
T* autoreleasedIf(bool initialised, T* object) {
    if (!initialised) {
        object->release();
        return nullptr;
    }
    object->autorelease();
    return object;
}

}  // namespace dailies
