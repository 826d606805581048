#include <fmt/core.h>
#include <gmock/gmock.h>
#include <lodepng.h>
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>
#include <webp/encode.h>

#include <bit>

#include "dailies/base/context.h"
#include "dailies/base/libraries.h"
#include "dailies/base/random_source.h"
#include "dailies/base/shared/files.h"
#include "dailies/formats/compression.h"
#include "dailies/formats/engine/image.h"
#include "dailies/formats/image/animated_png.h"
#include "dailies/formats/image/internal/png_chunks.h"
#include "dailies/formats/image/jpeg.h"
#include "dailies/formats/image/png.h"
#include "dailies/formats/internal/bytes.h"
#include "formats/failure.h"
#include "formats/files/texture_files.h"

namespace dailies::tests {
namespace {

using namespace formats;
using namespace std::string_literals;
using raster::Bitmap;
using raster::Rgba8;
using testing::HasSubstr;

Bitmap noise(int width = 40, int height = 7) {
    Random random;
    Bitmap bitmap(width, height);
    for (size_t i = 0; i < bitmap.pixelCount(); ++i) bitmap.data()[i] = std::bit_cast<Rgba8>(random.next() | 1u << 24);
    return bitmap;
}

void appendTo(void* file, void* bytes, int size) {
    static_cast<std::string*>(file)->append(static_cast<char*>(bytes), size);
}

std::string bytesOf(const Bitmap& bitmap) {
    return {reinterpret_cast<const char*>(bitmap.data()), bitmap.pixelCount() * 4};
}

std::string asTga(const Bitmap& bitmap) {
    std::string file;
    stbi_write_tga_to_func(appendTo, &file, bitmap.width(), bitmap.height(), 4, bitmap.data());
    return file;
}

std::string asBmp(const Bitmap& bitmap) {
    std::string file;
    stbi_write_bmp_to_func(appendTo, &file, bitmap.width(), bitmap.height(), 4, bitmap.data());
    return file;
}

std::string asWebp(const Bitmap& bitmap) {
    uint8_t* bytes = nullptr;
    const size_t size =
        WebPEncodeLosslessRGBA(&bitmap.data()->r, bitmap.width(), bitmap.height(), bitmap.width() * 4, &bytes);
    std::string file(bytes, bytes + size);
    WebPFree(bytes);
    return file;
}

std::string asTiffWithAlpha(const Bitmap& bitmap, uint32_t alphaKind) {
    const uint32_t width = bitmap.width(), height = bitmap.height(), size = width * height * 4;
    // Size, 8 bits, RGB, where the strip starts, 4 samples, the strip's length, and the kind of alpha.
    const std::pair<uint32_t, uint32_t> tags[] = {{256, width}, {257, height}, {258, 8},    {262, 2},
                                                  {273, 8},     {277, 4},      {279, size}, {338, alphaKind}};
    std::string file = "II*\0"s + littleEndianFields({8 + size}) + bytesOf(bitmap) + "\x08\0"s;
    for (const auto& [tag, value] : tags) file += littleEndianFields({tag | 3 << 16, 1, value});
    return file + littleEndianFields({0});
}

std::string asTiff(const Bitmap& bitmap) { return asTiffWithAlpha(bitmap, 2); }

std::string asPvr3(const Bitmap& bitmap) {
    const uint32_t width = bitmap.width(), height = bitmap.height();
    return "PVR\3\0\0\0\0rgba\10\10\10\10"s + littleEndianFields({0, 0, height, width, 1, 1, 1, 1, 3}) + "abc" +
           bytesOf(bitmap);
}

std::string asCcz(const Bitmap& bitmap) { return "CCZ!" + std::string(12, '\0') + deflate(asPvr3(bitmap)); }

std::string asPng(const Bitmap& bitmap) { return encodePng(bitmap, PngAlpha::Keep); }

constexpr std::string (*kLosslessWriters[])(const Bitmap&) = {asPng, asTga, asBmp, asWebp, asTiff, asPvr3, asCcz};

TEST(Images, EveryLosslessKindIsRecognisedAndReadExactly) {
    for (const auto write : kLosslessWriters)
        EXPECT_TRUE(decodeImage(write(noise()), "x.jpg").toBitmap() == noise()) << write(noise()).substr(0, 4);
}

TEST(Images, AFileCutShortIsRefusedByName) {
    std::vector<std::string> files{encodeJpeg(noise())};
    for (const auto write : kLosslessWriters) files.push_back(write(noise()));
    for (const std::string& file : files)
        for (size_t size = 0; size < file.size() * 4 / 5; size += 13)
            ASSERT_THAT(failureOf([&] { decodeImage(file.substr(0, size), "x"); }), testing::StartsWith("x: "))
                << file.substr(0, 4) << size;
}

TEST(Images, AJpegIsCloseAndNotesItsDecoder) {
    const Context context;
    const Rgba8 pixel = decodeImage(encodeJpeg(Bitmap(16, 16, {200, 100, 50, 255})), "x").toBitmap().at(8, 8);
    EXPECT_NEAR(pixel.r, 200, 2);
    EXPECT_NEAR(pixel.b, 50, 2);
    EXPECT_TRUE(librariesUsed().contains("libjpeg-turbo"));
}

TEST(Images, SixteenBitPvrKeepsItsFormat) {
    const DecodedImage image =
        decodeImage(littleEndianFields({52, 1, 1, 0, 0x10, 2, 16, 0, 0, 0, 0}) + "PVR!\1\0\0\0\x34\x12"s, "x");
    EXPECT_EQ(image.format, PixelFormat::RGBA4444);
    EXPECT_EQ(image.toBitmap().at(0, 0), (Rgba8{0x11, 0x22, 0x33, 0x44}));
}

TEST(Images, LookalikesAreNamed) {
    EXPECT_THAT(failureOf([] { decodePng("version https://git-lfs.github.com/spec/v1\n", "x"); }),
                HasSubstr("Git LFS"));
    EXPECT_THAT(failureOf([] { decodeImage("GIF89a", "x"); }), HasSubstr("GIF"));
}

TEST(Images, OnlyColourWithAlphaIsPremultiplied) {
    cocos2d::Image image;
    image.loadBytes(asPng(Bitmap(1, 1, {255, 100, 0, 127})), "x");
    EXPECT_EQ(image.decoded().toBitmap().at(0, 0), (Rgba8{127, 50, 0, 127}));
    image.loadBytes(encodePng(Bitmap(1, 1, {255, 100, 0, 127})), "x");
    EXPECT_EQ(image.decoded().toBitmap().at(0, 0), (Rgba8{255, 100, 0, 255}));
    EXPECT_FALSE(image.hasPremultipliedAlpha());
}

TEST(Images, TheEngineHoldsATgaUpsideDown) {
    cocos2d::Image image;
    image.loadBytes(asTga(noise()), "x");
    EXPECT_EQ(image.decoded().toBitmap().at(3, 0), noise().at(3, noise().height() - 1));
}

TEST(Png, ChecksOnlyTheChunksThatDecidePixels) {
    constexpr size_t kAfterHeader = 33;
    std::string file = asPng(noise());
    EXPECT_TRUE(decodePng(std::string(file).insert(kAfterHeader, makePngChunk("iCCP", "junk")), "x") == noise());
    file[kAfterHeader + 20] ^= 1;
    EXPECT_EQ(failureOf([&] { decodePng(file, "x"); }), "x: the PNG's IDAT chunk is damaged");
}

TEST(Png, RefusesAHugeSizeBeforeAllocating) {
    std::string file = asPng(noise());
    file.replace(8, 25, makePngChunk("IHDR", "\0\0\x40\0\0\0\x40\0\x08\x06\0\0\0"s));
    EXPECT_THAT(failureOf([&] { decodePng(file, "x"); }), HasSubstr("16384x16384, and the limit"));
}

TEST(Png, ReadsWhatAnOptimiserWrites) {
    for (const int side : {1, 3, 9, 33}) {
        Bitmap bitmap(side, side, {0, 0, 0, 255});
        bitmap.at(side / 2, 0) = {255, 255, 255, 255};
        lodepng::State state;
        state.info_png.interlace_method = 1;
        std::vector<unsigned char> file;
        ASSERT_EQ(lodepng::encode(file, &bitmap.data()->r, side, side, state), 0u);
        EXPECT_TRUE(decodePng(std::string(file.begin(), file.end()), "x") == bitmap);
    }
}

TEST(Png, UndoesEveryFilterOfRgbAndRgba) {
    for (const int width : {1, 2, 17, 100}) {
        // The lower rows repeat the one above them but for a pixel, which gives the filters runs of zeros.
        Bitmap bitmap = noise(width, 20);
        for (int y = 10; y < bitmap.height(); ++y) {
            std::copy_n(bitmap.row(y - 1), width, bitmap.row(y));
            bitmap.at(y * 16 % width / 16 * 16 + std::min(y % 2 * 15, (width - 1) % 16), y).g += 100;
        }
        for (const LodePNGColorType type : {LCT_RGBA, LCT_RGB}) {
            for (size_t i = 0; type == LCT_RGB && i < bitmap.pixelCount(); ++i) bitmap.data()[i].a = 255;
            for (const LodePNGFilterStrategy filter : {LFS_ZERO, LFS_ONE, LFS_TWO, LFS_THREE, LFS_FOUR, LFS_MINSUM}) {
                lodepng::State state;
                state.encoder.auto_convert = 0;
                state.encoder.filter_strategy = filter;
                state.info_png.color.colortype = type;
                std::vector<unsigned char> file;
                ASSERT_EQ(lodepng::encode(file, &bitmap.data()->r, width, bitmap.height(), state), 0u);
                EXPECT_TRUE(decodePng(std::string(file.begin(), file.end()), "x") == bitmap)
                    << "width " << width << ", type " << type << ", filter " << filter;
            }
        }
    }
}

TEST(Png, JoinsItsDataChunks) {
    const std::string whole = asPng(noise());
    const std::vector<PngChunk> chunks = pngChunksOf(whole);
    std::string split = whole.substr(0, chunks[1].whole.data() - whole.data());
    for (const std::string_view part : {chunks[1].data.substr(0, 9), std::string_view(), chunks[1].data.substr(9)})
        split += makePngChunk("IDAT", part);
    EXPECT_TRUE(decodePng(split.append(chunks[2].whole), "x") == noise());
}

TEST(Png, ReadsPngSuiteAsStbDoes) {
    const char* folder = std::getenv("DAILIES_PNGSUITE");
    if (folder == nullptr) GTEST_SKIP() << "set DAILIES_PNGSUITE to a folder of PngSuite's valid images";
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() != ".png") continue;
        const std::string file = readFile(entry);
        int width = 0, height = 0;
        stbi_uc* pixels =
            stbi_load_from_memory(bytePointer(file), static_cast<int>(file.size()), &width, &height, nullptr, 4);
        const std::string expected(pixels, pixels + width * height * 4);
        stbi_image_free(pixels);
        EXPECT_TRUE(bytesOf(decodePng(file, entry.path())) == expected) << entry;
        EXPECT_TRUE(bytesOf(decodeImage(file, entry.path()).toBitmap()) == expected) << entry;
    }
}

