// Guesses which known word a misspelt one was meant to be.
#include <algorithm>
#include <numeric>

#include "dailies/base/shared/text.h"

namespace dailies {
namespace {

/// The number of insertions, deletions, substitutions and swaps of neighbours that turn `a` into `b`.
size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<size_t> older(b.size() + 1), previous(b.size() + 1), row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (size_t i = 1; i <= a.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

std::optional<std::string_view> nearestWord(std::string_view word, std::span<const std::string_view> known) {
    constexpr size_t kLongest = 200;
    if (word.size() > kLongest) return std::nullopt;
    const std::string wanted = lowerCase(word);
    const size_t slips = wanted.size() / 3 + 1;
    std::optional<std::string_view> nearest;
    size_t least = SIZE_MAX;
    for (const std::string_view candidate : known) {
        const std::string lower = lowerCase(candidate);
        const size_t distance = editDistance(wanted, lower);
        // Part of a name is a likely mistake too, such as "anchor" for "anchorPoint".
        const bool isPart = wanted.size() >= 4 && lower.find(wanted) != std::string::npos;
        if (distance < least && (isPart || (distance <= slips && distance < wanted.size()))) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

}  // namespace dailies
