// Keeps dailies' own work apart from a game that shares its process.
#pragma once

namespace dailies::sandbox {

/// Defined by the sandbox library (golden/game/sandbox), and null in a process without it.
[[gnu::weak, gnu::visibility("default")]] void stepOutside();
[[gnu::weak, gnu::visibility("default")]] void stepInside();

}  // namespace dailies::sandbox

namespace dailies {

/// While it lives, this thread reads the real clock, allocates apart from the game's heap, and keeps its turn.
/// Threads that it starts run freely.
class OutsideSandbox {
public:
    OutsideSandbox() {
        if (sandbox::stepOutside) sandbox::stepOutside();
    }
    ~OutsideSandbox() {
        if (sandbox::stepInside) sandbox::stepInside();
    }
    OutsideSandbox(const OutsideSandbox&) = delete;
    OutsideSandbox& operator=(const OutsideSandbox&) = delete;
};

}  // namespace dailies
