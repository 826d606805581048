#include "dailies/golden/game/internal/mirror.h"

#include <algorithm>
#include <array>
#include <deque>

#include "dailies/base/internal/text.h"

namespace dailies::golden {
namespace {

// Every run pays for these, and the folder may turn out to be a whole build tree.
constexpr size_t kMostEntriesMirrored = 300;
constexpr uintmax_t kLargestFileCopied = 1 << 20;
constexpr uintmax_t kMostBytesCopied = 8 << 20;

bool isArtwork(const std::filesystem::path& path) {
    constexpr std::array kEndings{".png", ".jpg", ".jpeg", ".webp", ".ccz", ".mp3", ".ogg",
                                  ".wav", ".ttf", ".otf",  ".fnt",  ".tmx", ".tsx"};
    return std::ranges::any_of(kEndings,
                               [&](const char* ending) { return endsWithIgnoringCase(path.native(), ending); });
}

/// False for an empty folder too, which is probably waiting for saves.
bool holdsOnlyArtwork(const std::filesystem::path& folder) {
    std::error_code unreadable;
    const std::filesystem::directory_iterator entries(folder, unreadable);
    return entries != end(entries) && std::all_of(begin(entries), end(entries), [&](const auto& entry) {
               return isArtwork(entry) ||
                      (!entry.is_symlink(unreadable) && entry.is_directory(unreadable) && holdsOnlyArtwork(entry));
           });
}

}  // namespace

void mirrorFolder(const std::filesystem::path& original, const std::filesystem::path& twin) {
    namespace fs = std::filesystem;
    size_t entries = 0;
    uintmax_t copied = 0;
    std::error_code unreadable;
    // Breadth first, so that the budget goes to what is nearest the top.
    for (std::deque<fs::path> pending{fs::path()}; !pending.empty(); pending.pop_front()) {
        const fs::path folder = pending.front();
        if (!folder.empty() && (entries > kMostEntriesMirrored || holdsOnlyArtwork(original / folder))) {
            fs::create_directory_symlink(original / folder, twin / folder);
            continue;
        }
        fs::create_directory(twin / folder);
        for (const fs::directory_entry& entry : fs::directory_iterator(original / folder, unreadable)) {
            const fs::path name = folder / entry.path().filename();
            ++entries;
            if (!entry.is_symlink(unreadable) && entry.is_directory(unreadable)) {
                pending.push_back(name);
                continue;
            }
            const uintmax_t size = isArtwork(name) ? UINTMAX_MAX : entry.file_size(unreadable);
            if (size <= kLargestFileCopied && copied < kMostBytesCopied &&
                fs::copy_file(entry, twin / name, unreadable)) {
                copied += size;
            } else {
                fs::create_symlink(entry, twin / name, unreadable);
            }
        }
    }
}

}  // namespace dailies::golden
