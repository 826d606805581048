#include "dailies/golden/picture/pixel_hash.h"

#include <gtest/gtest.h>

#include <random>
#include <set>

namespace dailies::golden {

TEST(PixelHash, FollowsChangesAnywhereAndEqualsAFreshHash) {
    std::mt19937 random(7);
    raster::Bitmap picture(701, 23);
    PixelHasher hasher;
    std::set<uint64_t> seen{hasher.update(picture, {{0, 0, 701, 23}})};
    for (int step = 1; step < 200; ++step) {
        const int x = random() % 701, y = random() % 23;
        const raster::PixelRect part{x, y, 1 + int(random() % (701 - x)), 1 + int(random() % (23 - y))};
        picture.at(x, y).r = picture.at(x + part.width - 1, y + part.height - 1).g = step;
        const uint64_t hash = hasher.update(picture, {part});
        EXPECT_EQ(hash, hashOfPixels(picture));
        EXPECT_TRUE(seen.insert(hash).second);
    }
}

TEST(PixelHash, DependsOnTheShapeOfThePicture) {
    EXPECT_NE(hashOfPixels(raster::Bitmap(40, 30)), hashOfPixels(raster::Bitmap(30, 40)));
}

}  // namespace dailies::golden
