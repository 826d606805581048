#include "dailies/nodes/text/ime_dispatcher.h"

#include <algorithm>

#include "dailies/base/context.h"
#include "dailies/math/types.h"

namespace cocos2d {

IMEDelegate::IMEDelegate() : _dispatcher(IMEDispatcher::sharedDispatcher()) { _dispatcher->_delegates.push_back(this); }

IMEDelegate::~IMEDelegate() {
    if (!_dispatcher) return;
    std::erase(_dispatcher->_delegates, this);
    if (_dispatcher->_attached == this) _dispatcher->_attached = nullptr;
}

bool IMEDelegate::attachWithIME() { return _dispatcher && _dispatcher->attach(*this); }

bool IMEDelegate::detachWithIME() { return _dispatcher && _dispatcher->detach(*this); }

const std::string& IMEDelegate::getContentText() { return STD_STRING_EMPTY; }

IMEDispatcher* IMEDispatcher::sharedDispatcher() { return &dailies::service<IMEDispatcher>(); }

IMEDispatcher::~IMEDispatcher() {
    for (IMEDelegate* delegate : _delegates) delegate->_dispatcher = nullptr;
}

void IMEDispatcher::dispatchInsertText(const char* text, size_t len) {
    if (_attached && text && len > 0) _attached->insertText(text, len);
}

void IMEDispatcher::dispatchDeleteBackward() {
    if (_attached) _attached->deleteBackward();
}

void IMEDispatcher::dispatchControlKey(EventKeyboard::KeyCode keyCode) {
    if (_attached) _attached->controlKey(keyCode);
}

const std::string& IMEDispatcher::getContentText() {
    return _attached ? _attached->getContentText() : STD_STRING_EMPTY;
}

bool IMEDispatcher::attach(IMEDelegate& delegate) {
    if (_attached == &delegate) return true;
    if (!delegate.canAttachWithIME() || (_attached && !detach(*_attached))) return false;
    _attached = &delegate;
    delegate.didAttachWithIME();
    return true;
}

bool IMEDispatcher::detach(IMEDelegate& delegate) {
    if (_attached != &delegate || !delegate.canDetachWithIME()) return false;
    _attached = nullptr;
    delegate.didDetachWithIME();
    return true;
}

void IMEDispatcher::tellAll(void (IMEDelegate::*hear)(IMEKeyboardNotificationInfo&),
                            IMEKeyboardNotificationInfo& info) {
    // A delegate may destroy another as it hears.
    for (IMEDelegate* delegate : std::vector(_delegates))
        if (std::ranges::find(_delegates, delegate) != _delegates.end()) (delegate->*hear)(info);
}

}  // namespace cocos2d
