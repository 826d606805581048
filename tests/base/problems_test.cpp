#include "dailies/base/problems.h"

#include <gtest/gtest.h>

namespace dailies::tests {
namespace {

TEST(Problems, AFloodOfNoticesIsCutShortAndHidesNoError) {
    Problems problems;
    problems.setLogged(false);
    for (int i = 0; i < 2000; ++i) problems.notice({}, std::to_string(i));
    problems.report(MissingFile("hero.png"));

    const std::vector<Problem> kept = problems.take();
    EXPECT_EQ(kept.size(), 1001);
    EXPECT_EQ(kept.back().toString(), "hero.png: no such file");
}

TEST(Problems, ANameInALegacyCodePageIsSaidToBe) {
    EXPECT_EQ(MissingFile("caf\xe9.png").cause(), "no such file, and its name is not in UTF-8");
}

}  // namespace
}  // namespace dailies::tests
