#include "dailies/base/value.h"

#include <gtest/gtest.h>

#include <cmath>

namespace dailies::tests {
namespace {

using namespace cocos2d;

TEST(Value, ConvertsAsTheEngineDoes) {
    EXPECT_EQ(Value(-2.75f).asInt(), -2);
    EXPECT_EQ(Value(-2.75f).asString(), "-2.7500000");
    EXPECT_EQ(Value(" 12.5kg").asFloat(), 12.5f);
    EXPECT_EQ(Value("3221225473").asUnsignedInt(), 0xC000'0001u);
    EXPECT_EQ(Value(NAN).asInt(), 0);
    EXPECT_TRUE(Value("").asBool());
    EXPECT_FALSE(Value("false").asBool());
    EXPECT_NE(Value(1), Value(1.0f));
}

TEST(Value, CopiesDeeplyAndTakesItsOwnMember) {
    const Value original(ValueMap{{"list", Value(ValueVector{Value(1)})}});
    Value copy = original;
    EXPECT_EQ(copy, original);
    copy.asValueMap()["list"].asValueVector().emplace_back(2);
    EXPECT_NE(copy, original);
    copy = std::move(copy.asValueMap()["list"]);
    EXPECT_EQ(copy.getDescription(), "\n[\n\t0: 1\n\t1: 2\n]\n");
}

}  // namespace
}  // namespace dailies::tests
