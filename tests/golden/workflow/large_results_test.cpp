// Results of any size can be read, and adding to them leaves the others where they are.
#include <sys/stat.h>

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "dailies/base/random_source.h"
#include "dailies/base/shared/text.h"
#include "dailies/golden/suite/suite.h"
#include "project.h"

namespace dailies::tests {
namespace {

using golden::Status;

class LargeResults : public Project {
protected:
    static golden::Result resultOf(int scene, int frame, Status status, size_t messageBytes = 1000) {
        const std::string file = fmt::format("s{:03}.scene.json", scene);
        return {golden::testName(file, frame), file, frame, status, std::string(messageBytes, 'm')};
    }

    golden::Run runOf(std::vector<golden::Result> results) const {
        golden::Run run = golden::emptyRun(folder.path());
        run.results = std::move(results);
        return run;
    }

    /// Saves failures of scenes that exist.
    golden::Run fill(int scenes) const {
        golden::Run run = runOf({});
        for (int scene = 0; scene < scenes; ++scene)
            folder.write(run.results.emplace_back(resultOf(scene, 1, Status::Changed)).scene, squares());
        out.save(run);
        return run;
    }

    ino_t inodeOf(const char* report) const {
        struct stat file {};
        ::stat((out.path() / report).c_str(), &file);
        return file.st_ino;
    }

    /// Each report, as other programs would read it, holds just these.
    void expectReportsOf(const std::map<std::string, golden::Result>& wanted) const {
        std::multimap<std::string, std::string> statuses, inJson, inPage;
        size_t failures = 0;
        for (const auto& [name, result] : wanted) {
            statuses.emplace(name, nameOf(result.status));
            failures += isFailure(result.status);
        }
        const auto json = nlohmann::json::parse(readFile(out.path() / "results.json"));
        for (const auto& result : json["results"]) inJson.emplace(result["name"], result["status"]);
        ASSERT_EQ(inJson, statuses);
        EXPECT_EQ(json["counts"]["changed"], failures);

        pugi::xml_document junit;
        ASSERT_TRUE(junit.load_file((out.path() / "junit.xml").c_str()));
        EXPECT_EQ(junit.select_nodes("//testcase").size(), wanted.size());
        EXPECT_EQ(junit.select_nodes("//failure").size(), failures);
        EXPECT_EQ(junit.first_child().attribute("failures").as_uint(), failures);

        const std::string page = readFile(out.pagePath());
        for (size_t at = page.find(R"(class="result">)"); at != std::string::npos;
             at = page.find(R"(class="result">)", at)) {
            at = page.find('{', at);
            const auto block = nlohmann::json::parse(page.substr(at, page.find("</script>", at) - at));
            inPage.emplace(block["name"], block["status"]);
        }
        EXPECT_EQ(inPage, statuses);
        EXPECT_THAT(readFile(out.path() / "summary.md"), testing::HasSubstr(fmt::format(": {} of ", failures)));
    }

    golden::ResultsFolder out{folder / "dailies-results"};
};

TEST_F(LargeResults, AreReadBeyondTheLimitOfOtherDocuments) {
    fill(2);
    std::string json = readFile(out.path() / "results.json");
    folder.write("dailies-results/results.json", json.insert(json.rfind(']'), limits::kDocumentBytes, ' '));
    EXPECT_EQ(out.add(runOf({resultOf(2, 1, Status::Passed)})), 2u);
    EXPECT_THAT(results(), testing::ElementsAre("s000 changed", "s001 changed", "s002 passed"));
}

TEST_F(LargeResults, TakeOneMoreWithoutBeingWrittenAnew) {
    fill(100);
    for (const Arguments& command : {Arguments{"test", "s007.scene.json", "--append"}, {"test", "s008.scene.json"}}) {
        std::map<const char*, ino_t> inodes;
        for (const char* report : {"results.json", "junit.xml", "report.html"}) inodes[report] = inodeOf(report);
        EXPECT_EQ(dailies(command), 1);
        EXPECT_THAT(output(), testing::HasSubstr("99 earlier failures"));
        for (const auto& [report, inode] : inodes) EXPECT_EQ(inodeOf(report), inode) << report;
    }
    EXPECT_EQ(dailies({"accept", "dailies-results"}), 0) << output();
    EXPECT_EQ(filesIn("goldens").size(), 4u);
}

TEST_F(LargeResults, StayWellFormedThroughAnyAdditions) {
    constexpr int kScenes = 40;
    std::map<std::string, golden::Result> wanted;
    for (const golden::Result& result : fill(kScenes).results) wanted[result.name] = result;
    Random random;
    for (int round = 0; round < 120; ++round) {
        SCOPED_TRACE(round);
        const int scene = random.between(0, kScenes - 1);
        golden::Run run = runOf({});
        for (int frame = random.between(1, 3); frame <= 3; ++frame)
            run.results.push_back(resultOf(scene, frame, random.upTo(4) == 0 ? Status::Passed : Status::Changed,
                                           random.between(0, 1000)));
        const golden::Succession succession{.rerun = {run.results[0].scene}, .keepsAll = random.upTo(4) > 0};
        std::erase_if(wanted, [&](const auto& old) {
            return succession.rerun.contains(old.second.scene) ||
                   !(succession.keepsAll || isFailure(old.second.status));
        });
        for (const golden::Result& result : run.results) wanted[result.name] = result;
        out.add(run, succession);
        if (round % 4 == 0) {
            ASSERT_NO_FATAL_FAILURE(expectReportsOf(wanted));
        }
    }
}

TEST_F(LargeResults, LoseNothingToADamagedIndex) {
    Random random;
    for (int round = 0; round < 6; ++round) {
        fill(40);
        std::string index = readFile(out.path() / "results.index");
        const size_t from = 16 + (round % 2 == 0 ? random.upTo(40) : index.size() / 16);
        for (size_t i = from; i < index.size(); ++i) index[i] = static_cast<char>(random.next());
        folder.write("dailies-results/results.index", round < 4 ? index : index.substr(0, from));
        out.add(runOf({resultOf(50, 1, Status::Passed)}));
        EXPECT_EQ(results().size(), 41u);
    }
}

TEST_F(LargeResults, LeaveAHardLinkedCopyAlone) {
    fill(40);
    std::filesystem::create_hard_link(out.path() / "results.json", folder / "kept.json");
    const std::string kept = readFile(folder / "kept.json");
    out.add(runOf({resultOf(0, 1, Status::Passed)}));
    EXPECT_EQ(readFile(folder / "kept.json"), kept);
}

}  // namespace
}  // namespace dailies::tests
