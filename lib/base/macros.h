// The macros that cocos2d-x code is written with.
#pragma once

#include <sys/types.h>

#include <cassert>
#include <climits>
#include <new>

#include "dailies/base/callback.h"
#include "dailies/base/log.h"

// Their arguments are types, names and statements, which cannot be put in parentheses.
// NOLINTBEGIN(bugprone-macro-parentheses)

#define NS_CC_BEGIN namespace cocos2d {
#define NS_CC_END }
#define USING_NS_CC using namespace cocos2d
#define NS_CC ::cocos2d

#define CC_PLATFORM_UNKNOWN 0
#define CC_PLATFORM_IOS 1
#define CC_PLATFORM_ANDROID 2
#define CC_PLATFORM_WIN32 3
#define CC_PLATFORM_MARMALADE 4
#define CC_PLATFORM_LINUX 5
#define CC_PLATFORM_BADA 6
#define CC_PLATFORM_BLACKBERRY 7
#define CC_PLATFORM_MAC 8
#define CC_PLATFORM_NACL 9
#define CC_PLATFORM_EMSCRIPTEN 10
#define CC_PLATFORM_TIZEN 11
#define CC_PLATFORM_QT5 12
#define CC_PLATFORM_WINRT 13
#define CC_TARGET_PLATFORM CC_PLATFORM_LINUX

#define CC_USE_PHYSICS 1
#define CC_USE_CULLING 1
#define CC_ENABLE_STACKABLE_ACTIONS 1

#define CC_DLL
#define CC_CONSTRUCTOR_ACCESS public
#define CC_DEPRECATED_ATTRIBUTE
#define CC_DEPRECATED(...)
#define CC_FORMAT_PRINTF(formatPosition, firstArgument) __attribute__((format(printf, formatPosition, firstArgument)))
#define CC_FORMAT_PRINTF_SIZE_T "%08zX"
#define CC_UNUSED __attribute__((unused))
#define CC_UNUSED_PARAM(parameter) (void)parameter
#define CC_REQUIRES_NULL_TERMINATION

#define CC_DISALLOW_COPY_AND_ASSIGN(Type) \
    Type(const Type&) = delete;           \
    Type& operator=(const Type&) = delete;
#define CC_DISALLOW_IMPLICIT_CONSTRUCTORS(Type) \
    Type() = delete;                            \
    CC_DISALLOW_COPY_AND_ASSIGN(Type)

/// Declares `create()`, which returns an initialised, autoreleased object, or null if `init` fails.
#define CREATE_FUNC(Type)           \
    static Type* create() {         \
        Type* created = new Type(); \
        if (created->init()) {      \
            created->autorelease(); \
            return created;         \
        }                           \
        delete created;             \
        return nullptr;             \
    }

// clang-format off
#define CC_SAFE_DELETE(p) do { delete (p); (p) = nullptr; } while (0)
#define CC_SAFE_DELETE_ARRAY(p) do { delete[] (p); (p) = nullptr; } while (0)
#define CC_SAFE_FREE(p) do { free(p); (p) = nullptr; } while (0)
#define CC_SAFE_RETAIN(p) do { if (p) (p)->retain(); } while (0)
#define CC_SAFE_RELEASE(p) do { if (p) (p)->release(); } while (0)
#define CC_SAFE_RELEASE_NULL(p) do { if (p) { (p)->release(); (p) = nullptr; } } while (0)
#define CC_BREAK_IF(condition) if (condition) break
#define CC_SWAP(x, y, Type) { Type swapped = (x); x = y; y = swapped; }

#define CC_PROPERTY_READONLY(Type, member, Name) protected: Type member; public: virtual Type get##Name() const;
#define CC_PROPERTY_READONLY_PASS_BY_REF(Type, member, Name) \
    protected: Type member; public: virtual const Type& get##Name() const;
#define CC_PROPERTY(Type, member, Name) CC_PROPERTY_READONLY(Type, member, Name) virtual void set##Name(Type var);
#define CC_PROPERTY_PASS_BY_REF(Type, member, Name) \
    CC_PROPERTY_READONLY_PASS_BY_REF(Type, member, Name) virtual void set##Name(const Type& var);

#define CC_SYNTHESIZE_READONLY(Type, member, Name) \
    protected: Type member; public: virtual Type get##Name() const { return member; }
#define CC_SYNTHESIZE_READONLY_PASS_BY_REF(Type, member, Name) \
    protected: Type member; public: virtual const Type& get##Name() const { return member; }
#define CC_SYNTHESIZE(Type, member, Name) \
    CC_SYNTHESIZE_READONLY(Type, member, Name) virtual void set##Name(Type var) { member = var; }
#define CC_SYNTHESIZE_PASS_BY_REF(Type, member, Name) \
    CC_SYNTHESIZE_READONLY_PASS_BY_REF(Type, member, Name) virtual void set##Name(const Type& var) { member = var; }
#define CC_SYNTHESIZE_RETAIN(Type, member, Name) \
    CC_SYNTHESIZE_READONLY(Type, member, Name)   \
    virtual void set##Name(Type var) { CC_SAFE_RETAIN(var); CC_SAFE_RELEASE(member); member = var; }
// clang-format on

// NOLINTEND(bugprone-macro-parentheses)

#define CC_DEGREES_TO_RADIANS(angle) ((angle)*0.01745329252f)
#define CC_RADIANS_TO_DEGREES(angle) ((angle)*57.29577951f)

#ifndef MIN
#define MIN(x, y) (((x) > (y)) ? (y) : (x))
#endif
#ifndef MAX
#define MAX(x, y) (((x) < (y)) ? (y) : (x))
#endif

#define CC_REPEAT_FOREVER (UINT_MAX - 1)
#define kRepeatForever CC_REPEAT_FOREVER
#define CC_BLEND_SRC GL_ONE
#define CC_BLEND_DST GL_ONE_MINUS_SRC_ALPHA
#define CHECK_GL_ERROR_DEBUG()

// As in the engine, a game's assertions and logging are on only where it defines COCOS2D_DEBUG.
#define CC_ASSERT(condition) assert(condition)
#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 0
#define CCASSERT(condition, message)                                                         \
    do {                                                                                     \
        if (!(condition)) ::dailies::failAssertion(__FILE__, __LINE__, #condition, message); \
    } while (0)
#define CCLOG(...) ::cocos2d::log(__VA_ARGS__)
#else
#define CCASSERT(condition, message) \
    do {                             \
    } while (0)
#define CCLOG(...) \
    do {           \
    } while (0)
#endif
#if defined(COCOS2D_DEBUG) && COCOS2D_DEBUG > 1
#define CCLOGINFO CCLOG
#else
#define CCLOGINFO(...) \
    do {               \
    } while (0)
#endif
#define CCLOGERROR CCLOG
#define CCLOGWARN CCLOG
#define CCAssert CCASSERT
#define GP_ASSERT(condition) CCASSERT(condition, "")

namespace cocos2d {

inline constexpr ssize_t CC_INVALID_INDEX = -1;

}  // namespace cocos2d
