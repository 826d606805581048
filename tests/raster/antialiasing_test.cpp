#include "dailies/raster/antialiasing.h"

#include <gmock/gmock.h>

#include <set>

#include "dailies/raster/glsl.h"
#include "dailies/raster/reference.h"
#include "drawing.h"
#include "random_lists.h"

namespace dailies::raster::tests {
namespace {

Bitmap antialiased(const DrawList& list, int samples) {
    Rasterizer rasterizer;
    Bitmap picture;
    drawAntialiased(rasterizer, list, samples, picture);
    return picture;
}

TEST(Antialiasing, GivesEachSampleARowAndAColumnOfItsOwnInsideThePixel) {
    for (int count = 1; count <= kMaxSamples; ++count) {
        std::set<int> columns, rows;
        for (const SampleOffset sample : samplePattern(count)) {
            columns.insert(sample.x);
            rows.insert(sample.y);
        }
        EXPECT_EQ(std::ssize(columns), count);
        EXPECT_EQ(rows, columns);
        EXPECT_EQ(*rows.begin(), -*rows.rbegin());
    }
}

TEST(Antialiasing, ShadesAnEdgeByItsCoverage) {
    Sheet sheet(4, 1);
    sheet.rect(0.75F, 0, 2.5F, 1);
    for (const int samples : {4, 8, 64}) {
        const Bitmap picture = antialiased(sheet.list, samples);
        EXPECT_THAT(std::vector(picture.data(), picture.data() + 4),
                    testing::ElementsAre(Rgba8{64, 64, 64, 64}, kWhite, Rgba8{128, 128, 128, 128}, kNothing));
    }
}

TEST(Antialiasing, MovesAProgramsEdgesButNotItsFragmentCoordinates) {
    auto material = std::make_shared<Material>();
    material->program =
        linkProgram({"attribute vec4 p; void main() { gl_Position = vec4(p.x - 2.0, p.y * 4.0 - 2.0, 0, 2); }"},
                    {"void main() { gl_FragColor = vec4(gl_FragCoord.x * 20.0 / 255.0, 0, 0, 1); }"}, Dialect::Desktop);
    material->attributes = {{AttributeSource::Kind::Position}};
    Sheet sheet(4, 1);
    sheet.rect(0.75F, 0, 3, 1).material = material;
    const Bitmap picture = antialiased(sheet.list, 4);
    EXPECT_THAT(std::vector(picture.data(), picture.data() + 4),
                testing::ElementsAre(Rgba8{3, 0, 0, 64}, Rgba8{30, 0, 0, 255}, Rgba8{50, 0, 0, 255}, kNothing));
}

TEST(Antialiasing, ShadesSolidsAtTheCentreAndOtherDrawsAtEachSample) {
    Bitmap halves(2, 1, kWhite);
    halves.at(0, 0) = {0, 0, 0, 255};
    Sheet sheet(1, 1);
    Draw& draw = sheet.rect(-0.75F, 0, 1.25F, 1);
    draw.material = textured(Texture::fromPixels(halves), kNearest);
    EXPECT_EQ(antialiased(sheet.list, 4).at(0, 0), (Rgba8{191, 191, 191, 255}));
    draw.state.depth = {Compare::LessEqual, true};
    EXPECT_EQ(antialiased(sheet.list, 4).at(0, 0), kWhite);
}

TEST(Antialiasing, IsTheRoundedMeanOfTheReferencesSamples) {
    for (uint32_t seed = 1; seed <= 6; ++seed) {
        const DrawList list = randomList(seed, Temper::Rough, Programs::Some);
        const int samples = 2 + static_cast<int>(seed % 3);
        std::vector<int> sums(static_cast<size_t>(list.width) * list.height, samples / 2);
        for (int i = 0; i < samples; ++i) {
            const Bitmap one = drawReference(listAtSample(list, i, samples));
            for (size_t pixel = 0; pixel < sums.size(); ++pixel) sums[pixel] += one.data()[pixel].g;
        }
        const Bitmap picture = antialiased(list, samples);
        for (size_t pixel = 0; pixel < sums.size(); ++pixel)
            ASSERT_EQ(picture.data()[pixel].g, sums[pixel] / samples) << "seed " << seed << ", pixel " << pixel;
    }
}

}  // namespace
}  // namespace dailies::raster::tests
