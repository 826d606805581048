#include "dailies/golden/output/shared/overwriting.h"

#include <fmt/core.h>

#include <fstream>
#include <string>

#include "dailies/base/input_error.h"

namespace dailies::golden {

std::filesystem::path targetOf(const std::filesystem::path& path) {
    std::filesystem::path target;
    for (const std::filesystem::path& part : path) {
        std::error_code error;
        const bool leavesNewFolder = part == ".." && !target.empty() && !std::filesystem::exists(target, error);
        if (part != ".") target = leavesNewFolder ? target.parent_path() : target / part;
    }
    return target;
}

void requireKind(const std::filesystem::path& path, const OutputKind& kind) {
    using Type = std::filesystem::file_type;
    std::error_code error;
    const std::filesystem::path target = targetOf(path);
    const Type type = std::filesystem::status(target, error).type();
    if (type == Type::not_found || type == Type::none || type == Type::fifo || type == Type::character) return;
    if (type == Type::regular) {
        constexpr size_t kHeadBytes = 16 << 10;
        std::string head(kHeadBytes, '\0');
        head.resize(std::ifstream(target, std::ios::binary).read(head.data(), std::ssize(head)).gcount());
        if (kind.recognises(head) || std::filesystem::is_empty(target, error)) return;
    }
    throw InputError({path}, fmt::format("is not {}, and will not be replaced; move it out of the way", kind.name));
}

void requireReplaceable(const std::filesystem::path& path, const OutputKind& kind, const ReadLog& read) {
    if (read.holds(targetOf(path)))
        throw InputError({path}, "is an input of this command, and will not be replaced; choose another name");
    requireKind(path, kind);
}

}  // namespace dailies::golden
