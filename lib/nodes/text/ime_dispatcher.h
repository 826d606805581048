// Typed text, on its way to the one field that has the keyboard.
//
//     IMEDispatcher::sharedDispatcher()->dispatchInsertText("Ada\n", 4);
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "dailies/math/geometry.h"
#include "dailies/scene/events/event_keyboard.h"

namespace cocos2d {

class IMEDispatcher;

struct IMEKeyboardNotificationInfo {
    Rect begin, end;
    float duration = 0;
};

class IMEDelegate {
public:
    virtual ~IMEDelegate();

    /// False if this delegate, or the one that has the keyboard, refuses.
    virtual bool attachWithIME();
    virtual bool detachWithIME();

protected:
    friend class IMEDispatcher;

    IMEDelegate();
    IMEDelegate(const IMEDelegate&) = delete;
    IMEDelegate& operator=(const IMEDelegate&) = delete;

    virtual bool canAttachWithIME() { return false; }
    virtual void didAttachWithIME() {}
    virtual bool canDetachWithIME() { return false; }
    virtual void didDetachWithIME() {}

    virtual void insertText(const char* /*text*/, size_t /*len*/) {}
    virtual void deleteBackward() {}
    virtual void controlKey(EventKeyboard::KeyCode /*keyCode*/) {}
    virtual const std::string& getContentText();

    virtual void keyboardWillShow(IMEKeyboardNotificationInfo& /*info*/) {}
    virtual void keyboardDidShow(IMEKeyboardNotificationInfo& /*info*/) {}
    virtual void keyboardWillHide(IMEKeyboardNotificationInfo& /*info*/) {}
    virtual void keyboardDidHide(IMEKeyboardNotificationInfo& /*info*/) {}

private:
    IMEDispatcher* _dispatcher;  // Null once that has gone.
    uint64_t _serial;
};

class IMEDispatcher {
public:
    /// The context's.
    static IMEDispatcher* sharedDispatcher();
    ~IMEDispatcher();

    // These do nothing unless a delegate is attached.
    void dispatchInsertText(const char* text, size_t len);
    void dispatchDeleteBackward();
    void dispatchControlKey(EventKeyboard::KeyCode keyCode);
    const std::string& getContentText();
    bool isAnyDelegateAttachedWithIME() const { return _attached != nullptr; }

    // Every delegate hears these.
    void dispatchKeyboardWillShow(IMEKeyboardNotificationInfo& info) { tellAll(&IMEDelegate::keyboardWillShow, info); }
    void dispatchKeyboardDidShow(IMEKeyboardNotificationInfo& info) { tellAll(&IMEDelegate::keyboardDidShow, info); }
    void dispatchKeyboardWillHide(IMEKeyboardNotificationInfo& info) { tellAll(&IMEDelegate::keyboardWillHide, info); }
    void dispatchKeyboardDidHide(IMEKeyboardNotificationInfo& info) { tellAll(&IMEDelegate::keyboardDidHide, info); }

private:
    friend class IMEDelegate;

    bool attach(IMEDelegate& delegate);
    bool detach(IMEDelegate& delegate);
    void tellAll(void (IMEDelegate::*hear)(IMEKeyboardNotificationInfo&), IMEKeyboardNotificationInfo& info);

    std::map<uint64_t, IMEDelegate*> _delegates;  // By serial, since any callback may destroy one.
    uint64_t _lastSerial = 0;
    IMEDelegate* _attached = nullptr;
};

}  // namespace cocos2d
