#include "dailies/base/shared/files.h"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "dailies/base/input_error.h"
#include "support/temp_folder.h"

namespace dailies::tests {
namespace {

TEST(Files, RefusesWhatIsNotASmallFile) {
    const TempFolder folder;
    writeFile(folder.path() / "five", "12345");
    ASSERT_EQ(::mkfifo((folder.path() / "pipe").c_str(), 0600), 0);
    EXPECT_EQ(readFile(folder.path() / "five", 5), "12345");
    EXPECT_THROW(readFile(folder.path() / "five", 4), InputError);
    EXPECT_THROW(readFile(folder.path() / "pipe"), InputError);
    EXPECT_THROW(readFile(folder.path()), InputError);
    EXPECT_THROW(readFile(folder.path() / "none"), MissingFile);
}

TEST(Files, AnAbandonedWriteLeavesOnlyTheOldFile) {
    const TempFolder folder;
    writeFile(folder.path() / "file", "old");
    AtomicFile(folder.path() / "file").write("new");
    EXPECT_EQ(readFile(folder.path() / "file"), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, FindsNamesAsWindowsWouldButPrefersTheExactOne) {
    const TempFolder folder;
    writeFile(folder.path() / "Art/Hero.png", "");
    writeFile(folder.path() / "Art/hero.png", "");
    EXPECT_EQ(findInFolder(folder.path(), "art\\hero.png"), folder.path() / "Art/hero.png");
    EXPECT_THAT([&] { findInFolder(folder.path(), "ART/HERO.PNG"); },
                testing::ThrowsMessage<InputError>(testing::ContainsRegex("Art/Hero.png.* or .*Art/hero.png")));
    EXPECT_FALSE(findInFolder(folder.path(), "art/villain.png"));
}

TEST(Files, FindsNamesInAnyCaseAndCompositionOfAccents) {
    const TempFolder folder;
    const std::string decomposed = folder.write("E\u0301te\u0301/Жук.png", "");
    EXPECT_EQ(findInFolder(folder.path(), "\u00E9t\u00C9/жУК.png"), decomposed);
    EXPECT_FALSE(findInFolder(folder.path(), "ete/Жук.png"));
    const std::string legacy = folder.write("caf\xE9.png", "");
    EXPECT_EQ(findInFolder(folder.path(), "CAF\xE9.png"), legacy);
}

TEST(Files, FindsAPathOnAWindowsDriveBesideTheFileThatNamesIt) {
    const TempFolder folder;
    const std::string image = folder.write("maps/tiles.png", "");
    EXPECT_EQ(findInFolder(folder / "maps", "C:\\Users\\me\\Tiles.png"), image);
    EXPECT_EQ(findInFolder(folder.path(), "maps/d:/art/tiles.png"), image);
    EXPECT_FALSE(findInFolder(folder / "maps", "C:\\"));
}

}  // namespace
}  // namespace dailies::tests
