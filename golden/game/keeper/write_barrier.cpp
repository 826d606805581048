#include "write_barrier.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdint>

#include "dailies/golden/game/shared/channel.h"

namespace dailies::golden {
namespace {

// These came with versions 2 and 3 of Landlock, after some of the headers that dailies is built with.
constexpr uint64_t kMoveBetweenFolders = 1 << 13, kTruncate = 1 << 14;

constexpr uint64_t kChangeFile = LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate;
constexpr uint64_t kChangeFolder =
    LANDLOCK_ACCESS_FS_REMOVE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_CHAR |
    LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_SOCK |
    LANDLOCK_ACCESS_FS_MAKE_FIFO | LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_SYM | kMoveBetweenFolders;

void allow(const Descriptor& rules, int beneath, uint64_t access) {
    const landlock_path_beneath_attr rule{.allowed_access = access, .parent_fd = beneath};
    ::syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

}  // namespace

void confineWritesTo(int folder, const std::vector<std::string>& files) {
    const long version = ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    if (version < 1) return;
    const uint64_t unknown = (version < 2 ? kMoveBetweenFolders : 0) | (version < 3 ? kTruncate : 0);
    const landlock_ruleset_attr handled{.handled_access_fs = (kChangeFile | kChangeFolder) & ~unknown};
    const Descriptor rules(static_cast<int>(::syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));

    allow(rules, folder, handled.handled_access_fs);
    for (const char* harmless : {"/dev/null", "/dev/zero", "/dev/full"})
        allow(rules, Descriptor(::open(harmless, O_PATH)).get(), kChangeFile & ~unknown);
    for (const std::string& file : files)
        allow(rules, Descriptor(::open(file.c_str(), O_PATH | O_NOFOLLOW)).get(), kChangeFile & ~unknown);
    ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    ::syscall(SYS_landlock_restrict_self, rules.get(), 0);
}

}  // namespace dailies::golden
