// The calls that led to a point in a program, and the source lines that they stand on.
#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/golden/lines/dwarf/debug_info.h"

namespace dailies::golden {

/// An instruction, named in a way that another process can look up.
struct CodeAddress {
    std::string module;  ///< The file of the program or of a library.
    uint64_t offset = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy takes the comparison with 0 in this for one with null.
    friend auto operator<=>(const CodeAddress&, const CodeAddress&) = default;
};

/// Calls `visit` with an address in each call on this thread's stack, innermost first, until it returns false or the
/// stack frame at `outermost` has been passed. It allocates nothing, so a signal handler may use it.
void walkStack(bool (*visit)(uintptr_t address, void* argument), void* argument, const void* outermost = nullptr);

/// The module that holds an address of this process. A signal handler may use it.
struct LoadedModule {
    const char* file = nullptr;  ///< Null if there is none.
    uintptr_t base = 0;

    static LoadedModule at(uintptr_t address);
    /// Call once before a signal handler needs `at`.
    static const char* programFile();
};

struct Call : CodePlace {
    /// It has a line, which is neither in the engine nor in a header of the system.
    bool isUsers = false;
    bool isEngines = false;
};

/// Reads debug information. The first question loads libdw.
class Symbolizer {
public:
    /// Inlined functions come first, and the one that holds them last. There is always one call, if only a blank one.
    const std::vector<Call>& callsAt(const CodeAddress& address);

private:
    std::map<std::string, std::unique_ptr<DebugInfo>> _modules;
    std::map<CodeAddress, std::vector<Call>> _calls;
};

/// "Hud::setScore" gives "setScore".
std::string_view unqualified(std::string_view name);

}  // namespace dailies::golden
