// Drawing only what has changed gives the bytes of drawing everything.
#include <gmock/gmock.h>

#include "dailies/raster/antialiasing.h"
#include "dailies/raster/fingerprint.h"
#include "dailies/raster/rasterizer.h"
#include "raster/dice.h"
#include "raster/drawing.h"
#include "raster/random_lists.h"
#include "raster/same_picture.h"

namespace dailies::raster::tests {
namespace {

template <class T, class Edit>
std::shared_ptr<const T> editedCopy(const T& original, const Edit& edit) {
    auto copy = std::make_shared<T>(original);
    edit(*copy);
    return copy;
}

/// Gives a draw one part of another's state or material.
void borrowPart(Draw& draw, const Draw& donor, Dice& dice) {
    const Material& other = materialOf(donor);
    const auto editMaterial = [&](const auto& edit) {
        if (!materialOf(draw).program && !other.program) draw.material = editedCopy(materialOf(draw), edit);
    };
    switch (dice.integer(0, 8)) {
        case 0: draw.state.blend = donor.state.blend; return;
        case 1: draw.state.depth = donor.state.depth; return;
        case 2: draw.state.stencil = donor.state.stencil; return;
        case 3: draw.state.scissor = donor.state.scissor; return;
        case 4: draw.state.alphaTest = donor.state.alphaTest; return;
        case 5: return editMaterial([&](Material& material) { material.lighting = other.lighting; });
        case 6: return editMaterial([&](Material& material) { material.fog = other.fog; });
        case 7: return editMaterial([&](Material& material) { material.tint[1] = dice.real(0, 1); });
        default:
            return editMaterial([&](Material& material) {
                if (!material.units.empty() && !other.units.empty()) material.units[0] = other.units[0];
            });
    }
}

void editDraw(Draw& draw, const Step& donor, Dice& dice) {
    if (const auto* other = std::get_if<Draw>(&donor); other && dice.oneIn(2)) return borrowPart(draw, *other, dice);
    if (!materialOf(draw).uniforms.empty() && dice.oneIn(2)) {
        // A word that is not a number of everyday size may be a sampler's unit, or a loop's count.
        draw.material = editedCopy(*draw.material, [](Material& material) {
            for (uint32_t& word : material.uniforms) word ^= word > 0x30000000 ? 0x200000 : 0;
        });
    } else if (draw.geometry->vertices.empty() || dice.oneIn(4)) {
        draw.primitiveCount -= draw.primitiveCount > 0 ? 1 : 0;
    } else {
        draw.geometry = editedCopy(*draw.geometry, [&](Geometry& geometry) {
            Vertex& vertex = geometry.vertices[dice.integer(0, static_cast<int>(geometry.vertices.size()) - 1)];
            if (dice.oneIn(2)) vertex.color = dice.color();
            (dice.oneIn(2) ? vertex.position[0] : vertex.uv[0]) *= 0.9f;
        });
    }
}

void editList(DrawList& list, const DrawList& donor, Dice& dice) {
    const auto placeIn = [&](auto& steps) {
        return steps.begin() + dice.integer(0, static_cast<int>(steps.size()) - 1);
    };
    const auto place = placeIn(list.steps);
    const Step& gift = *placeIn(donor.steps);
    if (dice.oneIn(6)) {
        list.steps.insert(place, gift);
    } else if (dice.oneIn(6) && list.steps.size() > 1) {
        list.steps.erase(place);
    } else if (dice.oneIn(6)) {
        std::iter_swap(place, placeIn(list.steps));
    } else if (auto* draw = std::get_if<Draw>(&*place)) {
        editDraw(*draw, gift, dice);
    } else {
        std::get<Clear>(*place) = {dice.color(), dice.real(0, 1)};
    }
}

}  // namespace

TEST(Fingerprints, AreEqualForEqualListsAndChangeWithThePicture) {
    const auto listFor = [](uint32_t seed) {
        DrawList list = randomList(seed, Temper::Rough, seed % 8 == 0 ? Programs::Some : Programs::None);
        list.initial = list.initialDepthStencil = nullptr;
        return list;
    };
    Rasterizer rasterizer;
    Bitmap before, after;
    for (uint32_t seed = 0; seed < 24; ++seed) {
        Dice dice(seed);
        DrawList list = listFor(seed);
        ASSERT_EQ(fingerprintOf(list).value(), fingerprintOf(listFor(seed))) << "seed " << seed;
        const DrawList donor = randomList(seed + 1000, Temper::Rough);
        rasterizer.draw(list, after);
        for (int edit = 0; edit < 12; ++edit) {
            const std::optional<uint64_t> fingerprint = fingerprintOf(list);
            std::swap(before, after);
            editList(list, donor, dice);
            rasterizer.draw(list, after);
            ASSERT_TRUE(before == after || fingerprintOf(list) != fingerprint) << "seed " << seed << ", edit " << edit;
        }
    }
}

TEST(Fingerprints, CoverSamplesAndRefuseAListThatStartsFromAnother) {
    DrawList list{.width = 4, .height = 4};
    EXPECT_NE(fingerprintOf(list), fingerprintOf(listAtSample(list, 1, 4)));
    list.initial = Texture::fromDrawList(std::make_shared<const DrawList>(list));
    EXPECT_EQ(fingerprintOf(list), std::nullopt);
}

TEST(Redrawing, GivesTheBytesOfAFullDrawAfterAnyEdit) {
    Rasterizer incremental, full;
    Bitmap picture, expected;
    for (uint32_t seed = 0; seed < 48; ++seed) {
        Dice dice(seed);
        DrawList list = randomList(seed, Temper::Rough, seed % 25 == 0 ? Programs::Some : Programs::None);
        if (seed % 4 != 3) list.initial = list.initialDepthStencil = nullptr;
        const DrawList donor = randomList(seed + 1000, Temper::Rough);
        for (int frame = 0; frame < 12; ++frame) {
            Bitmap patched = picture;
            const std::vector<PixelRect> changes = incremental.redraw(list, picture);
            full.draw(list, expected);
            ASSERT_TRUE(isSamePicture(picture, expected)) << "seed " << seed << ", frame " << frame;

            if (frame == 0) patched = picture;
            for (const auto& [x, top, width, height] : changes)
                for (int y = top; y < top + height; ++y) std::copy_n(picture.row(y) + x, width, patched.row(y) + x);
            ASSERT_TRUE(isSamePicture(patched, expected)) << "a change is not listed; seed " << seed;
            editList(list, donor, dice);
        }
    }
}

TEST(Redrawing, LeavesAloneWhatIsAsItWas) {
    if (instructionSet() == "scalar") GTEST_SKIP() << "the reference always draws everything";
    const auto listWithBlueAt = [](float x) {
        Sheet sheet(1000, 600);
        sheet.cover(kRed);
        sheet.rect(x, 10, x + 20, 30, kBlue);
        return sheet.list;
    };
    Rasterizer rasterizer;
    Bitmap picture;
    for (int i = 0; i < 2; ++i) rasterizer.redraw(listWithBlueAt(10), picture);
    EXPECT_THAT(rasterizer.redraw(listWithBlueAt(10), picture), testing::IsEmpty());

    picture.at(900, 100) = kGreen;
    EXPECT_THAT(rasterizer.redraw(listWithBlueAt(12), picture), testing::SizeIs(1));
    EXPECT_EQ(picture.at(31, 580), kBlue);
    EXPECT_EQ(picture.at(900, 100), kGreen);

    rasterizer.draw(listWithBlueAt(500), picture);
    rasterizer.redraw(listWithBlueAt(12), picture);
    EXPECT_EQ(picture.at(510, 580), kRed);
}

}  // namespace dailies::raster::tests
