#include "dailies/golden/suite/objections.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

#include "dailies/app/scene_options.h"
#include "dailies/base/shared/harmless.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/shared/json.h"

namespace dailies::golden {
namespace {

std::vector<Problem> thoseThatShow(std::vector<Problem> notices) {
    std::erase_if(notices, [](const Problem& notice) { return isHarmless(notice.cause); });
    return notices;
}

std::span<const Problem> firstFewOf(const std::vector<Problem>& problems) {
    constexpr size_t kMostShown = 10;
    return std::span(problems).first(std::min(problems.size(), kMostShown));
}

/// The one name that a notice quotes, or else all of it.
std::string phraseFor(const Problem& notice) {
    const std::vector<std::string_view> parts = split(notice.cause, '"');
    const std::string name(parts.size() == 3 ? parts[1] : "");
    return app::SceneOptions{.knownMissing = {name}}.isKnown(notice) ? name : notice.cause;
}

}  // namespace

std::string objectionTo(const std::vector<Problem>& notices) {
    const std::vector<Problem> leftOut = thoseThatShow(notices);
    std::set<std::string> phrases;
    for (const Problem& notice : firstFewOf(leftOut))
        phrases.insert(formats::Json(validUtf8(phraseFor(notice))).dump());
    return objectionTo(leftOut, fmt::format(R"(mend that, or add to the scene's settings: "knownMissing": [{}])",
                                            fmt::join(phrases, ", ")));
}

std::string objectionTo(const std::vector<Problem>& notices, const std::string& remedy) {
    const std::vector<Problem> leftOut = thoseThatShow(notices);
    if (leftOut.empty()) return {};
    std::string text = "this frame cannot become a golden, as something was left out of it:\n";
    for (const Problem& problem : firstFewOf(leftOut)) text += "    " + printable(problem.toString()) + '\n';
    if (const size_t more = leftOut.size() - firstFewOf(leftOut).size()) text += fmt::format("    and {} more\n", more);
    return text + remedy;
}

}  // namespace dailies::golden
