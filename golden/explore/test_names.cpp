#include "dailies/golden/explore/internal/test_names.h"

#include <algorithm>
#include <utility>

#include "dailies/base/shared/text.h"

namespace dailies::golden {
namespace {

/// "GameOverScene" gives "game-over". Empty if the title has no Latin letters.
std::string slugOf(std::string_view title) {
    constexpr size_t kLongestSlug = 24;
    std::string spaced;
    for (const char c : title.substr(title.rfind('/') + 1)) {
        const bool isUpper = c >= 'A' && c <= 'Z';
        if (isUpper && !spaced.empty() && spaced.back() >= 'a') spaced += ' ';
        spaced += isUpper || (c >= 'a' && c <= 'z') ? c : ' ';
    }
    std::string slug;
    const std::string lower = lowerCase(spaced);
    for (const std::string_view word : words(lower))
        if (word != "scene" && word != "layer" && slug.size() + word.size() < kLongestSlug)
            (slug += slug.empty() ? "" : "-") += word;
    return slug;
}

}  // namespace

std::string nameAfterMove(const std::string& screen, const Move& move) {
    const std::string cause = slugOf(move.title);
    return cause.empty() || screen.find(cause) != std::string::npos ? screen : screen + '-' + cause;
}

std::string nameOfScreen(std::vector<Landmark> arrivals, const std::string& before, const Move& move) {
    // A named background says less than a heading does, unless the heading lies on it.
    const auto holdsMore = [&](const Landmark& panel) {
        return std::ranges::any_of(arrivals,
                                   [&](const Landmark& other) { return other.path.starts_with(panel.path + '/'); });
    };
    for (Landmark& landmark : arrivals)
        if (landmark.kind == Landmark::Kind::Panel && !holdsMore(landmark)) landmark.kind = Landmark::Kind::Picture;
    std::ranges::stable_sort(arrivals, {}, [](const Landmark& landmark) {
        return std::pair(landmark.kind, landmark.kind == Landmark::Kind::Text ? -landmark.height : 0);
    });
    for (const Landmark& landmark : arrivals)
        if (std::string slug = slugOf(landmark.title); !slug.empty()) return slug;
    return before.empty() ? "start" : nameAfterMove(before, move);
}

}  // namespace dailies::golden
