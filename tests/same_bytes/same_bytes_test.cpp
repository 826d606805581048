// Holds scenes that cover every feature to the hashes in hashes.txt. See docs/determinism.md.
#include <fmt/core.h>
#include <gtest/gtest.h>
#include <xxhash.h>

#include <clocale>
#include <future>
#include <locale>
#include <nlohmann/json.hpp>
#include <set>

#include "dailies/base/shared/files.h"
#include "dailies/formats/image/png.h"
#include "dailies/golden/picture/picture.h"
#include "dailies/golden/suite/settings.h"
#include "dailies/golden/trace/capture.h"
#include "dailies/golden/trace/trace_text.h"
#include "dailies/raster/internal/kernels.h"
#include "support/setting.h"
#include "tumble.h"

// glibc's newlocale never frees its copy of LOCPATH.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() { return "leak:argz_add_sep"; }

namespace dailies::tests {
namespace {

namespace fs = std::filesystem;

constexpr bool kHasRecordedLibraries = DAILIES_HAS_RECORDED_LIBRARIES;
constexpr const char* kHashFile = "tests/same_bytes/hashes.txt";
constexpr const char* kPhysicsHashFile = "tests/same_bytes/physics_hashes.txt";

/// The lighthouse comes first, as it is heavy enough to start a rasterizer's threads. Small frames then use them too.
std::vector<fs::path> sceneFiles() {
    std::vector<fs::path> files;
    for (const char* folder : {"examples/lighthouse", "examples", "tests/same_bytes/scenes"})
        for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(folder), {}))
            if (file.string().ends_with(".scene.json")) files.push_back(file);
    return files;
}

/// Gives frames their lines in a hash file, and compares or records them.
class Ledger {
public:
    explicit Ledger(const char* file) : _file(file), _recorded("\n" + readTextFile(file)) {}

    void add(const std::string& name, const golden::Snapshot& snapshot) {
        _picture = golden::chosenPictureOf(snapshot);
        XXH64_hash_t pixels = 0;
        for (int y = 0; y < _picture.height(); ++y)
            pixels = XXH64(&_picture.at(0, y), _picture.width() * sizeof(raster::Rgba8), pixels);
        const std::string trace = golden::writeTrace(snapshot.trace);
        const std::string line =
            fmt::format("{:016x} {:016x} {}\n", pixels, XXH64(trace.data(), trace.size(), 0), name);
        // A frame that other libraries or fonts drew is held to nothing, so its recorded line stands in for it.
        if (const size_t end = _recorded.find(' ' + name + '\n');
            !kHasRecordedLibraries && !snapshot.trace.uses.empty() && end != std::string::npos) {
            _found += _recorded.substr(_recorded.rfind('\n', end) + 1, line.size());
            return;
        }
        _found += line;

        const bool isNew = _recorded.find("\n" + line) == std::string::npos;
        if (isNew || _recording) {
            const fs::path stem = fs::path(DAILIES_BUILD_FOLDER) / (_recording ? "recorded" : "different") / name;
            writeFile(stem.string() + ".png", formats::encodePng(_picture));
            writeFile(stem.string() + ".trace", trace);
        }
    }

    void settle() const {
        if (_recording) return writeFile(_file, _found);
        EXPECT_EQ(_found, _recorded.substr(1))
            << "The columns are pixels, trace and frame. The frames are in " DAILIES_BUILD_FOLDER "/different.\n"
            << "If the change is meant, run tests/same_bytes/run record";
    }

private:
    const char* _file;
    std::string _recorded, _found;
    bool _recording = std::getenv("DAILIES_RECORD_HASHES") != nullptr;
    raster::Bitmap _picture;
};

void checkScenes() {
    Ledger ledger(kHashFile);
    for (const fs::path& file : sceneFiles()) {
        const std::vector<int> frames = golden::readSettings(file).frames;
        golden::Capture capture(file, {.assets = {DAILIES_LIBERATION_FOLDER}});
        for (const int frame : frames.empty() ? std::vector{1} : frames)
            ledger.add(fmt::format("{}@{}", file.stem().stem().string(), frame), capture.at(frame));
    }
    ledger.settle();
}

TEST(SameBytes, OnThisMachine) { checkScenes(); }

TEST(SameBytes, WithPhysics) {
    Ledger ledger(kPhysicsHashFile);
    Tumble tumble;
    for (const int frame : {30, 120, 600}) ledger.add(fmt::format("tumble@{}", frame), tumble.at(frame));
    ledger.settle();
}

TEST(SameBytes, InTwoContextsAtOnce) {
    auto other = std::async(std::launch::async, checkScenes);
    checkScenes();
    other.get();
}

/// Turkish has a decimal comma, groups digits, and does not pair I with i.
TEST(SameBytes, InTurkish) {
    const Setting folder("LOCPATH", DAILIES_BUILD_FOLDER "/locales");
    const std::locale before = std::locale::global(std::locale("tr_TR"));
    EXPECT_STREQ(std::localeconv()->decimal_point, ",");
    EXPECT_NE(std::tolower('I'), 'i');
    checkScenes();
    std::locale::global(before);
}

struct Machine {
    std::string instructionSet, threads;

    friend void PrintTo(const Machine& machine, std::ostream* out) {
        *out << machine.instructionSet << '_' << machine.threads;
    }
};

std::vector<Machine> machines() {
    std::vector<Machine> all;
    for (const raster::Kernels& kernels : raster::supportedKernels())
        for (const char* threads : {"1", "2", "7"})
            if (kernels.drawTile != nullptr) all.push_back({std::string(kernels.name), threads});
    all.push_back({"scalar", "1"});  // The reference draws on one thread, whatever it is given.
    return all;
}

using SameBytesOn = testing::TestWithParam<Machine>;

TEST_P(SameBytesOn, InstructionSetAndThreads) {
    const Setting instructionSet("DAILIES_SIMD", GetParam().instructionSet.c_str());
    const Setting threads("DAILIES_THREADS", GetParam().threads.c_str());
    ASSERT_EQ(raster::instructionSet(), GetParam().instructionSet);
    checkScenes();
}

INSTANTIATE_TEST_SUITE_P(Every, SameBytesOn, testing::ValuesIn(machines()), testing::PrintToStringParamName());

TEST(SameBytes, ScenesUseEveryClassOfTheSchema) {
    std::string scenes;
    for (const fs::path& file : sceneFiles()) scenes += nlohmann::json::parse(readTextFile(file)).dump();
    const auto schema = nlohmann::json::parse(readTextFile("docs/scene.schema.json"));
    for (const char* family : {"node", "action", "transition", "shape"})
        for (const auto& name : schema.at("$defs").at(family).at("properties").at("type").at("enum"))
            EXPECT_TRUE(scenes.find("\"type\":" + name.dump()) != std::string::npos)
                << "No scene in tests/same_bytes/scenes has the " << family << ' ' << name;
}

}  // namespace
}  // namespace dailies::tests
