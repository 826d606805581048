// Checked access to a dictionary of a property list.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "dailies/base/input_error.h"
#include "dailies/base/value.h"
#include "dailies/nodes/support/shared/value_at.h"

namespace dailies {

/// Reads the property list `name` from the search path. Throws InputError.
cocos2d::ValueMap loadPlist(const std::string& name);

/// The file `name`, as a property list or font that was loaded as `asset` refers to it.
std::string besideAsset(const std::string& asset, const std::string& name);

/// As in the engine, a key that is absent reads as zero or empty. One that holds the wrong kind of
/// value throws an InputError with its line. The dictionary must outlive this view.
class PlistFields {
public:
    /// `file` is empty for a dictionary that was built in code.
    PlistFields(const cocos2d::ValueMap& values, std::string file) : _values(&values), _file(std::move(file)) {}

    const cocos2d::ValueMap& values() const { return *_values; }
    const std::string& file() const { return _file; }
    /// Sorted.
    std::vector<std::string> keys() const;
    bool has(const std::string& key) const { return !at(key).isNull(); }

    float number(const std::string& key, float fallback = 0) const;
    /// Truncates.
    int integer(const std::string& key, int fallback = 0) const;
    bool flag(const std::string& key) const { return at(key).asBool(); }
    std::string text(const std::string& key) const { return at(key).asString(); }
    /// The numbers of a string such as "{{1,2},{3,4}}" or "1 2 3". Their count is a multiple of `group`.
    std::vector<float> numbers(const std::string& key, size_t group) const;
    const cocos2d::ValueVector& array(const std::string& key) const;
    PlistFields dictionary(const std::string& key) const { return dictionary(key, at(key)); }
    /// For an `element` of the array at `key`.
    PlistFields dictionary(const std::string& key, const cocos2d::Value& element) const;

    /// Reads the file again to find the line.
    InputError error(const std::string& key, std::string cause) const;

private:
    const cocos2d::Value& at(const std::string& key) const { return valueAt(*_values, key); }

    const cocos2d::ValueMap* _values;
    std::string _file;
    std::vector<std::string> _keysAbove;
};

}  // namespace dailies
