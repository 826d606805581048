#include "progress.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <utility>

namespace dailies::cli {

Progress::Progress(size_t total, std::string unit)
    : _total(total),
      _unit(std::move(unit)),
      _onTerminal(isatty(STDERR_FILENO) != 0),
      _due(std::chrono::steady_clock::now() + std::chrono::milliseconds(_onTerminal ? 300 : 2000)) {}

void Progress::update(size_t done) {
    const auto now = std::chrono::steady_clock::now();
    if (now < _due || done >= _total) return;
    _due = now + std::chrono::milliseconds(_onTerminal ? 100 : 5000);

    constexpr size_t kWidth = 30;
    const std::string bar =
        fmt::format("[{:<{}}] {} of {} {}", std::string(kWidth * done / _total, '#'), kWidth, done, _total, _unit);
    fmt::print(stderr, "{}{}{}", _onTerminal ? "\r" : "", bar, _onTerminal ? "" : "\n");
    _isShowing = _onTerminal;
}

void Progress::clear() {
    if (std::exchange(_isShowing, false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace dailies::cli
