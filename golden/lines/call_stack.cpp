#include "dailies/golden/lines/shared/call_stack.h"

#include <dlfcn.h>
#include <fmt/core.h>
#include <link.h>
#include <unistd.h>
#include <unwind.h>

#include <algorithm>
#include <array>
#include <climits>
#include <filesystem>
#include <stdexcept>

#include "dailies/platform/shared/library_folder.h"

namespace dailies::golden {
namespace {

constexpr const char* kDebugInfoLibrary = "libdailies_dwarf.so";

auto* loadDebugInfoReader() {
    void* const library = ::dlopen((libraryFolder() / kDebugInfoLibrary).c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!library) throw std::runtime_error(fmt::format("cannot load the reader of debug information: {}", ::dlerror()));
    return reinterpret_cast<decltype(&dailiesReadDebugInfo)>(::dlsym(library, "dailiesReadDebugInfo"));
}

bool holdsAny(std::string_view path, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return path.find(part) != std::string_view::npos; });
}

/// The engine's inline functions are compiled into the game: from an install, or from a build folder's layers.
bool isEngineHeader(std::string_view file) {
    const size_t layers = file.find("/layers/");
    return holdsAny(file, {"/include/dailies/"}) ||
           (layers != std::string_view::npos && holdsAny(file.substr(layers), {"/dailies/"}));
}

/// The second kind is the `main` that dailies_add_game supplies.
bool isSupplied(std::string_view file) {
    return file.starts_with("/usr/include/") || file.starts_with("/usr/local/include/") ||
           holdsAny(file, {"/include/c++/", "/lib/gcc/", "/lib/clang/", "/libsanitizer/"}) ||
           file.ends_with(".dailies/setup.cpp");
}

}  // namespace

void walkStack(bool (*visit)(uintptr_t address, void* argument), void* argument, const void* outermost) {
    struct Walk {
        decltype(visit) visitor;
        void* argument;
        uintptr_t outermost;
    } walk{visit, argument, outermost ? reinterpret_cast<uintptr_t>(outermost) : UINTPTR_MAX};
    const auto step = [](_Unwind_Context* context, void* pointer) {
        const Walk& state = *static_cast<Walk*>(pointer);
        int wasInterrupted = 0;
        const uintptr_t next = _Unwind_GetIPInfo(context, &wasInterrupted);
        if (next == 0 || _Unwind_GetCFA(context) > state.outermost) return _URC_END_OF_STACK;
        // A return address may already belong to the line after the call.
        return state.visitor(wasInterrupted ? next : next - 1, state.argument) ? _URC_NO_REASON : _URC_END_OF_STACK;
    };
    _Unwind_Backtrace(step, &walk);
}

const char* LoadedModule::programFile() {
    static const auto kPath = [] {
        std::array<char, PATH_MAX + 1> path{};
        [[maybe_unused]] const ssize_t length = ::readlink("/proc/self/exe", path.data(), PATH_MAX);
        return path;
    }();
    return kPath.data();
}

LoadedModule LoadedModule::at(uintptr_t address) {
    dl_find_object found;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the unwinder gives addresses as numbers.
    if (::_dl_find_object(reinterpret_cast<void*>(address), &found) != 0) return {};
    const link_map& map = *found.dlfo_link_map;
    return {*map.l_name != '\0' ? map.l_name : programFile(), map.l_addr};
}

const std::vector<Call>& Symbolizer::callsAt(const CodeAddress& address) {
    static auto* const read = loadDebugInfoReader();
    std::vector<Call>& calls = _calls[address];
    if (!calls.empty()) return calls;
    std::unique_ptr<DebugInfo>& module = _modules[address.module];
    if (!module) module.reset(read(address.module.c_str()));

    const bool isEngineLibrary = std::filesystem::path(address.module).filename().native().starts_with("libdailies");
    for (CodePlace& place : module->placesAt(address.offset)) {
        Call call{std::move(place)};
        call.file = std::filesystem::path(call.file).lexically_normal();
        call.isEngines = isEngineLibrary || isEngineHeader(call.file);
        call.isUsers = call.line > 0 && !call.isEngines && !isSupplied(call.file);
        calls.push_back(std::move(call));
    }
    return calls;
}

std::string_view unqualified(std::string_view name) {
    if (name.ends_with('>')) name = name.substr(0, name.find('<'));
    return name.substr(name.rfind(':') + 1);
}

}  // namespace dailies::golden
