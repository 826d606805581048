#include <sys/resource.h>
#include <xxhash.h>

#include <chrono>
#include <csignal>
#include <thread>

#include "dailies/base/input_error.h"
#include "dailies/base/random_source.h"
#include "dailies/golden/suite/golden_files.h"
#include "dailies/golden/trace/names.h"
#include "project.h"

namespace dailies::tests {
namespace {

using golden::GoldenFiles;

class NothingLost : public Project {
protected:
    static constexpr int kScenes = 6;

    /// Records the scenes in two versions, leaves the second's results in "out", and returns each version's goldens.
    std::array<Files, 2> recordTwoVersions() {
        std::array<Files, 2> versions;
        for (const int z : {0, 1}) {
            for (int i = 0; i < kScenes; ++i) folder.write(fmt::format("{}.scene.json", i), squares(z));
            dailies({"test", ".", "--out", "out"});
            dailies({"test", ".", "--update"});
            versions[z] = filesIn("goldens");
        }
        return versions;
    }

    void restore(const Files& goldens) const {
        GoldenFiles::recover(folder / "goldens");
        for (const auto& [name, bytes] : goldens) folder.write("goldens/" + name, bytes);
    }

    void expectEachWhollyOldOrNew(const std::array<Files, 2>& versions) const {
        for (int i = 0; i < kScenes; ++i) {
            const std::string name = std::to_string(i);
            const auto [picture, trace] = GoldenFiles(folder / "goldens" / name).read();
            const Files& version = versions[picture == versions[1].at(name + ".png")];
            EXPECT_TRUE(picture == version.at(name + ".png") && trace == version.at(name + ".trace")) << name;
        }
    }

    /// DAILIES_KILLS asks for more.
    static int killCount() {
        const char* wanted = std::getenv("DAILIES_KILLS");
        return wanted ? std::atoi(wanted) : 20;
    }
};

TEST_F(NothingLost, WhenUpdateOrAcceptIsKilled) {
    const auto versions = recordTwoVersions();
    Random random;
    for (const Arguments& command : {Arguments{"test", ".", "--update"}, Arguments{"accept", "out"}}) {
        restore(versions[0]);
        const auto began = std::chrono::steady_clock::now();
        ASSERT_EQ(dailies(command), 0);
        const auto duration = std::chrono::steady_clock::now() - began;
        for (int round = 0; round < killCount(); ++round) {
            restore(versions[0]);
            const pid_t process = start(command);
            std::this_thread::sleep_for(duration * random.unitDouble());
            ::kill(process, SIGKILL);
            finish(process);
            expectEachWhollyOldOrNew(versions);
        }
        EXPECT_EQ(dailies(command), 0);
        EXPECT_EQ(filesIn("goldens"), versions[1]);
    }
}

TEST_F(NothingLost, AtEveryStepOfAWrite) {
    const GoldenFiles golden(folder / "goldens/a");
    const std::string staged = "a.trace-" + golden::hashText(XXH3_64bits("new", 3)) + ".staged";
    const std::pair<Files, const char*> states[] = {
        {{{"a.png", "old"}, {"a.trace", "old"}, {".dailies-partial-1-0", "n"}}, "old"},
        // Also what is there if the write got further, and version control then put the old files back.
        {{{"a.png", "old"}, {"a.trace", "old"}, {staged, "new"}}, "old"},
        {{{"a.png", "new"}, {"a.trace", "old"}, {staged, "new"}}, "new"},
    };
    for (const auto& [files, expected] : states) {
        restore(files);
        EXPECT_EQ(golden.read().picture, expected);
        EXPECT_EQ(golden.read().trace, expected);
        GoldenFiles::recover(folder / "goldens");
        EXPECT_EQ(filesIn("goldens"), (Files{{"a.png", expected}, {"a.trace", expected}}));
    }

    restore({{"a.png", "old"}, {"a.trace", "kept"}, {staged, "stale"}});
    golden.write("new", "kept");
    EXPECT_EQ(filesIn("goldens"), (Files{{"a.png", "new"}, {"a.trace", "kept"}}));
}

TEST_F(NothingLost, WhenTheDiskFills) {
    const GoldenFiles golden(folder / "goldens/a");
    golden.write("old", "old");
    rlimit usual{};
    ::getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{100, usual.rlim_max};
    const auto usualHandler = std::signal(SIGXFSZ, SIG_IGN);
    ::setrlimit(RLIMIT_FSIZE, &tight);
    EXPECT_THROW(golden.write("new", std::string(200, 'n')), InputError);
    EXPECT_THROW(golden.write(std::string(200, 'n'), "new"), InputError);
    ::setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, usualHandler);
    EXPECT_EQ(filesIn("goldens"), (Files{{"a.png", "old"}, {"a.trace", "old"}}));
}

TEST_F(NothingLost, WhenTwoCommandsWriteDifferentFrames) {
    const auto versions = recordTwoVersions();
    for (int i = 0; i < kScenes; ++i) folder.write(fmt::format("{}.scene.json", i), squares(0));
    for (int round = 0; round < 5; ++round) {
        const pid_t update = start({"test", ".", "--update"}), accept = start({"accept", "out"});
        EXPECT_EQ(finish(update), 0);
        EXPECT_EQ(finish(accept), 0);
        expectEachWhollyOldOrNew(versions);
    }
}

TEST_F(NothingLost, AReaderNeverSeesHalfAWrite) {
    const GoldenFiles golden(folder / "goldens/a");
    golden.write("0", "0");
    const auto keepWriting = [&](const std::stop_token& stop, const std::string& version) {
        while (!stop.stop_requested()) golden.write(version, version);
    };
    const std::jthread first(keepWriting, "1"), second(keepWriting, "2");
    for (int i = 0; i < 100; ++i) {
        const auto [picture, trace] = golden.read();
        ASSERT_EQ(picture, trace);
    }
}

}  // namespace
}  // namespace dailies::tests
