// The names of classes, for people to read.
#pragma once

#include <cxxabi.h>

#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>
#include <typeinfo>

namespace dailies {

/// The name of a type, without its namespaces and template arguments.
inline std::string plainTypeName(const std::type_info& type) {
    const std::unique_ptr<char, void (*)(void*)> demangled(abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr),
                                                           std::free);
    std::string_view name = demangled ? demangled.get() : type.name();
    name = name.substr(0, name.find('<'));
    return std::string(name.substr(name.rfind(':') + 1));
}

}  // namespace dailies
