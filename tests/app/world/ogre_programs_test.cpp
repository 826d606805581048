#include "app/world/world_files.h"
#include "dailies/formats/image/png.h"

namespace dailies::tests {

class OgreProgramsTest : public WorldFilesTest {
protected:
    static constexpr Rgba8 kGreen{0, 255, 0, 255};

    OgreProgramsTest() {
        folder.write("media/glsl/tint.frag", "uniform vec4 tint;\nvoid main() { gl_FragColor = tint; }");
        folder.write("media/glsl/tint.program", R"(fragment_program Tint glsl {
            source tint.frag
            default_params { param_named tint float4 1 0 0 1 }
        })");
    }

    /// The middle of a pane whose one pass says `pass`, after the other `definitions`.
    Rgba8 shade(const std::string& pass, const std::string& definitions = "", const std::string& nodes = "",
                int frame = 1) {
        folder.write("media/m.material", definitions + "\nmaterial M { technique { pass {\n" + pass + "\n} } }");
        return middle("a.scene", dotScene(pane("M") + nodes), frame);
    }

    /// The same for a fragment shader.
    Rgba8 shadeWith(const std::string& shader, const std::string& parameters, const std::string& pass = "",
                    const std::string& nodes = "", int frame = 1) {
        folder.write("media/own.frag", shader);
        return shade(pass + "\nfragment_program_ref Own {\n" + parameters + "\n}",
                     "fragment_program Own glsl { source own.frag }", nodes, frame);
    }
};

TEST_F(OgreProgramsTest, APassOverridesTheDefaultParameters) {
    EXPECT_EQ(shade("fragment_program_ref Tint { }"), kRed);
    EXPECT_EQ(shade("fragment_program_ref Tint { param_named tint float4 0 0 1 1 }"), kBlue);
    EXPECT_EQ(shade("diffuse 0 1 0\nfragment_program_ref Tint { param_named_auto tint surface_diffuse_colour }"),
              kGreen);
    EXPECT_EQ(shade("fragment_program_ref Tint { shared_params_ref Sky }",
                    "shared_params Sky { shared_param_named tint float4 0 0 1 1 }"),
              kBlue);
    EXPECT_EQ(notices, "");
}

TEST_F(OgreProgramsTest, AUnifiedProgramTakesItsFirstDelegateInGlsl) {
    EXPECT_EQ(shade("fragment_program_ref Any { }", R"(fragment_program Direct3D hlsl { source gone.hlsl }
        fragment_program Any unified {
            delegate Direct3D
            delegate Unheard
            delegate Tint
        })"),
              kRed);
    EXPECT_EQ(notices, "");
}

TEST_F(OgreProgramsTest, AShaderHasItsDefinitionsIncludesAndAttachments) {
    folder.write("media/red.h", "float red() { return RED; }");
    folder.write("media/blue.frag", "#version 120\nfloat blue() { return 1.0; }");
    folder.write("media/main.frag", R"(#version 120
        #include "red.h"
        float blue();
        void main() { gl_FragColor = vec4(red(), 0, blue(), 1); })");
    EXPECT_EQ(shade("fragment_program_ref Main { }", R"(fragment_program Blue glsl { source blue.frag }
        fragment_program Main glsl {
            source main.frag
            attach Blue
            preprocessor_defines SPARE,RED=1.0
        })"),
              (Rgba8{255, 0, 255, 255}));
}

TEST_F(OgreProgramsTest, AVertexShaderPlacesTheMeshForTheFixedFunctionToTexture) {
    folder.write("media/blue.png", formats::encodePng(raster::Bitmap(1, 1, kBlue)));
    folder.write("media/shift.vert", R"(attribute vec4 vertex; uniform mat4 matrix; uniform mat4 shift;
        void main() { gl_Position = matrix * shift * vertex; gl_FrontColor = vec4(1); gl_TexCoord[0] = vec4(1); })");
    const auto shifted = [&](int x) {
        return shade(fmt::format(R"(texture_unit {{ texture blue.png }}
            vertex_program_ref Shift {{
                param_named_auto matrix worldviewproj_matrix
                param_named shift matrix4x4 1 0 0 {}  0 1 0 0  0 0 1 0  0 0 0 1
            }})",
                                 x),
                     "vertex_program Shift glsl { source shift.vert }");
    };
    EXPECT_EQ(shifted(0), kBlue);
    EXPECT_EQ(shifted(150), (Rgba8{0, 0, 0, 255}));
}

TEST_F(OgreProgramsTest, AutomaticParametersFollowTheLightsAndTheTime) {
    const std::string shader = "uniform vec4 value[2];\nvoid main() { gl_FragColor = value[0] + value[1]; }";
    const std::string lights = R"(<node><light><colourDiffuse r="1"/></light></node>
        <node><position z="90"/><light><colourDiffuse g="1"/></light></node>)";
    EXPECT_EQ(shadeWith(shader, "param_named_auto value light_diffuse_colour 1", "", lights), kGreen);
    EXPECT_EQ(shadeWith(shader, "param_named_auto value light_diffuse_colour_array 2", "", lights),
              (Rgba8{255, 255, 0, 255}));
    EXPECT_EQ(shadeWith(shader, "param_named_auto value time_0_1 0.5", "", "", 37).r, 51);
}

constexpr const char* kShowsValue = "uniform vec4 value;\nvoid main() { gl_FragColor = value; }";
constexpr const char* kShowsAlpha = "uniform vec4 value;\nvoid main() { gl_FragColor = vec4(value.a, 0, 0, 1); }";

