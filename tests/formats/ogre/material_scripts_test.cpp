#include "dailies/formats/ogre/material_scripts.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "formats/failure.h"

namespace dailies::tests {
namespace {

using formats::MaterialData;
using raster::Float3;
using testing::ElementsAre;
using testing::HasSubstr;

MaterialData materialIn(const std::string& script, const std::string& name = "M") {
    formats::MaterialScripts scripts;
    scripts.addText(script, "test.material");
    return scripts.find(name).value();
}

/// The attributes start on line 2.
MaterialData::Pass passWith(const std::string& attributes) {
    return materialIn("material M { technique { pass {\n" + attributes + "\n} } }").passes.at(0);
}

}  // namespace

TEST(MaterialScripts, PassesOverABracketedSlopeAndNamesGeneratedShaders) {
    EXPECT_EQ(passWith("depth_bias 2 [3]").settings.depthBias, 2);
    EXPECT_THAT(
        materialIn("material M { technique { pass { rtshader_system {\nlighting_stage per_pixel\n} } } }").leftOut,
        ElementsAre(HasSubstr("rtshader_system")));
}

TEST(MaterialScripts, ReadsColoursAndState) {
    const formats::PassData pass = passWith(R"(diffuse 1 0.5 0 0.25 // A comment.
        ambient vertexcolour
        /* Another,
           on two lines. */
        specular 1 1 0 1 12.5f
        scene_blend src_alpha one
        scene_blend_op max
        depth_write off
        alpha_rejection greater 51
        fog_override true linear 1 0 1 0.5 10 20)")
                                       .settings;
    EXPECT_THAT(pass.diffuse, ElementsAre(1, 0.5F, 0, 0.25F));
    EXPECT_TRUE(pass.tracking.ambient);
    EXPECT_EQ(pass.shininess, 12.5F);
    EXPECT_EQ(pass.blend.color, (raster::BlendRule{raster::BlendFactor::SourceAlpha, raster::BlendFactor::One,
                                                   raster::BlendEquation::Max}));
    EXPECT_FALSE(pass.depthWrite);
    EXPECT_FLOAT_EQ(pass.alphaRejection.reference, 0.2F);
    EXPECT_EQ(pass.fog.value().end, 20);
}

TEST(MaterialScripts, ReadsTextureUnits) {
    const formats::TextureUnitData unit = passWith(R"(texture_unit {
        anim_texture flame.png 2 0.5
        tex_address_mode clamp mirror
        colour_op_ex blend_manual src_manual src_current 0.3 1 0.5 0
        wave_xform scale_x sine 1 1 0.25 2
    })")
                                              .units.at(0);
    EXPECT_THAT(unit.frames, ElementsAre("flame_0.png", "flame_1.png"));
    EXPECT_EQ(unit.stage.sampler.wrapV, raster::Wrap::Mirror);
    EXPECT_THAT(unit.stage.color.constant, ElementsAre(1, 0.5F, 0, 0.3F));
    EXPECT_FLOAT_EQ(unit.waves.at(0).valueAt(0), 3);
    EXPECT_FLOAT_EQ(unit.waves.at(0).valueAt(0.5), 1);
}

TEST(MaterialScripts, TakesQuotedNamesAndAnyLineEnds) {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        const std::string script = fmt::format(
            "material \"2 - Default\"{0}{{{0}technique{0}{{ pass {{{0}\tlighting off{0}depth_check off }}}}}}", end);
        EXPECT_FALSE(materialIn(script, "2 - Default").passes.at(0).settings.depthCheck);
    }
}

TEST(MaterialScripts, InheritsByNameByPositionAndByWildcard) {
    const std::string script = R"(
        material Base { technique {
            pass main {
                ambient 1 0 0
                emissive 0 0 1
            }
            pass { ambient 0 1 0 }
        } }
        material M:Base { technique {
            pass { emissive 1 1 1 }
            pass main { ambient 1 1 0 }
            pass extra { }
        } }
        material Dark : Base { technique { pass * { lighting off } } })";
    const std::vector<MaterialData::Pass> passes = materialIn(script).passes;
    ASSERT_EQ(passes.size(), 3U);
    EXPECT_EQ(passes[0].settings.ambient, (Float3{1, 1, 0}));
    EXPECT_EQ(passes[0].settings.emissive, (Float3{0, 0, 1}));
    EXPECT_EQ(passes[1].settings.ambient, (Float3{0, 1, 0}));
    EXPECT_EQ(passes[1].settings.emissive, (Float3{1, 1, 1}));
    EXPECT_EQ(passes[2].settings.name, "extra");

    const std::vector<MaterialData::Pass> dark = materialIn(script, "Dark").passes;
    ASSERT_EQ(dark.size(), 2U);
    EXPECT_FALSE(dark[0].settings.lighting || dark[1].settings.lighting);
}

