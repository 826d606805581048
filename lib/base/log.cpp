#include "dailies/base/log.h"

#include <fmt/core.h>

#include <cstdio>
#include <cstdlib>

#include "dailies/base/strings.h"

namespace cocos2d {
namespace {

void printLine(const char* format, va_list arguments) {
    std::puts(dailies::formatArguments(format, arguments).c_str());
    std::fflush(stdout);
}

}  // namespace

void log(const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printLine(format, arguments);
    va_end(arguments);
}

void CCLog(const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printLine(format, arguments);
    va_end(arguments);
}

void MessageBox(const char* message, const char* title) { log("%s: %s", title, message); }

}  // namespace cocos2d

void dailies::failAssertion(const char* file, int line, const char* condition, const char* message) {
    fmt::print(stderr, "{}:{}: assertion {} failed: {}\n", file, line, condition, message ? message : "");
    std::abort();
}
