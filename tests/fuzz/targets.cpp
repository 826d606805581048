#include "fuzz/targets.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "dailies/app/input_script.h"
#include "dailies/app/network/shared/network_file.h"
#include "dailies/base/context.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/image/decode.h"
#include "dailies/formats/ogre/resources_config.h"
#include "dailies/formats/zip_archive.h"
#include "dailies/golden/explain/explain.h"
#include "dailies/golden/trace/capture.h"
#include "dailies/golden/trace/trace_text.h"
#include "dailies/raster/antialiasing.h"
#include "dailies/raster/glsl.h"
#include "dailies/raster/rasterizer.h"
#include "dailies/raster/reference.h"
#include "gl/random_calls.h"
#include "raster/drawing.h"
#include "raster/random_lists.h"
#include "support/temp_folder.h"

namespace dailies::tests {
namespace {

void require(bool holds, std::string_view promise) {
    if (holds) return;
    fmt::print(stderr, "ERROR: it is not true that {}\n", promise);
    std::abort();
}

/// Holds the file under test, beside links to the assets.
struct Workbench : TempFolder {
    Workbench() {
        const char* assets = std::getenv("DAILIES_FUZZ_ASSETS");
        if (assets == nullptr) return;
        for (const auto& entry : std::filesystem::directory_iterator(std::filesystem::absolute(assets)))
            std::filesystem::create_symlink(entry.path(), *this / entry.path().filename());
    }
};

std::string save(std::string_view ending, std::string_view bytes) {
    static const Workbench bench;
    return bench.write(fmt::format("fuzzed{}", ending), bytes);
}

golden::Snapshot snapshotOf(const std::string& path, int frame) {
    return golden::Capture(path, {.size = app::PixelSize{96, 64}}).at(frame);
}

void play(std::string_view ending, std::string_view bytes) {
    const golden::Snapshot snapshot = snapshotOf(save(ending, bytes), 6);
    golden::pictureOf(snapshot);
    const std::string trace = golden::writeTrace(snapshot.trace);
    try {
        require(golden::writeTrace(golden::parseTrace(trace, "trace")) == trace, "a trace reads back as it was");
    } catch (const InputError& error) {
        require(false, fmt::format("a trace can be read back ({})", error.what()));
    }
}

void playStudioFile(std::string_view ending, std::string_view bytes) {
    const app::SceneOptions options{.size = app::PixelSize{96, 64}, .animation = "all"};
    golden::pictureOf(golden::Capture(save(ending, bytes), options).at(6));
}

void playNode(const nlohmann::json& node) {
    play(".json", nlohmann::json{{"children", nlohmann::json::array({node})}}.dump());
}

void playFont(std::string_view ending, std::string_view bytes) {
    playNode({{"type", "Label"}, {"font", save(ending, bytes)}, {"text", "AVA To 1\nAB"}, {"maxLineWidth", 60}});
}

/// What a property list is for shows in its keys.
void playPlist(std::string_view ending, std::string_view bytes) {
    const auto has = [&](std::string_view key) { return bytes.find(key) != std::string_view::npos; };
    if (has("maxParticles")) return play(ending, bytes);
    if (has("itemWidth")) return playFont(ending, bytes);
    const char* key = has(">animations<") ? "animations" : "spriteFrames";
    nlohmann::json scene{{key, {save(ending, bytes)}}};
    if (has(">coin<")) scene["children"].push_back({{"type", "Sprite"}, {"spriteFrame", "coin"}});
    play(".json", scene.dump());
}

/// As a viewer shows it, and as each of the engine's classes does.
void playMap(std::string_view ending, std::string_view bytes) {
    constexpr std::array kClasses{"TiledMapView", "TMXTiledMap", "FastTMXTiledMap"};
    playNode({{"type", kClasses[bytes.size() % kClasses.size()]}, {"file", save(ending, bytes)}});
}

void playModel(std::string_view ending, std::string_view bytes) {
    if (bytes.size() % 2 == 0) return play(ending, bytes);
    nlohmann::json sprite{{"type", "Sprite3D"}, {"file", save(ending, bytes)}};
    if (ending.starts_with(".c3") && bytes.size() % 4 == 1)
        sprite["actions"].push_back({{"type", "Animate3D"}, {"quality", "HIGH"}});
    playNode(sprite);
}

/// Dresses a cube in each of the first materials.
void playMaterials(std::string_view ending, std::string_view bytes) {
    save(ending, bytes);
    nlohmann::json cubes = nlohmann::json::array();
    const std::vector<std::string_view> all = words(bytes, " \t\r\n:{");
    for (size_t i = 1; i < all.size() && cubes.size() < 4; ++i) {
        if (all[i - 1] != "material") continue;
        cubes.push_back({{"type", "Entity"}, {"mesh", "Prefab_Cube"}, {"material", printable(all[i])}});
    }
    playNode({{"type", "World"}, {"nodes", cubes}});
}

/// The engine's kind of material file, on a triangle.
void playEngineMaterial(std::string_view ending, std::string_view bytes) {
    save(".vsh", "attribute vec4 a_position; void main() { gl_Position = CC_MVPMatrix * a_position; }");
    save(".fsh",
         "uniform vec4 u_ink; uniform sampler2D u_map; void main() { gl_FragColor = u_ink * texture2D(u_map, vec2(0)); "
         "}");
    playNode({{"type", "Sprite3D"},
              {"file", save(".obj", "v 0 0 0\nv 50 0 0\nv 0 50 0\nf 1 2 3\n")},
              {"material", save(ending, bytes)}});
}

void readInput(std::string_view ending, std::string_view bytes) {
    const Context context;
    app::InputScript::read(save(ending, bytes));
}

void readReplies(std::string_view ending, std::string_view bytes) { app::readCannedReplies(save(ending, bytes)); }

void readResources(std::string_view ending, std::string_view bytes) {
    formats::readResourcesConfig(save(ending, bytes));
}

void readImage(std::string_view /*ending*/, std::string_view bytes) { formats::decodeImage(bytes, "image").toBitmap(); }

void readArchive(std::string_view /*ending*/, std::string_view bytes) {
    const formats::ZipArchive archive(std::string(bytes), "archive");
    for (const formats::ZipArchive::Entry& entry : archive.entries()) archive.extract(entry);
}

void explainTrace(std::string_view /*ending*/, std::string_view bytes) {
    static const golden::Snapshot actual =
        snapshotOf(save(".json", R"({"children": [{"type": "LayerColor", "name": "a", "color": "#ff0000"}]})"), 1);
    const golden::Trace trace = golden::parseTrace(bytes, "trace");
    golden::traceJson(trace);
    golden::explain(trace, actual, std::vector<uint8_t>(size_t{96} * 64, 1));
}

/// `list()` is called for each rasterizer, so that each draws the render targets too.
template <class Make>
void compareRasterizers(const Make& list) {
    raster::Bitmap fast;
    raster::Rasterizer().draw(list(), fast);
    const raster::Bitmap expected = raster::drawReference(list());
    require(std::equal(fast.data(), fast.data() + fast.pixelCount(), expected.data()),
            "the fast path draws what the reference does");
}

/// The bytes are the choices that make a draw list.
void drawList(std::string_view /*ending*/, std::string_view bytes) {
    using namespace raster::tests;
    compareRasterizers([&] {
        raster::DrawList list = randomList(0, Temper::Hostile, Programs::Some, bytes);
        if (bytes.size() % 4 == 0) list.samples = raster::samplePattern(3);
        return list;
    });
}

/// Links a shader with a plain one of the other stage, and draws with it.
void drawShader(std::string_view ending, std::string_view bytes) {
    using namespace raster;
    const bool isVertex = ending == ".vert";
    const ShaderSource fuzzed{std::string(bytes), "fuzzed"};
    const ShaderSource plain{isVertex ? "void main() { gl_FragColor = gl_FragCoord / 9.0; }"
                                      : "varying vec4 v_fragmentColor; varying vec2 v_texCoord; attribute vec4 a;"
                                        "void main() { v_fragmentColor = gl_Position = a; v_texCoord = a.xy; }"};
    try {
        const auto program = linkProgram(isVertex ? fuzzed : plain, isVertex ? plain : fuzzed, Dialect::Desktop);
        raster::tests::Sheet sheet(9, 3);
        sheet.rect(-1, -1, 1, 1).material = std::make_shared<Material>(Material{
            .units =
                std::vector<TextureUnit>(program->samplerCount, {raster::tests::textureOf(2, {{9, 99}, {0, 0, 200}})}),
            .program = program,
            .uniforms = program->initialUniforms,
            .attributes =
                std::vector<AttributeSource>(program->attributeSlotCount, {AttributeSource::Kind::Position})});
        compareRasterizers([&] { return sheet.list; });
    } catch (const ShaderError& refusal) {
        require(!refusal.cause().empty(), "a shader's error has a cause");
    }
}

/// The bytes are the choices that make a sequence of OpenGL calls.
void callOpenGl(std::string_view /*ending*/, std::string_view bytes) {
    require(makeRandomCalls(0, false, bytes) == makeRandomCalls(0, true, bytes), "dropping history changes no pixel");
}

struct Target {
    std::string_view endings;
    void (*run)(std::string_view ending, std::string_view bytes);
};

constexpr std::array kTargets{
    Target{".scene.json .scene .mesh .mesh.xml", play},
    Target{".input.json", readInput},
    Target{".network.json", readReplies},
    Target{".plist", playPlist},
    Target{".csb", playStudioFile},
    Target{".fnt", playFont},
    Target{".tmx .tmj", playMap},
    Target{".obj .gltf .glb .stl .ply .dae .fbx .c3b .c3t", playModel},
    Target{".material", playMaterials},
    Target{".properties", playEngineMaterial},
    Target{".cfg", readResources},
    Target{".png .jpg .webp .tiff .tga .bmp .pvr .dds .ktx .pkm .ccz .gz", readImage},
    Target{".zip", readArchive},
    Target{".trace", explainTrace},
    Target{".draws", drawList},
    Target{".vert .frag .fsh", drawShader},
    Target{".calls", callOpenGl},
};

}  // namespace

void tryFile(std::string_view ending, std::string_view bytes) {
    for (const Target& target : kTargets) {
        if (std::ranges::count(words(target.endings, " "), ending) == 0) continue;
        try {
            target.run(ending, bytes);
        } catch (const InputError& refusal) {
            if (std::getenv("DAILIES_FUZZ_VERBOSE") != nullptr) fmt::print(stderr, "refused: {}\n", refusal.what());
            require(!refusal.location().file.empty(), fmt::format("an error names its file ({})", refusal.what()));
        }
    }
}

}  // namespace dailies::tests