TEST(MaterialScripts, FillsInVariablesAndAliasesFromImports) {
    const std::string parts = R"(import * from "parts.os"
        abstract pass Tinted {
            ambient $tint
            texture_unit { texture_alias Skin }
        })";
    formats::MaterialScripts scripts([&](const std::string& name) { return formats::TextResource{name, parts}; });
    scripts.addText(R"(import Tinted from "parts.os"
        material M {
            set $tint "0 0.5 1"
            set_texture_alias Skin scales.png
            technique { pass : Tinted { } }
        })",
                    "test.material");
    const MaterialData::Pass pass = scripts.find("M").value().passes.at(0);
    EXPECT_EQ(pass.settings.ambient, (Float3{0, 0.5F, 1}));
    EXPECT_THAT(pass.units.at(0).frames, ElementsAre("scales.png"));
    EXPECT_FALSE(scripts.find("Tinted"));
}

TEST(MaterialScripts, AFaultMattersOnlyToItsOwnMaterial) {
    const std::string script = R"(material Unclosed { technique { pass {
        material Wrong { technique { pass { diffuse banana } } } }
        material M { technique { pass { } } })";
    EXPECT_EQ(materialIn(script).passes.size(), 1U);
    EXPECT_THAT(failureOf([&] { materialIn(script, "Unclosed"); }), HasSubstr("no closing brace"));
    EXPECT_EQ(failureOf([&] { materialIn(script, "Wrong"); }),
              R"(test.material:2: material "Wrong": diffuse needs a number, but has "banana")");
}

TEST(MaterialScripts, NamesWhatIsWrong) {
    EXPECT_THAT(failureOf([] { passWith("difuse 1 1 1"); }), HasSubstr(R"(did you mean "diffuse")"));
    EXPECT_THAT(failureOf([] { passWith("iteration 2 per_ligth"); }),
                HasSubstr(R"(nothing more, but has "per_ligth")"));
    EXPECT_THAT(failureOf([] { materialIn("material M {\rset_texture_alias /*\r*/ a\rtechnique { } }"); }),
                HasSubstr("an alias and a texture"));
    EXPECT_THAT(failureOf([] { passWith("/*\r*/ diffuse red"); }), HasSubstr("test.material:3:"));
    EXPECT_THAT(failureOf([] { passWith("ambient $nothing"); }), HasSubstr("$nothing is not set"));
    EXPECT_THAT(failureOf([] { passWith("texture_unit { texture fog.dds 3d }"); }), HasSubstr("not supported"));
    EXPECT_THAT(failureOf([] { materialIn("material M : Gone { }"); }), HasSubstr(R"(no material "Gone")"));
    EXPECT_THAT(failureOf([] { materialIn("material M : N { }\nmaterial N : M { }"); }), HasSubstr("from itself"));
}

TEST(MaterialScripts, SaysWhenANameMayBeInAnotherCodePage) {
    const std::string script = "// \xA9 1999\nmaterial Dor\xE9 { }\nmaterial M { }";
    EXPECT_EQ(materialIn(script).passes.size(), 1U);
    EXPECT_EQ(materialIn(script, "Dor\xE9").passes.size(), 1U);
    EXPECT_THAT(failureOf([&] { materialIn(script, "Doré"); }), HasSubstr("test.material:2: this may be the material"));
}

