// CC_CALLBACK_n(Class::method, target, extra...) binds a method that takes n arguments, then the extra ones.
#pragma once
// The extra arguments may be left out, which -Wpedantic allows before C++20 only in a system header.
#pragma GCC system_header

#include <functional>

#define CC_CALLBACK_0(method, target, ...) std::bind(&method, target, ##__VA_ARGS__)
#define CC_CALLBACK_1(method, target, ...) std::bind(&method, target, std::placeholders::_1, ##__VA_ARGS__)
#define CC_CALLBACK_2(method, target, ...) \
    std::bind(&method, target, std::placeholders::_1, std::placeholders::_2, ##__VA_ARGS__)
#define CC_CALLBACK_3(method, target, ...) \
    std::bind(&method, target, std::placeholders::_1, std::placeholders::_2, std::placeholders::_3, ##__VA_ARGS__)
