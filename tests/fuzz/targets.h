// What is done with each kind of fuzzed file.
#pragma once

#include <string_view>

namespace dailies::tests {

/// Reads `bytes` as a file whose name has that `ending`, and where it can be drawn, draws it.
/// Returns normally whether the file is taken or refused; anything else is a finding.
///
/// The files that it names are looked for in the folder $DAILIES_FUZZ_ASSETS. Set $DAILIES_FUZZ_VERBOSE to see
/// refusals.
void tryFile(std::string_view ending, std::string_view bytes);

}  // namespace dailies::tests