TEST_F(OgreProgramsTest, AutomaticColoursKeepTheirAlpha) {
    const auto alphaOf = [&](const std::string& parameter) {
        return shadeWith(kShowsAlpha, "param_named_auto value " + parameter,
                         "ambient 1 1 1 0.2\nspecular 1 1 1 0.4 30\nemissive 1 1 1 0.6",
                         R"(<node><light><colourDiffuse a="0.8"/><colourSpecular a="0.5"/></light></node>)")
            .r;
    };
    EXPECT_EQ(alphaOf("surface_ambient_colour"), 51);
    EXPECT_EQ(alphaOf("surface_specular_colour"), 102);
    EXPECT_EQ(alphaOf("surface_emissive_colour"), 153);
    EXPECT_EQ(alphaOf("light_diffuse_colour 0"), 204);
    EXPECT_EQ(alphaOf("derived_light_specular_colour 0"), 51);
}

TEST_F(OgreProgramsTest, AProgramSeesWhetherALightCastsShadows) {
    const std::string parameter = "param_named_auto value light_casts_shadows 0";
    EXPECT_EQ(shadeWith(kShowsValue, parameter, "", "<node><light/></node>").r, 255);
    EXPECT_EQ(shadeWith(kShowsValue, parameter, "", R"(<node><light castShadows="false"/></node>)").r, 0);
    EXPECT_EQ(shadeWith(kShowsValue, "param_named_auto value light_casts_shadows_array 2", "",
                        R"(<node><light castShadows="false"/></node><node><position z="90"/><light/></node>)"),
              (Rgba8{0, 255, 0, 0}));
}

TEST_F(OgreProgramsTest, AProgramReadsAFogThatIsOff) {
    EXPECT_EQ(shadeWith(kShowsValue, "param_named_auto value fog_colour", "fog_override true none 0 1 0"), kGreen);
    EXPECT_EQ(shadeWith(kShowsValue, "param_named_auto value fog_params", "fog_override true"), kBlue);

    shadeWith(kShowsAlpha, "param_named_auto value fog_colour");
    std::string scene = dotScene(pane("M"));
    scene.insert(scene.find("</scene>"), R"(<environment><fog mode="none"><colour a="0.2"/></fog></environment>)");
    EXPECT_EQ(middle("a.scene", scene).r, 51);
}

TEST_F(OgreProgramsTest, AMatrixFillsOnlyOneElementOfAnArrayOfVectors) {
    const std::string shader = "uniform vec4 rows[4];\nvoid main() { gl_FragColor = rows[0] + rows[1]; }";
    const Rgba8 seen = shadeWith(shader, "param_named_auto rows world_matrix");
    EXPECT_EQ(seen.r, 255);
    EXPECT_EQ(seen.g, 0);
}

TEST_F(OgreProgramsTest, RefusesTheAutomaticParametersThatOgreRefuses) {
    const auto failureWith = [&](const std::string& parameter) {
        return failureOf([&] { shadeWith(kShowsValue, "param_named_auto value " + parameter); });
    };
    for (const char* unknown : {"lod_fov", "fov_array 2", "inverse_normal_matrix", "sintime_0_1_packed 1"})
        EXPECT_THAT(failureWith(unknown), HasSubstr("is unknown")) << unknown;
    for (const char* bare : {"light_position", "light_position_array", "texture_size", "time_0_1"})
        EXPECT_THAT(failureWith(bare), HasSubstr("needs a number after it")) << bare;
}

TEST_F(OgreProgramsTest, ASamplerReadsTheUnitThatItIsGiven) {
    folder.write("media/red.png", formats::encodePng(raster::Bitmap(1, 1, kRed)));
    folder.write("media/blue.png", formats::encodePng(raster::Bitmap(1, 1, kBlue)));
    const std::string shader = "uniform sampler2D skin;\nvoid main() { gl_FragColor = texture2D(skin, vec2(0)); }";
    const std::string units = "texture_unit { texture red.png }\ntexture_unit { texture blue.png }";
    EXPECT_EQ(shadeWith(shader, "", units), kRed);
    EXPECT_EQ(shadeWith(shader, "param_named skin int 1", units), kBlue);
}

TEST_F(OgreProgramsTest, NamesFaultsAndWhatOnlyCodeCanSet) {
    folder.write("media/bad.h", "\nfloat bad() { return unheard; }");
    EXPECT_THAT(failureOf([&] { shadeWith("#include \"bad.h\"\nvoid main() { }", ""); }), HasSubstr("bad.h:2:"));
    EXPECT_THAT(failureOf([&] { shadeWith("#include \"red.h\"\nvoid main() { }", ""); }), HasSubstr("red.h"));
    EXPECT_THAT(failureOf([&] { shade("fragment_program_ref Tint { param_named_auto tint wordl_matrix }"); }),
                HasSubstr(R"("wordl_matrix" is unknown)"));
    shade("fragment_program_ref Tint { param_named_auto tint custom 3 }");
    EXPECT_THAT(notices, HasSubstr(R"(the custom parameters of "tint" are left out)"));
    shade("fragment_program_ref Tint { param_named_auto tint texture_viewproj_matrix }");
    EXPECT_THAT(notices, HasSubstr(R"(shadows are left out, so the matrix "tint" is the identity)"));
}

}  // namespace dailies::tests
