#include "dailies/nodes/text/ime_dispatcher.h"

#include "dailies/base/context.h"
#include "dailies/math/types.h"

namespace cocos2d {

IMEDelegate::IMEDelegate() : _dispatcher(IMEDispatcher::sharedDispatcher()), _serial(++_dispatcher->_lastSerial) {
    _dispatcher->_delegates[_serial] = this;
}

IMEDelegate::~IMEDelegate() {
    if (!_dispatcher) return;
    _dispatcher->_delegates.erase(_serial);
    if (_dispatcher->_attached == this) _dispatcher->_attached = nullptr;
}

bool IMEDelegate::attachWithIME() { return _dispatcher && _dispatcher->attach(*this); }

bool IMEDelegate::detachWithIME() { return _dispatcher && _dispatcher->detach(*this); }

const std::string& IMEDelegate::getContentText() { return STD_STRING_EMPTY; }

IMEDispatcher* IMEDispatcher::sharedDispatcher() { return &dailies::service<IMEDispatcher>(); }

IMEDispatcher::~IMEDispatcher() {
    for (const auto& [serial, delegate] : _delegates) delegate->_dispatcher = nullptr;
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
    const uint64_t serial = delegate._serial;
    if (!delegate.canAttachWithIME() || (_attached && !detach(*_attached)) || !_delegates.contains(serial))
        return false;
    _attached = &delegate;
    delegate.didAttachWithIME();
    return true;
}

bool IMEDispatcher::detach(IMEDelegate& delegate) {
    if (_attached != &delegate || !delegate.canDetachWithIME()) return false;
    if (_attached != &delegate) return true;  // It was destroyed as it agreed.
    _attached = nullptr;
    delegate.didDetachWithIME();
    return true;
}

void IMEDispatcher::tellAll(void (IMEDelegate::*hear)(IMEKeyboardNotificationInfo&),
                            IMEKeyboardNotificationInfo& info) {
    for (const auto& [serial, delegate] : std::map(_delegates))
        if (_delegates.contains(serial)) (delegate->*hear)(info);
}

}  // namespace cocos2d
