#include "dailies/base/problems.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/shared/text.h"

namespace dailies {
namespace {

/// A game may fail in a new way on every frame, and nobody reads past this many.
constexpr ptrdiff_t kMostProblemsKept = 1000;

}  // namespace

std::string Problem::toString() const { return InputError(location, cause).what(); }

void Problems::report(const InputError& error) {
    const bool missing = dynamic_cast<const MissingFile*>(&error) != nullptr;
    add({missing ? Problem::Kind::MissingFile : Problem::Kind::BadInput, error.location(), error.cause()});
}

void Problems::notice(Location location, std::string cause) {
    add({Problem::Kind::Notice, std::move(location), std::move(cause)});
}

std::vector<Problem> Problems::take() {
    const std::lock_guard lock(_mutex);
    return std::exchange(_problems, {});
}

std::vector<Problem> Problems::pending() {
    const std::lock_guard lock(_mutex);
    return _problems;
}

void Problems::add(Problem problem) {
    const std::lock_guard lock(_mutex);
    const auto isSame = [&](const Problem& known) {
        return known.cause == problem.cause && known.location.file == problem.location.file;
    };
    // Each kind has its own limit, so that notices cannot crowd out an error.
    const bool isFull = std::ranges::count(_problems, problem.kind, &Problem::kind) >= kMostProblemsKept;
    if (isFull || std::ranges::any_of(_problems, isSame)) return;
    if (_logged) fmt::print(stderr, "dailies: {}\n", printable(problem.toString()));
    _problems.push_back(std::move(problem));
}

void reportProblem(const InputError& error) { service<Problems>().report(error); }

}  // namespace dailies
