// dailies trace
#include <fmt/core.h>

#include "command.h"
#include "dailies/golden/trace/trace_text.h"
#include "inquiry.h"

namespace dailies::cli {
namespace {

CommandBody defineTrace(CLI::App& command) {
    const auto inquiry = Inquiry::addTo(command);
    return [=] {
        const golden::Trace trace = inquiry->snapshot().trace;
        fmt::print("{}", inquiry->json ? golden::traceJson(trace) : golden::writeTrace(trace));
        return Status::Fine;
    };
}

const Command kTrace("trace", "Print a frame's events, visit order, culling and draw order", defineTrace,
                     Command::AfterDashes::Program);

}  // namespace
}  // namespace dailies::cli
