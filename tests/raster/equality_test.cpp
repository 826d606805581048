// Every instruction set and thread count gives the bytes of the reference.
#include <gmock/gmock.h>

#include <bit>
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <set>
#include <thread>

#include "dailies/raster/antialiasing.h"
#include "dailies/raster/internal/pipeline.h"
#include "dailies/raster/reference.h"
#include "raster/dice.h"
#include "raster/drawing.h"
#include "raster/random_lists.h"
#include "raster/same_picture.h"
#include "support/setting.h"

namespace dailies::raster::tests {

/// `make(seed)` is called afresh for each pipeline, so that each draws the render targets too.
template <class Make>
void expectEqualToReference(uint32_t seeds, int threads, const Make& make) {
    std::vector<std::pair<std::string_view, std::unique_ptr<Pipeline>>> pipelines;
    for (const Kernels& kernels : supportedKernels())
        if (kernels.drawTile) pipelines.emplace_back(kernels.name, std::make_unique<Pipeline>(kernels, threads));
    // GoogleTest's own seed is zero unless tests are shuffled, so --gtest_shuffle tries other lists.
    const uint32_t firstSeed = GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() * seeds : 0;
    Pipeline reference(widestKernels("scalar"), 1);
    Bitmap picture, expected;
    for (uint32_t seed = firstSeed; seed < firstSeed + seeds; ++seed) {
        reference.draw(make(seed), expected);
        for (const auto& [name, pipeline] : pipelines) {
            pipeline->draw(make(seed), picture);
            ASSERT_TRUE(isSamePicture(picture, expected)) << name << ", seed " << seed;
        }
    }
}

TEST(Equality, RandomLists) {
    expectEqualToReference(300, 1, [](uint32_t seed) { return randomList(seed, Temper::Rough); });
}

TEST(Equality, RandomListsWithHugeNumbersAndNaN) {
    expectEqualToReference(150, 1, [](uint32_t seed) { return randomList(seed, Temper::Hostile); });
}

TEST(Equality, RandomPrograms) {
    expectEqualToReference(15, 1, [](uint32_t seed) {
        return randomList(seed, seed % 3 == 0 ? Temper::Hostile : Temper::Rough, Programs::Some);
    });
}

TEST(Equality, RandomListsWithSeveralSamples) {
    expectEqualToReference(80, 1, [](uint32_t seed) {
        DrawList list = randomList(seed, seed % 3 == 0 ? Temper::Hostile : Temper::Rough,
                                   seed % 16 == 1 ? Programs::Some : Programs::None);
        list.samples = samplePattern(Dice(seed).among({2, 3, 4, 4, 7}));
        return list;
    });
}

/// The number was the same on x86-64 and on AArch64. A change to the arithmetic changes it, and users' goldens too.
TEST(Equality, AcrossMachinesAndVersions) {
    uint64_t hash = 0;
    Rasterizer rasterizer;
    for (const Temper temper : {Temper::Rough, Temper::Hostile}) {
        for (uint32_t seed = 0; seed < 40; ++seed) {
            Bitmap picture;
            rasterizer.draw(randomList(seed, temper), picture);
            hash = hash * 31 + Texture::fromPixels(std::move(picture))->hash();
        }
    }
    EXPECT_EQ(hash, 0x4452c901f9898e04u);
}

/// Enough primitives for several jobs, whose order matters at every pixel.
DrawList crowdedList(uint32_t seed) {
    Dice dice(seed);
    Sheet sheet(600, 300);
    for (const Topology topology : {Topology::Triangles, Topology::Quads, Topology::Lines}) {
        Geometry geometry;
        for (int i = 0; i < 9000; ++i) {
            const float x = dice.real(0, 600), y = dice.real(0, 300), side = dice.real(1, 9), turn = dice.real(-3, 3);
            const Rgba8 color = dice.color();
            for (const auto& [right, up] : {Float2{0, 1}, Float2{0, 0}, Float2{1, 1}, Float2{1, 0}})
                geometry.vertices.push_back(
                    {{x + right * side - up * turn, y + up * side + right * turn, dice.real(-1, 1)}, color});
        }
        State& state = sheet.add(topology, geometry).state;
        if (topology == Topology::Triangles) state.depth = {Compare::Less, true};
        if (topology != Topology::Triangles)
            state.blend = blendOf(BlendFactor::SourceAlpha, BlendFactor::OneMinusSourceAlpha);
    }
    return sheet.list;
}

TEST(Equality, AnyNumberOfThreads) {
    const DrawList list = crowdedList(1);
    for (const int threads : {1, 2, 7})
        expectEqualToReference(1, threads, [&](uint32_t) -> const DrawList& { return list; });
}

/// A tile draws solids from front to back, and small triangles in no order. Equal depths must still go by the list's.
TEST(Equality, SolidsAtEqualDepths) {
    expectEqualToReference(40, 1, [](uint32_t seed) {
        Dice dice(seed);
        Sheet sheet(150, 70);
        Compare rule = Compare::Less;
        for (int draws = 0; draws < 12; ++draws) {
            const float reach = dice.among({4.0f, 4.0f, 15.0f, 200.0f});
            const float spread = dice.among({8.0f, 150.0f});
            Geometry geometry;
            for (int triangles = dice.among({1, 9, 60}); triangles > 0; --triangles) {
                const float x = dice.real(0, spread), y = dice.real(0, spread / 2), z = dice.among({-0.5f, 0.0f, 0.5f});
                for (int corner = 0; corner < 3; ++corner)
                    geometry.vertices.push_back({{x + dice.real(0, reach), y + dice.real(0, reach), z}, dice.color()});
            }
            if (dice.oneIn(4)) rule = dice.among({Compare::Less, Compare::LessEqual});
            State& state = sheet.add(Topology::Triangles, geometry).state;
            state.depth = {rule, true};
            if (dice.oneIn(10)) state.blend = blendOf(BlendFactor::One, BlendFactor::One);
        }
        if (seed % 4 == 0) sheet.list.samples = samplePattern(4);
        return sheet.list;
    });
}

/// Points that need no test are drawn as sprites.
TEST(Equality, PointsWithAndWithoutATestThatAllPass) {
    for (uint32_t seed = 0; seed < 20; ++seed) {
        Dice dice(seed);
        Sheet sheet(140, 70);
        Geometry geometry;
        const Rgba8 shared = dice.color();
        for (int i = 0; i < 100; ++i)
            geometry.vertices.push_back({{dice.real(-5, 145), dice.real(-5, 75), 0}, seed % 2 ? shared : dice.color()});
        Draw& draw = sheet.add(Topology::Points, geometry);
        draw.material = withTint(nullptr, {1, dice.real(0, 1), 1, 0.7f});
        draw.state.blend = blendOf(BlendFactor::SourceAlpha, BlendFactor::OneMinusSourceAlpha);
        draw.state.pointSize = dice.real(0, 12);
        draw.state.pointSprites = dice.oneIn(2);
        const Bitmap asSprites = sheet.picture();
        draw.state.depth.test = Compare::Less;
        ASSERT_TRUE(isSamePicture(asSprites, sheet.picture())) << "seed " << seed;
    }
}

/// Samples share the colours of solid triangles, but not those that a blend has changed since.
TEST(Equality, SamplesOfSolidsBetweenBlends) {
    DrawList list = crowdedList(3);
    list.steps.push_back(crowdedList(4).steps.front());
    list.samples = samplePattern(6);
    expectEqualToReference(1, 2, [&](uint32_t) -> const DrawList& { return list; });
}

/// A tile that is wholly inside or outside a clip skips the stencil test, until a draw or a clear changes the clip.
TEST(Equality, ClipsThatHoldWholeTiles) {
    expectEqualToReference(60, 1, [](uint32_t seed) {
        Dice dice(seed);
        Sheet sheet(300, 150);
        for (int step = 0; step < 16; ++step) {
            const auto bits = dice.among<uint8_t>({1, 2, 3});
            const PixelRect area{dice.among({0, 0, 40, 128}), dice.among({0, 0, 20, 64}), dice.among({128, 200, 300}),
                                 dice.among({64, 100, 150})};
            if (dice.oneIn(6)) {
                sheet.list.steps.emplace_back(Clear{.stencil = dice.byte(), .stencilMask = bits, .scissor = area});
                continue;
            }
            Draw& draw = sheet.rect(area.x, area.y, area.x + area.width, area.y + area.height, dice.color());
            // With depth, a quad is no longer a plain rectangle; with edges, no longer a sprite.
            if (dice.oneIn(4)) draw.state.depth = {Compare::LessEqual, true};
            if (dice.oneIn(4)) draw.state.polygonMode = PolygonMode::Edges;
            draw.state.stencil = {dice.among({Compare::Equal, Compare::NotEqual}), dice.byte(), bits};
            if (dice.oneIn(3)) draw.state.stencil = {Compare::Never, dice.byte(), 255, bits, StencilOp::Replace};
        }
        return sheet.list;
    });
}

/// A tile may skip what is under an opaque sprite, but not if filtering reaches a translucent texel beside it.
TEST(Equality, SpritesThatNearlyHideWholeTiles) {
    Bitmap island(48, 48, {90, 90, 90, 90});
    for (int y = 8; y < 40; ++y) std::fill_n(island.row(y) + 8, 32, kGreen);
    const auto texture = Texture::fromPixels(island);
    expectEqualToReference(60, 1, [&](uint32_t seed) {
        Dice dice(seed);
        const auto material = textured(texture, dice.oneIn(3) ? kNearest : Sampler{});
        const auto inset = [&] { return dice.among({8.0f, 8.4f, 8.5f, 8.6f, 12.0f}) / 48; };
        const float left = inset(), right = 1 - inset(), bottom = inset(), top = 1 - inset();
        material->units[0].transform = {right - left, 0, left, 0, top - bottom, bottom};
        Sheet sheet(256, 128);
        sheet.cover(kRed, 0.5f).state.depth.write = dice.oneIn(2);
        Draw& cover = sheet.cover();
        cover.material = material;
        cover.state.blend = blendOf(BlendFactor::One, BlendFactor::OneMinusSourceAlpha);
        sheet.rect(100, 40, 150, 90, kBlue, 0.7f).state.depth.test = Compare::Less;
        return sheet.list;
    });
}

/// A clear background with a few discs and bars on it, some opaque, some translucent, and some that only add light.
std::shared_ptr<const Texture> cutOutTexture(Dice& dice) {
    const int width = dice.among({5, 33, 64, 100});
    Bitmap pixels(width, dice.among({7, 40, 64}), kNothing);
    for (int shapes = dice.integer(0, 3); shapes > 0; --shapes) {
        const int centreX = dice.integer(0, width), centreY = dice.integer(0, pixels.height());
        const int radius = dice.among({0, 2, 12, 30, 90}), alpha = dice.among({0, 100, 255, 255});
        const bool isBar = dice.oneIn(3);
        for (int y = 0; y < pixels.height(); ++y) {
            for (int x = 0; x < width; ++x) {
                const int dx = isBar ? 0 : x - centreX, dy = y - centreY;
                if (dx * dx + dy * dy > radius * radius) continue;
                pixels.at(x, y) = dice.color();
                pixels.at(x, y).a = static_cast<uint8_t>(alpha);
            }
        }
    }
    return Texture::fromPixels(std::move(pixels));
}

/// Sprites skip their clear texels and copy their opaque ones, wherever the blend and the tests allow it.
TEST(Equality, SpritesWithClearAndOpaqueParts) {
    expectEqualToReference(400, 1, [](uint32_t seed) {
        using enum BlendFactor;
        Dice dice(seed);
        const auto texture = cutOutTexture(dice);
        Sheet sheet(200, 100);
        sheet.list.hasDepth = sheet.list.hasStencil = true;
        sheet.cover({40, 90, 160, 200});
        for (int i = 0; i < 12; ++i) {
            const float x = dice.integer(-20, 180), y = dice.integer(-20, 80) + dice.among({0.0f, 0.0f, 0.3f});
            const float scale = dice.among({1.0f, 1.0f, -1.0f, 0.2f, 2.5f, 9.0f});
            const float turn = dice.oneIn(2) ? 0 : dice.among({1e-3f, 0.7f, -4.0f, dice.real(-2, 2)});
            const int left = dice.among({0, 0, -2, texture->width() / 3}), bottom = dice.among({0, 0, 3});
            const int columns = texture->width() - left - dice.among({0, 0, 1}), rows = texture->height() - bottom;
            const bool isTransposed = dice.oneIn(4);
            const Rgba8 tint = dice.oneIn(2) ? kWhite : dice.color();
            Geometry quad;
            for (const auto& [right, up] : {Float2{0, 1}, Float2{0, 0}, Float2{1, 1}, Float2{1, 0}}) {
                const float across = right * columns * scale, along = up * rows * scale;
                quad.vertices.push_back({{x + across - along * turn, y + along + across * turn, 0},
                                         tint,
                                         {(left + (isTransposed ? up : right) * columns) / texture->width(),
                                          (bottom + (isTransposed ? right : up) * rows) / texture->height()}});
            }
            Draw& draw = sheet.add(Topology::Quads, quad);
            Sampler sampler = dice.oneIn(4) ? kNearest : Sampler{};
            if (dice.oneIn(8)) sampler.wrapU = Wrap::Repeat;
            const auto material = textured(texture, sampler);
            if (dice.oneIn(6)) material->effect = Effect::Grey;
            draw.material = material;
            const BlendFactor source = dice.among({One, One, SourceAlpha, DestColor});
            const BlendFactor dest = dice.among({OneMinusSourceAlpha, OneMinusSourceAlpha, One, SourceAlpha, Zero});
            draw.state.blend =
                blendOf(source, dest, dice.oneIn(5) ? dice.upTo(BlendEquation::Max) : BlendEquation::Add);
            if (dice.oneIn(8)) draw.state.depth = {Compare::Less, dice.oneIn(2)};
            if (dice.oneIn(8)) draw.state.stencil = {.test = Compare::Equal, .onPass = StencilOp::Increment};
            if (dice.oneIn(8)) draw.state.alphaTest = {dice.upTo(Compare::Always), 0.5f};
        }
        return sheet.list;
    });
}

TEST(Equality, EveryTintOfEveryByte) {
    Bitmap ramp(256, 1);
    for (int x = 0; x < 256; ++x) ramp.at(x, 0) = std::bit_cast<Rgba8>(x * 0x01010101u);
    const auto material = textured(Texture::fromPixels(ramp));
    Sheet sheet(256, 256);
    for (int y = 0; y < 256; ++y)
        sheet.rect(0, y, 256, y + 1, std::bit_cast<Rgba8>(y * 0x01010101u)).material = material;
    expectEqualToReference(1, 1, [&](uint32_t) -> const DrawList& { return sheet.list; });
}

TEST(Equality, LongEdgesAcrossTheLargestTarget) {
    expectEqualToReference(6, 2, [](uint32_t seed) {
        Dice dice(seed);
        Sheet sheet = seed % 2 ? Sheet(kMaxSide, 3) : Sheet(3, kMaxSide);
        Geometry geometry;
        for (int i = 0; i < 60; ++i)
            geometry.vertices.push_back({{dice.real(-2e4f, 3e4f), dice.real(-2e4f, 3e4f), 0}, dice.color()});
        sheet.add(Topology::Triangles, geometry).state.blend =
            blendOf(BlendFactor::SourceAlpha, BlendFactor::OneMinusSourceAlpha);
        return sheet.list;
    });
}

TEST(Equality, AnOpaqueRasterizerChangesOnlyAlpha) {
    for (uint32_t seed = 0; seed < 6; ++seed) {
        const Setting set("DAILIES_SIMD", seed == 0 ? "scalar" : "");
        const auto list = std::make_shared<const DrawList>(randomList(seed, Temper::Rough));
        Bitmap expected = drawReference(*list);
        for (Rgba8& pixel : std::span(expected.data(), expected.pixelCount())) pixel.a = 255;

        Rasterizer rasterizer(Rasterizer::Alpha::Opaque);
        Bitmap picture;
        rasterizer.draw(*list, picture);
        EXPECT_TRUE(isSamePicture(picture, expected)) << seed;

        // A target is drawn straight out at the first read, kept at the second, and copied at the third.
        const auto target = Texture::fromDrawList(list);
        for (int read = 0; read < 3; ++read) {
            picture = Bitmap(list->width, list->height);
            rasterizer.read(*target, {0, 0, list->width, list->height}, picture.row(list->height - 1), -list->width);
            EXPECT_TRUE(isSamePicture(picture, expected)) << seed << ", read " << read;
        }
    }
}

TEST(Threads, SeveralRasterizersRunAtOnce) {
    const DrawList list = crowdedList(2);
    std::vector<Bitmap> pictures(3);
    {
        std::vector<std::jthread> threads;
        threads.reserve(pictures.size());
        for (Bitmap& picture : pictures) threads.emplace_back([&] { Rasterizer().draw(list, picture); });
    }
    const Bitmap expected = drawReference(list);
    for (const Bitmap& picture : pictures) EXPECT_TRUE(isSamePicture(picture, expected));
}

TEST(Threads, AllThatAreAskedForRunHoweverFewTheProcessors) {
    constexpr size_t kThreads = 7;
    std::mutex mutex;
    std::condition_variable arrived;
    std::set<std::thread::id> threads;
    Workers(kThreads).forEach(kThreads, kThreads, [&](size_t, int) {
        std::unique_lock lock(mutex);
        threads.insert(std::this_thread::get_id());
        arrived.notify_all();
        arrived.wait_for(lock, std::chrono::seconds(20), [&] { return threads.size() == kThreads; });
    });
    EXPECT_EQ(threads.size(), kThreads);
}

TEST(Environment, CapsTheInstructionSet) {
    for (const Kernels& kernels : supportedKernels()) {
        const Setting setting("DAILIES_SIMD", std::string(kernels.name).c_str());
        EXPECT_EQ(instructionSet(), kernels.name);
    }
    EXPECT_EQ(widestKernels("avx512").name, supportedKernels().front().name);
    const Setting setting("DAILIES_SIMD", "mmx");
    EXPECT_THROW(instructionSet(), std::invalid_argument);
}

TEST(Environment, SetsTheThreadCount) {
    const Setting seven("DAILIES_THREADS", "7");
    EXPECT_EQ(threadCount(), 7);
    for (const char* bad : {"0", "-1", "two", "2x", "99999999999"}) {
        const Setting setting("DAILIES_THREADS", bad);
        EXPECT_THROW(threadCount(), std::invalid_argument) << bad;
    }
}

}  // namespace dailies::raster::tests
