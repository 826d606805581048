#include "dailies/golden/gtest/matchers.h"

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "dailies/base/context.h"
#include "dailies/base/input_error.h"
#include "dailies/base/random_source.h"
#include "dailies/golden/report/reports.h"
#include "dailies/golden/suite/check.h"
#include "dailies/golden/suite/objections.h"
#include "dailies/golden/suite/suite.h"

namespace dailies::gtest {
namespace {

namespace fs = std::filesystem;
using golden::Snapshot;
using golden::Verdict;

class VerdictMatcher {
public:
    using is_gtest_matcher = void;

    VerdictMatcher(std::string claim, std::function<Verdict(const Snapshot&)> judge)
        : _claim(std::move(claim)), _judge(std::move(judge)) {}

    bool MatchAndExplain(const Snapshot& snapshot, std::ostream* explanation) const {
        const Verdict verdict = _judge(snapshot);
        if (explanation != nullptr) *explanation << verdict.reason;
        return verdict.holds;
    }
    void DescribeTo(std::ostream* out) const { *out << _claim; }
    void DescribeNegationTo(std::ostream* out) const { *out << "not: " << _claim; }

private:
    std::string _claim;
    std::function<Verdict(const Snapshot&)> _judge;
};

std::string environmentOr(const char* name, const char* fallback) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : fallback;
}

/// Where `dailies accept` will be run: the top of the repository, or else of the CMake project.
fs::path projectRootOf(const fs::path& source) {
    fs::path root = source.parent_path();
    std::error_code error;
    for (fs::path folder = root; folder.has_relative_path(); folder = folder.parent_path()) {
        if (fs::exists(folder / ".git", error)) return folder;
        if (fs::exists(folder / "CMakeLists.txt", error)) root = folder;
    }
    return root;
}

golden::CheckOptions optionsFromEnvironment(const fs::path& root) {
    const bool update = environmentOr("DAILIES_UPDATE", "0") == "1";
    return {root,
            golden::ResultsFolder(fs::absolute(environmentOr("DAILIES_OUT", golden::ResultsFolder::kDefaultPath))),
            update ? golden::OnMismatch::Update : golden::OnMismatch::Report};
}

/// A run of one test, which is checked, saved and shown as `dailies test --append` would.
Verdict judgeGolden(const Snapshot& snapshot, const std::string& name, const golden::Expectations& expectations,
                    const fs::path& source) {
    std::error_code error;
    const fs::path file = fs::canonical(source, error);
    if (error) throw InputError({source}, "goldens lie beside the test's source, which is not here");
    const golden::CheckOptions options = optionsFromEnvironment(projectRootOf(file));
    const std::string scene = file.lexically_relative(options.root);
    golden::Run run = golden::emptyRun(options.root);
    run.results = {{.name = scene + '/' + name, .scene = scene, .frame = golden::Result::kFromCode}};
    run.results.front().objection = golden::objectionTo(
        service<Problems>().pending(), "mend that, or let the test call service<Problems>().take() if it is known");
    golden::SuccessivePictures pictures;
    checkFrame(snapshot, expectations, options, run.results.front(), pictures);

    // A suite that passes leaves no folder behind, but a pass must replace an earlier failure.
    const bool passed = run.exitStatus() == 0;
    if (!passed || options.out.lists(run.results.front().name)) run.earlierFailures = options.out.add(run);
    return {passed, passed ? "which matches" : "which fails:\n" + toTerminal(run, options.out, false)};
}

}  // namespace

bool restartRandomNumbersForEachTest() {
    class Restarter : public testing::EmptyTestEventListener {
        void OnTestStart(const testing::TestInfo& /*test*/) override {
            seedRandomNumbers(1);
            ::srand48(1);
        }
    };
    testing::UnitTest::GetInstance()->listeners().Append(new Restarter);
    return true;
}

FrameMatcher MatchesGolden(std::string name, golden::Expectations expectations, const char* source) {
    std::string claim = "matches the golden \"" + name + '"';
    return VerdictMatcher(std::move(claim),
                          [name = std::move(name), expectations = std::move(expectations), source = fs::path(source)](
                              const Snapshot& snapshot) { return judgeGolden(snapshot, name, expectations, source); });
}

FrameMatcher DrawsBefore(std::string first, std::string second) {
    std::string claim = first + " draws before " + second;
    return VerdictMatcher(std::move(claim),
                          [first = std::move(first), second = std::move(second)](const Snapshot& snapshot) {
                              return drawsBefore(snapshot.trace, first, second);
                          });
}

FrameMatcher PassesAudit(const std::vector<std::string>& allowed) {
    return VerdictMatcher("has no order hazards", [allowed](const Snapshot& snapshot) {
        std::vector<golden::Allowance> allowances(allowed.size());
        std::ranges::transform(allowed, allowances.begin(), golden::Allowance::parse);
        std::string found;
        for (const golden::Hazard& hazard : audit(snapshot, allowances)) found += '\n' + hazard.toString();
        return Verdict{found.empty(), found.empty() ? "which has none" : "which has:" + found};
    });
}

}  // namespace dailies::gtest

void dailies::golden::PrintTo(const Snapshot& snapshot, std::ostream* out) {
    *out << "a " << snapshot.trace.width << 'x' << snapshot.trace.height << " frame of " << snapshot.trace.nodes.size()
         << " nodes";
}
