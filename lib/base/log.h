// A game's own messages.
#pragma once

namespace cocos2d {

/// Prints a line on standard output.
void log(const char* format, ...) __attribute__((format(printf, 1, 2)));
void CCLog(const char* format, ...) __attribute__((format(printf, 1, 2)));

/// Logs the message, since there is no screen to show it on.
void MessageBox(const char* message, const char* title);

}  // namespace cocos2d

namespace dailies {

/// Reports a failed CCASSERT and aborts.
[[noreturn]] void failAssertion(const char* file, int line, const char* condition, const char* message);

}  // namespace dailies
