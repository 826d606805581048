#include "dailies/formats/engine/file_utils.h"

#include <gmock/gmock.h>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/files.h"
#include "dailies/formats/engine/user_default.h"
#include "formats/failure.h"
#include "support/temp_folder.h"

namespace dailies::tests {
namespace {

using cocos2d::FileUtils;
using cocos2d::UserDefault;

TEST(FileUtils, TriesEachPathWithEachResolutionAndOnlyThenOtherSpellings) {
    const TempFolder folder;
    for (const char* name : {"a/ui/X.txt", "b/ui/x.txt", "b/ui/hd/x.txt"}) writeFile(folder.path() / name, name);
    const Context context;
    FileUtils& files = *FileUtils::getInstance();
    files.setDefaultResourceRootPath(folder.path());
    files.setSearchPaths({"a", "b"});
    EXPECT_EQ(files.getStringFromFile("ui/x.txt"), "b/ui/x.txt");
    EXPECT_EQ(files.getStringFromFile("UI\\x.TXT"), "a/ui/X.txt");
    files.setSearchResolutionsOrder({"hd"});
    EXPECT_EQ(files.getStringFromFile("ui/x.txt"), "b/ui/hd/x.txt");
}

TEST(FileUtils, ReportsANameThatCouldMeanTwoFiles) {
    const TempFolder folder;
    for (const char* name : {"Ab.txt", "aB.txt"}) folder.write(name, name);
    const Context context;
    service<Problems>().setLogged(false);
    FileUtils::getInstance()->addSearchPath(folder.path());
    EXPECT_EQ(FileUtils::getInstance()->getStringFromFile("ab.txt"), "");
    EXPECT_THAT(service<Problems>().take().at(0).toString(), testing::StartsWith("ab.txt: could mean"));
    EXPECT_THAT(failureOf([] { findAsset("ab.txt"); }), testing::StartsWith("ab.txt: could mean"));
}

TEST(FileUtils, ReportsAFailedReadButNotAQuestion) {
    const Context context;
    service<Problems>().setLogged(false);
    EXPECT_FALSE(FileUtils::getInstance()->isFileExist("none.plist"));
    EXPECT_TRUE(service<Problems>().take().empty());
    EXPECT_TRUE(FileUtils::getInstance()->getValueMapFromFile("none.plist").empty());
    EXPECT_EQ(service<Problems>().take().at(0).toString(), "none.plist: no such file");
}

TEST(UserDefault, LeavesNothingForTheNextContext) {
    std::string path;
    for (int run = 0; run < 2; ++run) {
        const Context context;
        EXPECT_EQ(UserDefault::getInstance()->getIntegerForKey("best", -1), -1);
        UserDefault::getInstance()->setIntegerForKey("best", 7);
        path = FileUtils::getInstance()->getWritablePath();
    }
    EXPECT_FALSE(std::filesystem::exists(path));
}

TEST(UserDefault, KeepsAnyKeyInAChosenFolder) {
    const TempFolder folder;
    for (const bool isFirstRun : {true, false}) {
        const Context context;
        FileUtils::getInstance()->setWritablePath(folder.path());
        EXPECT_NE(UserDefault::isXMLFileExist(), isFirstRun);
        for (const char* key : {"name", "1 <up>"}) {
            EXPECT_EQ(UserDefault::getInstance()->getStringForKey(key), isFirstRun ? "" : "a & b");
            UserDefault::getInstance()->setStringForKey(key, "a & b");
        }
    }
}

}  // namespace
}  // namespace dailies::tests
