// The fixed words of material files.
#pragma once

#include <initializer_list>
#include <string_view>
#include <utility>
#include <vector>

#include "dailies/base/gl_types.h"
#include "dailies/base/input_error.h"
#include "dailies/base/shared/text.h"

namespace dailies {

/// The number that goes with `word`, in any letter case. Throws InputError, without a location, if none does.
inline GLenum keyword(std::string_view word, std::initializer_list<std::pair<std::string_view, GLenum>> known) {
    std::vector<std::string_view> names;
    for (const auto& [name, number] : known) {
        if (equalsIgnoringCase(word, name)) return number;
        names.push_back(name);
    }
    throw InputError({}, quote(word) + " means nothing here" + didYouMean(word, names));
}

inline bool truthOf(std::string_view word) { return keyword(word, {{"true", 1}, {"false", 0}}) != 0; }

}  // namespace dailies
