#include "dailies/nodes/text/internal/missing_letters.h"

#include <fmt/core.h>

#include <map>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/text.h"
#include "dailies/base/strings.h"

namespace dailies::text {

MissingLetters& MissingLetters::ofImage(const std::string& name) {
    return service<std::map<std::string, MissingLetters>>()[name];
}

void MissingLetters::notice(const std::string& file, std::string_view consequence) {
    if (_new.empty()) return;
    constexpr size_t kMostListed = 20;
    std::string list;
    for (const char32_t letter : _new.substr(0, kMostListed)) {
        std::string text;
        cocos2d::StringUtils::UTF32ToUTF8({letter}, text);
        list += fmt::format("{}{} (U+{:04X})", list.empty() ? "" : ", ", quote(text), uint32_t{letter});
    }
    if (_new.size() > kMostListed) list += fmt::format(" and {} more", _new.size() - kMostListed);
    _new.clear();
    service<Problems>().notice({file}, fmt::format("the font lacks {}; {}", list, consequence));
}

}  // namespace dailies::text
