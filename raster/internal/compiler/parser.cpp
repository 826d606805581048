#include "dailies/raster/internal/compiler/parser.h"

#include <fmt/core.h>

#include <cstdio>
#include <mutex>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>

#include "dailies/platform/shared/library_folder.h"
#include "dailies/raster/glslang/front_end.h"
#include "dailies/raster/internal/memo.h"

namespace dailies::raster::compiler {
namespace {

constexpr size_t kMaxSourceBytes = size_t{512} << 10;

FrontEndJob runFrontEnd(FrontEndJob job) {
    static auto* const compile =
        reinterpret_cast<decltype(&dailiesCompileGlsl)>(functionOfModule(DAILIES_GLSL_LIBRARY, "dailiesCompileGlsl"));
    compile(job);
    return job;
}

/// Editors begin a file with a byte order mark, and an engine may have put its own lines before that.
std::string withoutByteOrderMark(std::string text) {
    constexpr std::string_view kMark = "\xef\xbb\xbf";
    if (const size_t place = text.find(kMark); place != std::string::npos) text.erase(place, kMark.size());
    return text;
}

/// Drivers let a backslash continue a line in every version. The line ends follow the joined line, to keep the count.
std::string withContinuedLinesJoined(std::string_view text) {
    std::string joined;
    for (size_t owed = 0; !text.empty();) {
        const size_t length = text.starts_with("\\\n") ? 2 : text.starts_with("\\\r\n") ? 3 : 1;
        if (length > 1)
            ++owed;
        else
            joined.append(text[0] == '\n' ? 1 + std::exchange(owed, 0) : 1, text[0]);
        text.remove_prefix(length);
    }
    return joined;
}

struct Complaint {
    int line = 0;
    std::string cause;
};

/// The first error of glslang's log, as those that follow are mostly its echoes.
Complaint complaintIn(std::string_view log) {
    constexpr std::string_view kError = "ERROR: ", kNoToken = "'' : ";
    if (const size_t start = log.find(kError); start != std::string_view::npos)
        log.remove_prefix(start + kError.size());
    Complaint complaint{.cause = std::string(log.substr(0, log.find('\n')))};
    if (int length = 0; std::sscanf(complaint.cause.c_str(), "%*d:%d: %n", &complaint.line, &length) == 1)
        complaint.cause.erase(0, length);
    if (complaint.cause.starts_with(kNoToken)) complaint.cause.erase(0, kNoToken.size());
    complaint.cause.erase(0, complaint.cause.find_first_not_of(' '));
    complaint.cause.erase(complaint.cause.find_last_not_of(' ') + 1);
    return complaint;
}

struct Outcome {
    std::optional<Module> module;
    Complaint complaint;       ///< Why there is no module.
    bool isLinkError = false;  ///< OpenGL reports it only when the shader is linked.
};

std::shared_ptr<const Outcome> compile(Stage stage, const std::string& text, Dialect dialect) {
    FrontEndJob job = runFrontEnd({text, stage, dialect == Dialect::Es ? 100 : 110});
    if (!job.isParsed && dialect == Dialect::Desktop) {
        // Version 1.30 has what drivers add to 1.10. If both fail, the one that got further has the real error.
        FrontEndJob lenient = runFrontEnd({text, stage, 130});
        if (lenient.isParsed || complaintIn(lenient.log).line >= complaintIn(job.log).line) job = std::move(lenient);
    }
    auto outcome = std::make_shared<Outcome>();
    if (job.spirv.empty()) {
        outcome->complaint = complaintIn(job.log);
        outcome->isLinkError = job.isParsed;
        return outcome;
    }
    try {
        outcome->module.emplace(std::move(job.spirv));
    } catch (const Refusal& refusal) {
        outcome->complaint = {.cause = refusal.what()};
    }
    return outcome;
}

std::shared_ptr<const Outcome> compileOnce(Stage stage, const ShaderSource& source, Dialect dialect) {
    if (source.text.size() > kMaxSourceBytes)
        throwShaderError(source, 0, fmt::format("a shader may have at most {} KiB of text", kMaxSourceBytes >> 10));
    static Memo<std::tuple<Stage, Dialect, std::string>, Outcome> outcomes;
    return outcomes.get({stage, dialect, source.text}, [&] {
        static std::mutex oneAtATime;  // The front end is loaded and set up at its first use.
        const std::lock_guard lock(oneAtATime);
        return compile(stage, withContinuedLinesJoined(withoutByteOrderMark(source.text)), dialect);
    });
}

}  // namespace

void check(Stage stage, const ShaderSource& source, Dialect dialect) {
    const auto outcome = compileOnce(stage, source, dialect);
    if (!outcome->module && !outcome->isLinkError)
        throwShaderError(source, outcome->complaint.line, outcome->complaint.cause);
}

std::shared_ptr<const Module> parse(Stage stage, const ShaderSource& source, Dialect dialect) {
    const auto outcome = compileOnce(stage, source, dialect);
    if (!outcome->module) throwShaderError(source, outcome->complaint.line, outcome->complaint.cause);
    return {outcome, &*outcome->module};
}

}  // namespace dailies::raster::compiler
