// A run takes nothing from its surroundings, and leaves nothing in them.
#include <dlfcn.h>
#include <linux/landlock.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "dailies/base/shared/read_log.h"
#include "dailies/golden/explain/order.h"
#include "dailies/golden/trace/trace_text.h"
#include "games.h"

namespace dailies::tests {
namespace {

namespace fs = std::filesystem;

class Footprints : public Games {
protected:
    Footprints() { useTemporaryFolder("runs"); }
    ~Footprints() override { _oldTemporary ? setenv("TMPDIR", _oldTemporary->c_str(), 1) : unsetenv("TMPDIR"); }

    void useTemporaryFolder(const std::string& name) {
        fs::create_directories(folder / name);
        setenv("TMPDIR", (folder / name).c_str(), 1);
    }

    void expectNothingLeft(pid_t daemon) const {
        ASSERT_GT(daemon, 0);
        EXPECT_FALSE(fs::exists("/proc/" + std::to_string(daemon)));
        EXPECT_TRUE(fs::is_empty(folder / "runs"));
    }

    /// Has `dailies run` play the daemon game for hours, sends it `signal`, and returns the daemon once it has ended.
    pid_t interruptRun(int signal, bool awaitOutput) const {
        const fs::path programs = fs::read_symlink("/proc/self/exe").parent_path();
        std::array<int, 2> ends{};
        EXPECT_EQ(pipe(ends.data()), 0);
        const pid_t dailies = fork();
        if (dailies == 0) {
            setpgid(0, 0);
            std::signal(SIGINT, SIG_DFL);
            dup2(ends[1], STDERR_FILENO);
            _exit(execl((programs / "dailies").c_str(), "dailies", "run", "-o", (folder / "out.png").c_str(), "--frame",
                        "1000000", "--", (programs / "probe_game").c_str(), "daemon", nullptr));
        }
        close(ends[1]);
        const std::unique_ptr<FILE, int (*)(FILE*)> output(fdopen(ends[0], "r"), fclose);
        pid_t daemon = 0;
        EXPECT_EQ(fscanf(output.get(), "daemon %d", &daemon), 1);
        kill(-dailies, signal);
        int status = 0;
        waitpid(dailies, &status, 0);
        EXPECT_EQ(WTERMSIG(status), signal);
        while (awaitOutput && fgetc(output.get()) != EOF) continue;
        return daemon;
    }

private:
    std::optional<std::string> _oldTemporary =
        getenv("TMPDIR") ? std::optional<std::string>(getenv("TMPDIR")) : std::nullopt;
};

TEST_F(Footprints, AddressesDependOnNoPathOrVariable) {
    if (dlsym(RTLD_DEFAULT, "__sanitizer_get_heap_size")) GTEST_SKIP() << "a sanitizer keeps its own heap";
    golden::GameSetup setup = probe("addresses");
    const int expected = shown(setup, 12);
    const fs::path program = setup.command.front();
    for (const size_t length : {1, 23, 70, 200}) {
        const std::string name(length, 'x');
        useTemporaryFolder(name);
        setenv(("PROBE_" + name).c_str(), name.c_str(), 1);
        setup.command.front() = folder / name / "game";
        fs::copy_file(program, setup.command.front());
        EXPECT_EQ(shown(setup, 12), expected) << length;
        unsetenv(("PROBE_" + name).c_str());
    }
}

TEST_F(Footprints, AddressesDoNotDependOnWhichFramesAreLookedAt) {
    if (dlsym(RTLD_DEFAULT, "__sanitizer_get_heap_size")) GTEST_SKIP() << "a sanitizer keeps its own heap";
    golden::GameProcess game(probe("addresses"));
    game.snapshotAt(3);
    game.pictureAt(5);
    game.snapshotAt(6);
    EXPECT_EQ(shownBy(game, 12), shown(probe("addresses"), 12));
}

TEST_F(Footprints, RandomDeviceFileFollowsTheSeed) {
    EXPECT_EQ(shown(probe("urandom")), shown(probe("urandom")));
    EXPECT_NE(shown(probe("urandom")), shown(probe("urandom", R"(, "seed": 2)")));
}

TEST_F(Footprints, NoWriteReachesAnOriginal) {
    if (syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) < 3)
        GTEST_SKIP() << "this kernel cannot confine every write";
    fs::create_directory(folder / "first");
    const std::string scores = folder.write("second/scores.txt", "original");
    setenv("PROBE_FOLDER", folder.path().c_str(), 1);
    EXPECT_EQ(shown(probe("write", R"(, "assets": ["first", "second"])")), 1);
    EXPECT_EQ(readFile(scores), "original");
    EXPECT_TRUE(fs::is_empty(folder / "first"));
    EXPECT_TRUE(fs::is_empty(folder / "runs"));
}

TEST_F(Footprints, FilesThatTheGameOpenedAreKnown) {
    const std::string opened = folder.write("art/art.png", "a"), other = folder.write("art/other.png", "b");
    const ReadLog read;
    shown(probe("peek", R"(, "assets": "art")"));
    EXPECT_TRUE(read.holds(opened));
    EXPECT_FALSE(read.holds(other));
}

TEST_F(Footprints, TraceNamesSoundsFromTheirAssetsFolder) {
    folder.write("first/sounds/tick.wav", "");
    folder.write("second/tock.wav", "");
    const auto snapshot = golden::GameProcess(probe("sounds", R"(, "assets": ["first", "second"])")).snapshotAt(1);
    std::vector<std::string> sounds;
    for (const golden::TraceEvent& event : snapshot.trace.events)
        if (event.subject == "audio") sounds.push_back(event.what);
    EXPECT_THAT(sounds, testing::ElementsAre("playEffect sounds/tick.wav", "playEffect sounds/tick.wav",
                                             "playEffect tock.wav"));
}

TEST_F(Footprints, TracesDoNotRepeatEarlierEvents) {
    golden::GameProcess game(probe("spawn"));
    game.snapshotAt(50);
    golden::Trace part = golden::parseTrace(golden::writeTrace(game.snapshotAt(60).trace), "part");
    EXPECT_EQ(part.events.size(), 11u);

    // As a golden is that was recorded without the earlier check.
    const golden::Trace whole = golden::GameProcess(probe("spawn")).snapshotAt(60).trace;
    EXPECT_GT(whole.events.size(), 50u);
    EXPECT_TRUE(golden::sameOrder(whole, part));
    EXPECT_TRUE(golden::sameOrder(part, whole));
    part.events.erase(part.events.begin());
    EXPECT_FALSE(golden::sameOrder(whole, part));
}

TEST_F(Footprints, NormalEndLeavesNothing) { expectNothingLeft(shown(probe("daemon"))); }

TEST_F(Footprints, CrashOrHangLeavesNothing) {
    for (const std::string end : {"crash", "hang"}) {
        pid_t daemon = 0;
        {
            golden::GameProcess game(gameFile(R"({"timeLimit": 2, "game": ["probe_game", "daemon", ")" + end + "\"]}"));
            daemon = shownBy(game, 1);
            EXPECT_THROW(game.pictureAt(20), golden::GameFailure);
        }
        expectNothingLeft(daemon);
    }
}

TEST_F(Footprints, InterruptLeavesNothingByTheTimeDailiesEnds) {
    for (const int signal : {SIGINT, SIGTERM}) expectNothingLeft(interruptRun(signal, false));
}

TEST_F(Footprints, KillingDailiesLeavesNothing) { expectNothingLeft(interruptRun(SIGKILL, true)); }

}  // namespace
}  // namespace dailies::tests
