#include "debug_info.h"

#include <cxxabi.h>
#include <dwarf.h>
#include <elfutils/libdwfl.h>

#include <cstdlib>
#include <memory>
#include <optional>

namespace dailies::golden {
namespace {

/// "_ZN3Hud8setScoreEi" gives "Hud::setScore".
std::string functionNamed(const char* symbol) {
    const std::unique_ptr<char, void (*)(void*)> demangled(
        symbol[0] == '_' ? abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr) : nullptr, std::free);
    if (!demangled) return symbol;
    std::string name = demangled.get();
    int depth = 0;
    for (size_t at = name.rfind(')'); at != std::string::npos; --at) {
        depth += (name[at] == ')') - (name[at] == '(');
        if (depth == 0) return name.substr(0, at);
    }
    return name;
}

const char* textOf(Dwarf_Die& entry, unsigned name) {
    Dwarf_Attribute attribute;
    return dwarf_formstring(dwarf_attr_integrate(&entry, name, &attribute));
}

int numberOf(Dwarf_Die& entry, unsigned name) {
    Dwarf_Attribute attribute;
    Dwarf_Word number = 0;
    dwarf_formudata(dwarf_attr_integrate(&entry, name, &attribute), &number);
    return static_cast<int>(number);
}

/// Adds the functions below `parent` that hold the address, innermost first. libdw's own search misses the functions
/// of local classes, and so those of lambdas.
bool findFunctions(Dwarf_Die parent, Dwarf_Addr address, std::vector<Dwarf_Die>& functions) {
    Dwarf_Die entry;
    for (int end = dwarf_child(&parent, &entry); end == 0; end = dwarf_siblingof(&entry, &entry)) {
        const int tag = dwarf_tag(&entry);
        const bool holds =
            (tag == DW_TAG_subprogram || tag == DW_TAG_inlined_subroutine) && dwarf_haspc(&entry, address) > 0;
        const bool holdsDeeper = findFunctions(entry, address, functions);
        if (holds) functions.push_back(entry);
        if (holds || holdsDeeper) return true;
    }
    return false;
}

int lineAt(Dwarf_Die& unit, Dwarf_Addr address) {
    int number = 0;
    dwarf_lineno(dwarf_getsrc_die(&unit, address), &number);
    return number;
}

std::string pathIn(Dwarf_Die& unit, const char* file) {
    if (!file) return {};
    const char* folder = textOf(unit, DW_AT_comp_dir);
    return file[0] == '/' || !folder ? file : std::string(folder) + '/' + file;
}

/// The place from which an inlined function was called, as yet without the name of the caller.
CodePlace callerOf(Dwarf_Die& inlined, Dwarf_Die& unit) {
    Dwarf_Files* files = nullptr;
    dwarf_getsrcfiles(&unit, &files, nullptr);
    return {.file = pathIn(unit, dwarf_filesrc(files, numberOf(inlined, DW_AT_call_file), nullptr, nullptr)),
            .line = numberOf(inlined, DW_AT_call_line)};
}

class ElfFile final : public DebugInfo {
public:
    explicit ElfFile(const char* file) : _module(dwfl_report_elf(_session.get(), file, file, -1, 0, true)) {
        dwfl_report_end(_session.get(), nullptr, nullptr);
    }

    std::vector<CodePlace> placesAt(uint64_t address) override {
        std::vector<CodePlace> places(1);
        GElf_Off within = 0;
        GElf_Sym symbol{};
        const char* name = dwfl_module_addrinfo(_module, address, &within, &symbol, nullptr, nullptr, nullptr);
        if (std::optional<Dwarf_Die> unit = unitAt(address)) {
            places[0].file = pathIn(*unit, dwarf_linesrc(dwarf_getsrc_die(&*unit, address), nullptr, nullptr));
            places[0].line = lineAt(*unit, address);
            addInlined(*unit, address, places);
            if (places.back().functionLine == 0 && name) places.back().functionLine = lineAt(*unit, address - within);
        }
        if (name && within < symbol.st_size) places.back().function = functionNamed(name);
        return places;
    }

private:
    /// Only the file itself is read, since libdw's usual search for separate debug files may go to the network.
    static constexpr Dwfl_Callbacks kCallbacks{.find_debuginfo = [](auto...) { return -1; }};

    /// Clang leaves out the index of addresses, so each unit is asked.
    std::optional<Dwarf_Die> unitAt(Dwarf_Addr address) {
        Dwarf_Addr bias = 0;
        Dwarf* const dwarf = dwfl_module_getdwarf(_module, &bias);
        Dwarf_Die entry;
        for (Dwarf_CU* unit = nullptr; dwarf_get_units(dwarf, unit, &unit, nullptr, nullptr, &entry, nullptr) == 0;)
            if (dwarf_haspc(&entry, address) > 0) return entry;
        return std::nullopt;
    }

    static void addInlined(Dwarf_Die& unit, Dwarf_Addr address, std::vector<CodePlace>& places) {
        std::vector<Dwarf_Die> functions;
        findFunctions(unit, address, functions);
        for (Dwarf_Die& function : functions) {
            const char* name = textOf(function, DW_AT_linkage_name);
            if (name || (name = textOf(function, DW_AT_name))) places.back().function = functionNamed(name);
            places.back().functionLine = numberOf(function, DW_AT_decl_line);
            if (dwarf_tag(&function) != DW_TAG_inlined_subroutine) break;
            places.push_back(callerOf(function, unit));
        }
    }

    std::unique_ptr<Dwfl, void (*)(Dwfl*)> _session{dwfl_begin(&kCallbacks), dwfl_end};
    Dwfl_Module* _module;
};

}  // namespace
}  // namespace dailies::golden

dailies::golden::DebugInfo* dailiesReadDebugInfo(const char* file) { return new dailies::golden::ElfFile(file); }
