#include "dailies/formats/engine/user_default.h"

#include <fmt/core.h>

#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/files.h"
#include "dailies/formats/compression.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/formats/shared/xml.h"

namespace cocos2d {
namespace {

std::string settingsPath() { return FileUtils::getInstance()->getWritablePath() + "UserDefault.xml"; }

/// The engine names each element after its key. A key that cannot be a name goes in an attribute instead.
std::string settingElement(const std::string& key, const std::string& value) {
    using dailies::formats::escapeXml;
    const bool isName =
        key.find_first_of("0123456789") != 0 && !key.empty() &&
        dailies::lowerCase(key).find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789") == std::string::npos;
    return isName ? fmt::format("<{0}>{1}</{0}>", key, escapeXml(value))
                  : fmt::format("<entry key=\"{}\">{}</entry>", escapeXml(key), escapeXml(value));
}

}  // namespace

UserDefault* UserDefault::getInstance() { return &dailies::service<UserDefault>(); }

void UserDefault::destroyInstance() { dailies::Context::current().drop<UserDefault>(); }

bool UserDefault::isXMLFileExist() { return FileUtils::getInstance()->isFileExist(settingsPath()); }

UserDefault::UserDefault() : _path(settingsPath()), _changed(!isXMLFileExist()) {
    flush();
    dailies::attempt([&] {
        const dailies::formats::XmlDocument document(dailies::readFile(_path), _path);
        for (const auto& element : document.root().children())
            _values[element.get("key", std::string(element.name()))] = element.text();
    });
}

UserDefault::~UserDefault() { flush(); }

const std::string* UserDefault::find(const char* key) const {
    const auto found = key ? _values.find(key) : _values.end();
    return found == _values.end() || found->second.empty() ? nullptr : &found->second;
}

bool UserDefault::getBoolForKey(const char* key, bool fallback) {
    const std::string* text = find(key);
    return text ? *text == "true" : fallback;
}

int UserDefault::getIntegerForKey(const char* key, int fallback) {
    const std::string* text = find(key);
    return text ? dailies::leadingNumber<int>(*text) : fallback;
}

float UserDefault::getFloatForKey(const char* key, float fallback) {
    return static_cast<float>(getDoubleForKey(key, fallback));
}

double UserDefault::getDoubleForKey(const char* key, double fallback) {
    const std::string* text = find(key);
    return text ? dailies::leadingNumber<double>(*text) : fallback;
}

std::string UserDefault::getStringForKey(const char* key, const std::string& fallback) {
    const std::string* text = find(key);
    return text ? *text : fallback;
}

Data UserDefault::getDataForKey(const char* key, const Data& fallback) {
    Data data = fallback;
    if (const std::string* text = find(key))
        dailies::attempt([&] { data = dailies::toData(dailies::formats::decodeBase64(*text, {_path})); });
    return data;
}

void UserDefault::setBoolForKey(const char* key, bool value) { setStringForKey(key, value ? "true" : "false"); }

void UserDefault::setIntegerForKey(const char* key, int value) { setStringForKey(key, std::to_string(value)); }

void UserDefault::setDoubleForKey(const char* key, double value) { setStringForKey(key, fmt::format("{:f}", value)); }

void UserDefault::setDataForKey(const char* key, const Data& value) {
    setStringForKey(key, dailies::formats::encodeBase64(value.view()));
}

void UserDefault::setStringForKey(const char* key, const std::string& value) {
    if (key == nullptr || _values[key] == value) return;
    _values[key] = value;
    _changed = true;
}

void UserDefault::deleteValueForKey(const char* key) {
    if (key != nullptr && _values.erase(key) > 0) _changed = true;
}

void UserDefault::flush() {
    if (!std::exchange(_changed, false)) return;
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<userDefaultRoot>\n";
    for (const auto& [key, value] : _values) text += fmt::format("    {}\n", settingElement(key, value));
    dailies::attempt([&] { dailies::writeFile(_path, text + "</userDefaultRoot>\n"); });
}

}  // namespace cocos2d