TEST(Png, AnAnimationStartsAsAStillAndThenHoldsChangedRectangles) {
    std::string file;
    AnimatedPngWriter writer([&](std::string_view bytes) { file += bytes; }, 5);
    const Bitmap first(8, 8, {1, 2, 3, 255});
    Bitmap second = first;
    second.at(2, 5).r = second.at(4, 6).g = 9;
    for (const Bitmap& frame : {first, second, second, first, first}) writer.add(frame);

    EXPECT_TRUE(decodePng(file, "x") == first);
    std::string types, parts;
    for (const PngChunk& chunk : pngChunksOf(file)) {
        types.append(chunk.type) += ' ';
        const auto field = [&](size_t index) { return bigEndian32(chunk.data, 4 * index); };
        if (chunk.type == "fcTL")
            parts += fmt::format("{}:{}x{}+{}+{} ", field(0), field(1), field(2), field(3), field(4));
    }
    EXPECT_EQ(types, "IHDR acTL fcTL IDAT fcTL fdAT fcTL fdAT fcTL fdAT fcTL fdAT IEND ");
    EXPECT_EQ(parts, "0:8x8+0+0 1:3x2+2+5 3:1x1+0+0 5:3x2+2+5 7:1x1+0+0 ");
}

TEST(Png, EachFrameOfAnAnimationDecodesToItsPixels) {
    for (const PngAlpha alpha : {PngAlpha::Drop, PngAlpha::Keep}) {
        for (const int width : {1, 4, 7, 1030}) {
            // They differ in every corner, so the second frame is stored whole.
            const Bitmap first = noise(width), second(width, first.height(), {1, 2, 3, 0});
            std::string file;
            AnimatedPngWriter writer([&](std::string_view bytes) { file += bytes; }, 2, 1, alpha);
            for (const Bitmap& frame : {first, second}) writer.add(frame);

            const std::vector<PngChunk> chunks = pngChunksOf(file);
            const std::string secondAsStill = file.substr(0, chunks.at(1).whole.data() - file.data()) +
                                              makePngChunk("IDAT", chunks.at(5).data.substr(4)) +
                                              makePngChunk("IEND", {});
            EXPECT_TRUE(decodePng(file, "x") == decodePng(encodePng(first, alpha), "x")) << width;
            EXPECT_TRUE(decodePng(secondAsStill, "x") == decodePng(encodePng(second, alpha), "x")) << width;
        }
    }
}

