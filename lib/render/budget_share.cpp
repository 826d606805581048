#include "dailies/render/budget_share.h"

#include <fmt/format.h>

#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/limits.h"
#include "dailies/base/problems.h"

namespace dailies {
namespace {

struct GeneratedBytes {
    std::shared_ptr<std::atomic<size_t>> total = std::make_shared<std::atomic<size_t>>(0);
};

}  // namespace

void BudgetShare::grow(size_t bytes) {
    if (!_total) _total = service<GeneratedBytes>().total;
    if (bytes > limits::kGeneratedBytes || *_total > limits::kGeneratedBytes - bytes)
        throw InputError({}, fmt::format("{} would take what the scene's nodes generate past the limit of {} MiB",
                                         _subject, limits::kGeneratedBytes >> 20));
    *_total += bytes;
    _bytes += bytes;
}

bool BudgetShare::reserve(size_t bytes) {
    return bytes <= _bytes || attempt([&] { grow(bytes - _bytes); });
}

void BudgetShare::clear() {
    if (_total) *_total -= std::exchange(_bytes, 0);
}

size_t BudgetShare::total() { return *service<GeneratedBytes>().total; }

}  // namespace dailies
