// What libdailies asks of the module that reads debug information.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace dailies::golden {

/// What is not known is empty or 0.
struct CodePlace {
    std::string function;  ///< Without its parameters.
    std::string file;
    int line = 0;
    int functionLine = 0;  ///< Where the function begins.
};

/// The symbols and DWARF data of one program or library.
class DebugInfo {
public:
    virtual ~DebugInfo() = default;

    /// One place for each function that is inlined at this address of the file, and a last for the one around them.
    virtual std::vector<CodePlace> placesAt(uint64_t address) = 0;
};

}  // namespace dailies::golden

/// The caller owns the result, which knows nothing if the file cannot be read.
extern "C" dailies::golden::DebugInfo* dailiesReadDebugInfo(const char* file);
