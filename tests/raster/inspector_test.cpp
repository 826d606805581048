// An Inspector reports the fragments of the reference, on every instruction set.
#include "dailies/raster/inspector.h"

#include <gmock/gmock.h>

#include <atomic>
#include <tuple>

#include "dailies/raster/antialiasing.h"
#include "dailies/raster/internal/kernels.h"
#include "raster/dice.h"
#include "raster/random_lists.h"
#include "support/setting.h"

namespace dailies::raster::tests {
namespace {

bool isSameFragment(const Fragment& a, const Fragment& b) {
    const auto fieldsOf = [](const Fragment& f) {
        return std::tie(f.step, f.primitive, f.x, f.y, f.outcome, f.source, f.before, f.after, f.depth, f.depthBefore);
    };
    const auto isSame = [](float p, float q) { return p == q || (p != p && q != q); };
    if (fieldsOf(a) != fieldsOf(b) || a.uv.has_value() != b.uv.has_value()) return false;
    return !a.uv || (isSame((*a.uv)[0], (*b.uv)[0]) && isSame((*a.uv)[1], (*b.uv)[1]));
}

/// Looks at a region of a few rows, which starts and ends within segments.
void expectFragmentsOfReference(uint32_t seed, const DrawList& list) {
    Dice dice(seed);
    const PixelRect region{dice.integer(0, list.width / 4), dice.integer(0, list.height - 1), list.width * 3 / 4, 4};
    const auto indexOf = [&](int x, int y) { return (y - region.y) * region.width + x - region.x; };
    std::vector<std::vector<Fragment>> expected(static_cast<size_t>(region.width) * region.height);
    drawReference(
        list, [&](const Fragment& fragment) { expected[indexOf(fragment.x, fragment.y)].push_back(fragment); }, region);

    for (const Kernels& kernels : supportedKernels()) {
        const Setting setting("DAILIES_SIMD", std::string(kernels.name).c_str());
        std::vector<std::vector<Fragment>> actual(expected.size());
        Inspector(list).forEachSegment(region, [&](Segment& segment) {
            for (int offset = 0; offset < kSegmentWidth; ++offset)
                if (auto fragments = segment.fragmentsAt(offset); !fragments.empty())
                    actual.at(indexOf(segment.x + offset, segment.y)) = std::move(fragments);
        });
        for (size_t pixel = 0; pixel < expected.size(); ++pixel)
            ASSERT_TRUE(std::ranges::equal(actual[pixel], expected[pixel], isSameFragment))
                << kernels.name << ", seed " << seed << ", pixel " << pixel;
    }
}

}  // namespace

TEST(Inspector, GivesTheFragmentsOfTheReference) {
    for (uint32_t seed = 0; seed < 150 && !HasFailure(); ++seed)
        expectFragmentsOfReference(seed, randomList(seed, seed % 3 == 0 ? Temper::Hostile : Temper::Rough));
}

TEST(Inspector, GivesTheFragmentsOfPrograms) {
    for (uint32_t seed = 0; seed < 10 && !HasFailure(); ++seed)
        expectFragmentsOfReference(seed, randomList(seed, Temper::Rough, Programs::Some));
}

TEST(Inspector, GivesTheFragmentsOfOneSample) {
    for (uint32_t seed = 0; seed < 40 && !HasFailure(); ++seed)
        expectFragmentsOfReference(seed, listAtSample(randomList(seed, Temper::Rough), static_cast<int>(seed % 4), 4));
}

TEST(Inspector, CountsTheWritesOfAWholeListOnSeveralThreads) {
    const Setting threads("DAILIES_THREADS", "3");
    for (uint32_t seed = 0; seed < 10; ++seed) {
        const DrawList list = randomList(seed, Temper::Rough);
        int64_t expected = 0;
        drawReference(list, [&](const Fragment& f) { expected += f.outcome == Fragment::Outcome::Written ? 1 : 0; });

        // Threads start only once there has been enough work for them.
        constexpr int kRounds = 4;
        Inspector inspector(list);
        std::atomic<int64_t> written = 0;
        for (int round = 0; round < kRounds; ++round) {
            inspector.forEachSegment({0, 0, list.width, list.height}, [&](Segment& segment) {
                for (const Span& span : segment.spans) written += pixelCountOf(span.written());
            });
        }
        EXPECT_EQ(written, kRounds * expected) << "seed " << seed;
    }
}

TEST(PixelMasks, AreMadeAndTakenApart) {
    EXPECT_EQ(pixelsBetween(-5, 70), kWholeSegment);
    EXPECT_EQ(pixelsBetween(64, 70), 0);
    const PixelMask mask = pixelsBetween(2, 5) | pixelsBetween(40, 64);
    EXPECT_EQ(pixelsWhere(mask, [](size_t pixel) { return pixel % 2 == 1; }), mask & 0xaaaaaaaaaaaaaaaa);
    std::vector<std::pair<int, int>> runs;
    forEachRunOf(mask, [&](int first, int end) { runs.emplace_back(first, end); });
    EXPECT_THAT(runs, testing::ElementsAre(std::pair(2, 5), std::pair(40, 64)));
}

}  // namespace dailies::raster::tests