TEST(MaterialScripts, RefusesRunawayScripts) {
    std::string doubling = "material M0 { technique { } }\n", deep = "material M {";
    for (int i = 1; i <= 60; ++i) {
        const std::string base = " M" + std::to_string(i - 1);
        doubling.append("material M").append(std::to_string(i)).append(" :").append(base).append(base).append(" { }\n");
    }
    for (int i = 0; i < 10'000; ++i) deep += " pass {";
    EXPECT_THAT(failureOf([&] { materialIn(doubling, "M60"); }), HasSubstr("statements"));
    EXPECT_THAT(failureOf([&] { materialIn(deep); }), HasSubstr("nested"));
}

TEST(MaterialScripts, RefusesWhatWildcardsVariablesAndIterationsMultiply) {
    const auto times = [](int count, const std::string& text) {
        std::string all;
        while (count-- > 0) all += text;
        return all;
    };
    const std::string wildcard =
        fmt::format("material B {{ technique {{ {} }} }}\nmaterial M : B {{ technique {{ pass * {{ {} }} }} }}",
                    times(1000, "pass { }\n"), times(1000, "lighting off\n"));
    EXPECT_THAT(failureOf([&] { materialIn(wildcard); }), HasSubstr("statements"));
    EXPECT_THAT(failureOf([&] { passWith("set $a" + times(2000, " 1") + "\nambient" + times(2000, " $a")); }),
                HasSubstr("MiB long"));
    EXPECT_THAT(failureOf([] { passWith("iteration 1000 } pass { iteration 1000"); }), HasSubstr("over 1024 passes"));
}

TEST(MaterialScripts, TakesAndDropsWhatOgreDoes) {
    EXPECT_EQ(passWith("depth_bias 2;").settings.depthBias, 2);
    EXPECT_EQ(passWith("depth_bias 2 3 junk").settings.depthBias, 0);
    EXPECT_EQ(passWith("diffuse 1 0 0 1 1").settings.diffuse[1], 1);
    EXPECT_EQ(passWith("specular 1 1 1").settings.specular[0], 0);
    EXPECT_TRUE(passWith("lighting").settings.lighting);
    EXPECT_THAT(failureOf([] { passWith("depth_bias junk"); }), HasSubstr("needs a number"));
    EXPECT_THAT(failureOf([] { passWith("texture_unit { texture a b.png }"); }), HasSubstr(R"(but has "b.png")"));
}

TEST(MaterialScripts, NamesIdleAttributesUnlessTheyHaveTheirDefaults) {
    const auto notesOn = [](const std::string& attributes) {
        return materialIn("material M { technique { pass {\n" + attributes + "\n} } }").leftOut;
    };
    EXPECT_THAT(notesOn("light_scissor false\nillumination_stage\npoint_size_min 0.0"), testing::IsEmpty());
    EXPECT_THAT(notesOn("cull_software none\nlight_scissor on\ntexture_unit { texture a.png\nmax_anisotropy 8 }"),
                ElementsAre(R"("light_scissor", "max_anisotropy" are left out)",
                            R"("cull_software" is left out, which changes nothing in the picture)"));
    EXPECT_THAT(notesOn("ambient 0,5 0 0"), ElementsAre(HasSubstr(R"("0,5" is read as 0)")));
}

TEST(MaterialScripts, ASamplerTakesThePlaceOfWhatCameBefore) {
    const std::string script = R"(sampler Sharp { filtering none }
        material M { technique { pass { texture_unit {
            tex_address_mode clamp
            sampler_ref Sharp
        } } } })";
    const raster::Sampler sampler = materialIn(script).passes.at(0).units.at(0).stage.sampler;
    EXPECT_EQ(sampler.magnify, raster::Filter::Nearest);
    EXPECT_EQ(sampler.wrapU, raster::Wrap::Repeat);
    EXPECT_THAT(failureOf([] { passWith("texture_unit { sampler_ref Gone }"); }), HasSubstr(R"(no sampler "Gone")"));
}

TEST(MaterialScripts, FallsBackFromOtherLanguagesOrSaysThatItCannot) {
    const auto shadedIn = [](const std::string& language) {
        return "vertex_program Wave " + language + " { source wave }\n" +
               "material M { technique { pass { vertex_program_ref Wave { } } }\n";
    };
    EXPECT_THAT(failureOf([&] { materialIn(shadedIn("cg") + "}"); }), HasSubstr(R"(the program "Wave" is in "cg")"));
    const MaterialData fallback = materialIn(shadedIn("cg") + "technique plain { pass { } } }");
    EXPECT_EQ(fallback.technique, "plain");
    EXPECT_THAT(fallback.leftOut, ElementsAre(HasSubstr("a later technique is drawn")));
    EXPECT_THAT(materialIn(shadedIn("hlsl") + "technique { pass { } } }").leftOut, testing::IsEmpty());
    EXPECT_THAT(failureOf([&] {
                    materialIn(
                        "vertex_program Wave unified { delegate Wave }\nmaterial M { technique { pass { "
                        "vertex_program_ref Wave { } } } }");
                }),
                HasSubstr("delegates to itself"));
}

}  // namespace dailies::tests
