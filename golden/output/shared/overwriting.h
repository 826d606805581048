// Which files a command may write over: only those of the kind that it writes, and none that it has read.
#pragma once

#include <filesystem>
#include <string_view>

#include "dailies/base/shared/read_log.h"

namespace dailies::golden {

struct OutputKind {
    std::string_view name;  ///< Completes a message that ends in "is not".
    /// Judges a file by its first few kilobytes.
    bool (*recognises)(std::string_view head);
};

inline constexpr OutputKind kPngOutput{"a PNG file", [](std::string_view head) { return head.starts_with("\x89PNG"); }};

/// The file that writing to `path` would replace. Writing makes folders, so "new/../a.png" can be a file that exists.
std::filesystem::path targetOf(const std::filesystem::path& path);

/// Throws InputError if `path` leads to a file that is neither empty nor of this kind. A pipe or a terminal will do.
void requireKind(const std::filesystem::path& path, const OutputKind& kind);

/// Checks `path` as `requireKind` does, and also throws if it leads to one of the files that were `read`.
void requireReplaceable(const std::filesystem::path& path, const OutputKind& kind, const ReadLog& read);

}  // namespace dailies::golden