TEST(Images, AJpegNeedsNoEndMarkerButAllItsPixels) {
    const std::string jpeg = encodeJpeg(noise());
    EXPECT_TRUE(decodeImage(jpeg.substr(0, jpeg.size() - 2), "x").toBitmap() == decodeImage(jpeg, "x").toBitmap());
    EXPECT_THAT(failureOf([&] { decodeImage(jpeg.substr(0, jpeg.size() - 30), "x"); }), HasSubstr("cut short"));
}

TEST(Images, AlphaIsMultipliedInOnceWhicheverWayAFileHoldsIt) {
    constexpr Rgba8 kStraight{255, 102, 0, 128}, kPremultiplied{128, 51, 0, 128};
    std::string flaggedPvr = asPvr3(Bitmap(1, 1, kPremultiplied));
    flaggedPvr[4] = 2;
    for (const std::string& file :
         {asTiff(Bitmap(1, 1, kStraight)), asTiffWithAlpha(Bitmap(1, 1, kPremultiplied), 1), flaggedPvr}) {
        EXPECT_EQ(decodeImage(file, "x").toStraightBitmap().at(0, 0), kStraight);
        cocos2d::Image image;
        image.loadBytes(file, "x");
        EXPECT_TRUE(image.hasPremultipliedAlpha());
        EXPECT_EQ(image.decoded().toBitmap().at(0, 0), kPremultiplied);
    }
}

}  // namespace
}  // namespace dailies::tests
