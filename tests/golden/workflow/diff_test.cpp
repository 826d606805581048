#include "dailies/base/random_source.h"
#include "dailies/formats/image/png.h"
#include "dailies/formats/shared/json.h"
#include "dailies/golden/compare/compare.h"
#include "project.h"

namespace dailies::tests {
namespace {

using formats::encodePng;
using formats::PngAlpha;
using raster::Bitmap;

TEST(Compare, CountsAndEnclosesChangedPixels) {
    Random random;
    for (int round = 0; round < 100; ++round) {
        const Bitmap before(37, 9);
        Bitmap after = before;
        const int left = random.between(0, 17), right = random.between(18, 36), top = random.between(0, 3),
                  bottom = random.between(4, 7);
        after.at(right, top).a = 3;
        after.at(left, bottom).g = 200;
        after.at(0, 8).r = 2;
        const golden::Comparison comparison = golden::compare(before, after, {.levels = 2});
        EXPECT_EQ(comparison.difference.pixels, 2);
        EXPECT_EQ(comparison.difference.worstLevels, 200);
        EXPECT_EQ(comparison.difference.bounds, (raster::PixelRect{left, top, right - left + 1, bottom - top + 1}));
        EXPECT_EQ(comparison.changed[top * 37 + right], 3);
    }
}

TEST(Compare, EqualIndicesIntoOtherPalettesDiffer) {
    formats::IndexedImage image{1024, 600, {{1, 2, 3, 255}, {4, 5, 6, 255}}, std::vector<uint8_t>(size_t{1024} * 600)};
    image.indices[1024 + 7] = image.indices.back() = 1;  // One in each thread's half.
    const formats::PngRows before(encodePng(image), "before");
    image.palette[1].g = 9;
    const golden::Difference difference =
        golden::compare(before, formats::PngRows(encodePng(image), "after")).difference;
    EXPECT_EQ(difference.toString(), "2 pixels differ, by up to 4 levels, in 1017x599 at 7,1");
}

using Diff = Project;

TEST_F(Diff, ComparesPixelsNotBytes) {
    Bitmap picture(8, 8, {9, 9, 9, 255});
    folder.write("a.png", encodePng(picture));
    folder.write("same.png", encodePng(picture, PngAlpha::Keep));
    folder.write("small.png", encodePng(Bitmap(4, 8)));
    picture.at(3, 2).b = 10;
    folder.write("b.png", encodePng(picture));

    EXPECT_EQ(dailies({"diff", "a.png", "same.png"}), 0);
    EXPECT_EQ(dailies({"diff", "a.png", "small.png"}), 1);
    EXPECT_EQ(dailies({"diff", "a.png", "b.png", "--tolerance-levels", "1"}), 0);
    EXPECT_EQ(dailies({"diff", "a.png", "b.png", "-o", "diff.png", "--json"}), 1);
    EXPECT_EQ(formats::Json::parse(output())["bounds"], formats::Json({3, 2, 1, 1}));
    const Bitmap marked = formats::decodePng(readFile(folder / "diff.png"), "");
    EXPECT_NE(marked.at(3, 2), marked.at(2, 2));
}

TEST_F(Diff, WritesAPictureOnlyOfADifferenceAndNeverOverItsInput) {
    folder.write("a.png", encodePng(Bitmap(8, 8, {9, 9, 9, 255})));
    folder.write("b.png", encodePng(Bitmap(8, 8, {9, 9, 8, 255})));
    const Files before = filesIn("");
    EXPECT_EQ(dailies({"diff", "a.png", "a.png", "-o", "diff.png"}), 0);
    EXPECT_EQ(dailies({"diff", "a.png", "b.png", "-o", "diff.png", "--tolerance-levels", "1"}), 0);
    EXPECT_EQ(dailies({"diff", "a.png", "b.png", "-o", "./a.png"}), 2);
    EXPECT_EQ(dailies({"diff", "a.png", "b.png", "-o", "a.scene.json"}), 2);
    EXPECT_EQ(filesIn(""), before);
}

TEST_F(Diff, RefusesEqualFilesThatAreNotPictures) {
    folder.write("a.png", "version https://git-lfs.github.com/spec/v1\n");
    EXPECT_EQ(dailies({"diff", "a.png", "a.png"}), 2);
    EXPECT_THAT(output(), testing::HasSubstr("Git LFS"));
}

}  // namespace
}  // namespace dailies::tests
