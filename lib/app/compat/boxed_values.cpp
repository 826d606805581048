#include "dailies/app/compat/boxed_values.h"

#include <cstdarg>

#include "dailies/app/compat/collections.h"
#include "dailies/base/shared/text.h"
#include "dailies/base/strings.h"
#include "dailies/formats/engine/file_utils.h"

namespace cocos2d {

__String* __String::create(const std::string& text) { return dailies::autoreleasedIf(true, new __String(text)); }

__String* __String::createWithFormat(const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    __String* string = create(dailies::formatArguments(format, arguments));
    va_end(arguments);
    return string;
}

__String* __String::createWithData(const unsigned char* data, size_t length) {
    if (!data) return nullptr;
    const std::string_view bytes(reinterpret_cast<const char*>(data), length);
    return create(std::string(bytes.substr(0, bytes.find('\0'))));
}

__String* __String::createWithContentsOfFile(const std::string& filename) {
    return create(FileUtils::getInstance()->getStringFromFile(filename));
}

bool __String::initWithFormat(const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    _string = dailies::formatArguments(format, arguments);
    va_end(arguments);
    return true;
}

// Wraps round as `atoi` does, so that `uintValue` reaches beyond INT_MAX.
int __String::intValue() const { return static_cast<int>(dailies::leadingNumber<int64_t>(_string)); }

double __String::doubleValue() const { return dailies::leadingNumber<double>(_string); }

const char* __String::getCString() const { return _string.c_str(); }

int __String::length() const { return static_cast<int>(_string.size()); }

bool __String::isEqual(const Ref* object) {
    const auto* other = dynamic_cast<const __String*>(object);
    return other && other->_string == _string;
}

void __String::append(const std::string& text) { _string += text; }

void __String::appendWithFormat(const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    _string += dailies::formatArguments(format, arguments);
    va_end(arguments);
}

__Array* __String::componentsSeparatedByString(const char* delimiters) {
    __Array* pieces = __Array::create();
    for (const auto piece : dailies::words(_string, delimiters)) pieces->addObject(create(std::string(piece)));
    return pieces;
}

}  // namespace cocos2d
