#include "dailies/golden/game/internal/run_folder.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "dailies/base/shared/read_log.h"
#include "dailies/base/shared/text.h"
#include "dailies/gl/driver.h"
#include "dailies/golden/game/internal/child_process.h"
#include "dailies/golden/game/internal/mirror.h"
#include "dailies/golden/game/internal/run_layout.h"
#include "dailies/platform/shared/library_folder.h"

namespace dailies::golden {
namespace {

/// LD_PRELOAD cannot hold a path with a space or a colon, so it names this link.
constexpr const char* kSandboxLink = "sandbox.so";
/// libEGL copies this variable to the heap, so it names a link too, whose path does not depend on the install's.
constexpr const char *kVendorVariable = "__EGL_VENDOR_LIBRARY_FILENAMES", *kVendorLink = "egl.json";

/// The folder of OGRE's render system and of the hooks that load it.
constexpr const char* kOgreFolder = "dailies-ogre";

Descriptor createToRead(const std::filesystem::path& path) {
    return Descriptor(::open(path.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0600));
}

std::string prependToVariable(const char* name, const std::string& item) {
    const char* old = std::getenv(name);
    return fmt::format("{}={}{}{}", name, item, old ? ":" : "", old ? old : "");
}

}  // namespace

RunFolder::RunFolder(std::filesystem::path path)
    : _path(std::move(path)), _status(createToRead(_path / kStatusFile)), _openLog(createToRead(_path / kOpenLog)) {
    std::filesystem::resize_file(_path / kStatusFile, sizeof(sandbox::RunStatus));
    std::filesystem::create_symlink(libraryFolder() / "libdailies_sandbox.so", _path / kSandboxLink);
    if (const auto driver = gl::driverEnvironment()) {
        _driverVariables = *driver;
        std::filesystem::create_symlink(driver->at(kVendorVariable), _path / kVendorLink);
    }
    if (const auto ogre = libraryFolder() / kOgreFolder; std::filesystem::exists(ogre))
        std::filesystem::create_directory_symlink(ogre, _path / kOgreFolder);
    std::filesystem::create_directory(_path / kHomeFolder);
    std::filesystem::create_directory(_path / kTemporaryFolder);
    std::filesystem::path above = _path;
    for (const auto& part : twinFolder(0).parent_path()) std::filesystem::create_directory(above /= part);
}

std::optional<Problem> RunFolder::addTwin(const std::filesystem::path& original) {
    noteTwin(original);
    return mirrorFolder(original, _path / twinFolder(_twinCount - 1), kBudgetForResources);
}

void RunFolder::noteTwin(const std::filesystem::path& original) {
    const std::filesystem::path twin = twinFolder(_twinCount++) / "";
    _aliases.push_back({kFolderInGame / twin, original});
    _aliases.push_back({_path / twin, original});
}

void RunFolder::fillHome(const std::filesystem::path& save) const try {
    namespace fs = std::filesystem;
    if (!fs::is_directory(save)) throw InputError({save}, "no such folder; a save is a folder of the game's files");
    // Folders are made anew and files made writable, as the originals may be read-only.
    for (const auto& entry : fs::recursive_directory_iterator(save, fs::directory_options::follow_directory_symlink)) {
        const fs::path copy = _path / kHomeFolder / entry.path().lexically_relative(save);
        if (entry.is_directory()) {
            fs::create_directory(copy);
        } else {
            ReadLog::note(entry.path());
            fs::copy_file(entry, copy);
            fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
        }
    }
} catch (const std::filesystem::filesystem_error& error) {
    throw InputError({error.path1()}, "cannot be copied from the save: " + lowerCase(error.code().message()));
}

std::vector<std::string> RunFolder::variables(uint32_t seed, const std::string& language) const {
    const auto inGame = [](const char* name) { return fmt::format("{}/{}", kFolderInGame, name); };
    std::string preloaded = inGame(kSandboxLink);
    if (std::filesystem::exists(_path / kOgreFolder)) preloaded += fmt::format(":{}/hooks.so", inGame(kOgreFolder));
    std::vector<std::string> variables{
        prependToVariable("LD_PRELOAD", preloaded),
        prependToVariable("ASAN_OPTIONS", "verify_asan_link_order=0"),
        fmt::format("{}={}", kChannelVariable, kChannelDescriptor),
        fmt::format("{}={}", sandbox::kSeedVariable, seed),
        fmt::format("{}={}", sandbox::kOpenLogVariable, inGame(kOpenLog)),
        "TMPDIR=" + inGame(kTemporaryFolder),
        "TZ=UTC0",
        "LC_ALL=C.UTF-8",
    };
    if (!language.empty()) std::ranges::replace(variables.emplace_back("LANGUAGE=" + language), '-', '_');
    // An X server may ask for the key that lies in the real home.
    if (const char* home = std::getenv("HOME"); home && !std::getenv("XAUTHORITY"))
        variables.push_back(fmt::format("XAUTHORITY={}/.Xauthority", home));
    for (const auto& [name, value] : _driverVariables)
        variables.push_back(fmt::format("{}={}", name, name == kVendorVariable ? inGame(kVendorLink) : value));
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"})
        variables.push_back(fmt::format("{}={}", name, inGame(kHomeFolder)));
    return variables;
}

sandbox::RunStatus RunFolder::status() const {
    sandbox::RunStatus status;
    return ::pread(_status.get(), &status, sizeof status, 0) == sizeof status ? status : sandbox::RunStatus();
}

void RunFolder::restorePath(std::string& path) const {
    for (const Alias& alias : _aliases) {
        if (!path.starts_with(alias.prefix)) continue;
        path = alias.original / path.substr(alias.prefix.size());
        return;
    }
}

void RunFolder::shortenPaths(Trace& trace) const {
    const auto shorten = [this](std::string& text) {
        for (const Alias& alias : _aliases)
            for (size_t at = 0; (at = text.find(alias.prefix, at)) != std::string::npos;)
                text.erase(at, alias.prefix.size());
    };
    for (TraceEvent& event : trace.events) shorten(event.what);
    for (TraceNode& node : trace.nodes)
        for (Property& property : node.properties) shorten(property.value);
}

bool RunFolder::isInHome(const std::string& path) const {
    return path.starts_with(fmt::format("{}/{}/", kFolderInGame, kHomeFolder));
}

std::vector<std::string> RunFolder::takeOpenedFiles() {
    std::array<char, 1 << 16> buffer;
    for (ssize_t size = 0; (size = ::read(_openLog.get(), buffer.data(), buffer.size())) > 0;)
        _unreadLog.append(buffer.data(), size);
    std::vector<std::string> paths = splitList(_unreadLog);
    _unreadLog.erase(0, _unreadLog.rfind('\0') + 1);
    for (std::string& path : paths) restorePath(path);
    return paths;
}

}  // namespace dailies::golden
