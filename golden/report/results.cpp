#include "dailies/golden/report/results.h"

#include <fmt/core.h>

#include <algorithm>
#include <compare>
#include <numeric>
#include <tuple>

#include "dailies/base/shared/text.h"

namespace dailies::golden {

std::string_view nameOf(Status status) {
    constexpr std::array<std::string_view, kStatusCount> kNames = {"error",   "crashed", "stopped", "changed",
                                                                   "resized", "missing", "flagged", "obsolete",
                                                                   "pruned",  "updated", "passed"};
    return kNames[static_cast<size_t>(status)];
}

bool comesBefore(std::string_view name, std::string_view other) {
    // A number is its length and its digits. Any other letter is a piece of its own.
    const auto takePiece = [](std::string_view& text) {
        const size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
        const std::string_view piece = text.substr(0, std::max<size_t>(digits, 1));
        text.remove_prefix(piece.size());
        return std::tuple(digits > 0 ? "0" : piece, digits, piece);
    };
    while (!name.empty() && !other.empty())
        if (const auto order = takePiece(name) <=> takePiece(other); std::is_neq(order)) return std::is_lt(order);
    return !other.empty();
}

std::vector<const Result*> inOrderOfPlay(const std::vector<Result>& results) {
    std::vector<const Result*> ordered(results.size());
    std::ranges::transform(results, ordered.begin(), [](const Result& result) { return &result; });
    const auto timeOf = [](const Result* result) {
        return std::tuple(result->frame, result->message.starts_with(Result::kNotReached));
    };
    std::ranges::stable_sort(ordered, [&](const Result* a, const Result* b) {
        return a->scene != b->scene ? comesBefore(a->scene, b->scene) : timeOf(a) < timeOf(b);
    });
    return ordered;
}

Shard Shard::parse(std::string_view text) {
    constexpr int kMostShards = 10'000;
    const auto parts = split(text, '/');
    const Shard shard{parseNumber<int>(parts.front()).value_or(0), parseNumber<int>(parts.back()).value_or(0)};
    if (parts.size() != 2 || shard.index < 1 || shard.index > shard.count || shard.count > kMostShards)
        throw InputError(
            {}, fmt::format("a shard is I/N, with I from 1 to N and N up to {}, not {}", kMostShards, quote(text)));
    return shard;
}

void Tally::add(const Result& result) {
    ++counts[static_cast<size_t>(result.status)];
    milliseconds += result.milliseconds;
}

void Tally::remove(const Result& result) {
    --counts[static_cast<size_t>(result.status)];
    milliseconds = std::max(0.0, milliseconds - result.milliseconds);
}

size_t Tally::total() const { return std::accumulate(counts.begin(), counts.end(), size_t{0}); }

size_t Tally::failures() const {
    return std::accumulate(counts.begin(), counts.begin() + static_cast<size_t>(Status::Obsolete), size_t{0});
}

std::string Tally::summary() const {
    std::string text;
    for (size_t i = 0; i < kStatusCount; ++i) {
        const auto status = static_cast<Status>(i);
        if (const size_t number = counts[i])
            text += fmt::format("{}{} {}{}", text.empty() ? "" : ", ", number, nameOf(status),
                                status == Status::Error && number > 1 ? "s" : "");
    }
    return text.empty() ? "no tests" : text;
}

Tally Run::tally() const {
    Tally tally;
    for (const Result& result : results) tally.add(result);
    return tally;
}

int Run::exitStatus() const {
    const Tally all = tally();
    return all.count(Status::Error) > 0 ? 2 : all.failures() > 0;
}

void Run::sort() { std::ranges::stable_sort(results, comesBefore, &Result::name); }

}  // namespace dailies::golden
