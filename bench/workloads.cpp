#include "workloads.h"

#include <cmath>

#include "program_workloads.h"
#include "scenery.h"

namespace dailies::bench {
namespace {

using namespace raster;
using enum BlendFactor;

Scenery turnedSprites(uint32_t seed, int count, int width = 1920, int height = 1080) {
    Scenery scenery(seed, width, height);
    scenery.sprites(count, [&](int) { return scenery.turnedBlob(0.5f, 1.1f); });
    return scenery;
}

DrawList particles(uint32_t seed) {
    Scenery scenery(seed);
    scenery.sprites(50000, [&](int) { return scenery.turnedBlob(0.1f, 0.25f); }).state.blend = blendOf(One, One);
    return scenery.list;
}

/// An opaque layer under two with holes, none of them on whole pixels.
Scenery tileLayers(uint32_t seed, float scale) {
    constexpr int kSide = 32;
    Scenery scenery(seed);
    const float step = kSide * scale;
    const int columns = static_cast<int>(1920 / step) + 2, rows = static_cast<int>(1080 / step) + 2;
    for (const int top : {kAtlasSide / 2, 0, 0}) {
        const float shift = scenery.random(0, 5);
        scenery.sprites(columns * rows, [&](int i) {
            const int column = i % columns, row = i / columns;
            return Placement{{kSide * scenery.randomBelow(32), top + kSide * scenery.randomBelow(16), kSide, kSide},
                             column * step - shift,
                             row * step - shift,
                             scale};
        });
    }
    return scenery;
}

DrawList interface(uint32_t seed) {
    Scenery scenery(seed);
    scenery.sprites(1, [](int) { return Placement{{0, kAtlasSide / 2, 880, 496}, 960, 540, 2.2f}; });
    const auto scatter = [&](int count, int width, int height, int top, uint8_t opacity) {
        scenery.sprites(count, [&](int) {
            Placement placed = scenery.blob();
            placed.texels = {scenery.randomBelow(kAtlasSide - width),
                             top + scenery.randomBelow(kAtlasSide / 2 - height), width, height};
            placed.opacity = opacity;
            return placed;
        });
    };
    scatter(20, 480, 320, kAtlasSide / 2, 255);
    scatter(20, 480, 320, kAtlasSide / 2, 200);
    scatter(400, 64, 64, 0, 255);
    scatter(4000, 12, 18, 0, 255);
    return scenery.list;
}

Scenery rings(uint32_t seed, int count, int detail, const Lighting& lighting, float near = 70, float far = 200) {
    Scenery scenery(seed);
    scenery.models(count, ring(2 * detail, detail), near, far, 3.2f);
    const auto shared = std::make_shared<Lighting>(lighting);
    return scenery.reshade([&](Material& material) { material.lighting = shared; });
}

Lighting sunlight(Lighting::Rate rate) {
    return {.rate = rate, .ambientLight = {0.2f, 0.2f, 0.2f}, .lights = {{.direction = {-0.577f, -0.577f, -0.577f}}}};
}

Lighting lamps(Lighting::Rate rate) {
    const Light lamp{
        .kind = Light::Kind::Point, .position = {0, 60, -80}, .specular = {1, 1, 1}, .attenuation = {1, 0.004f, 0}};
    const Light spot{.kind = Light::Kind::Spot, .diffuse = {0.6f, 0.2f, 0}, .cosInner = 0.9f, .cosOuter = 0.8f};
    return {.rate = rate, .lights = {lamp, spot}, .specular = {1, 1, 1}, .shininess = 20};
}

Scenery walls(uint32_t seed, MipFilter mip = MipFilter::Linear) {
    Scenery scenery(seed);
    const auto wall = [](float u, float v) { return Vertex{.position = {90 * u - 45, 60 * v - 30, 0}, .uv = {u, v}}; };
    scenery.models(60, patch(2, 2, wall), 80, 400, 0.9f);
    return scenery.reshade([&](Material& material) { material.units[0].sampler.mip = mip; });
}

template <BlendFactor kSource, BlendFactor kDest, BlendEquation kEquation = BlendEquation::Add>
DrawList blended(uint32_t seed) {
    const BlendRule rule{kSource, kDest, kEquation};
    return turnedSprites(seed, 2000).each([&](Draw& draw) { draw.state.blend = {rule, rule}; }).list;
}

void useNearest(Material& material) { material.units[0].sampler = {Filter::Nearest, Filter::Nearest}; }

DrawList stencilClips(uint32_t seed) {
    Scenery scenery(seed);
    for (int clip = 0; clip < 6; ++clip) {
        scenery.list.steps.emplace_back(Clear{.stencil = 0, .stencilMask = 1});
        State& mark = scenery.sprites(1, [&](int) { return scenery.turnedBlob(10, 14); }).state;
        mark.alphaTest = {Compare::Greater, 0.1f};
        mark.stencil = {.test = Compare::Never, .reference = 1, .writeMask = 1, .onFail = StencilOp::Replace};
        scenery.sprites(400, [&](int) { return scenery.blob(); }).state.stencil = {Compare::Equal, 1, 1};
    }
    return scenery.list;
}

/// Rows of icons in a scroll view, and beyond it.
DrawList scrollView(uint32_t seed) {
    Scenery scenery(seed);
    State& mark = scenery.sprites(1, [](int) { return Placement{{0, 0, 700, 400}, 960, 540, 2}; }).state;
    mark.stencil = {.test = Compare::Never, .reference = 1, .writeMask = 1, .onFail = StencilOp::Replace};
    scenery.sprites(3000, [&](int) { return scenery.blob(); }).state.stencil = {Compare::Equal, 1, 1};
    return scenery.list;
}

DrawList renderTextures(uint32_t seed) {
    const auto target = Texture::fromDrawList(std::make_shared<DrawList>(turnedSprites(seed, 300).list));
    Scenery scenery(seed);
    scenery.sprites(4, [](int i) { return Placement{{0, 0, kAtlasSide, kAtlasSide}, 480.0f * i + 240, 540, 1.1f}; });
    return scenery.reshade([&](Material& material) { material.units[0].texture = target; }).list;
}

DrawList wavyGrid(uint32_t seed) {
    Scenery scenery(seed);
    const auto atlas = scenery.sprites(0, {}).material;
    const auto wave = [](float u, float v) {
        return Vertex{.position = {1920 * u, 1080 * v, 40 * std::sin(20 * (u + v))}, .uv = {u, v}};
    };
    scenery.flat(Topology::Triangles, patch(48, 27, wave)).material = atlas;
    return scenery.list;
}

/// Each glyph is a draw of its own.
DrawList text(uint32_t seed) {
    constexpr int kColumns = 160, kGlyphs = kColumns * 54;
    Scenery scenery(seed);
    Draw glyph = scenery.sprites(kGlyphs, [&](int i) {
        const int column = i % kColumns, row = i / kColumns;
        return Placement{
            {scenery.randomBelow(500), scenery.randomBelow(100), 12, 18}, 12 * column + 6.5f, 20.0f * row + 10};
    });
    scenery.list.steps.pop_back();
    glyph.primitiveCount = 1;
    glyph.state.blend = blendOf(SourceAlpha, OneMinusSourceAlpha);
    for (; glyph.first < 4 * kGlyphs; glyph.first += 4) scenery.list.steps.emplace_back(glyph);
    return scenery.list;
}

/// Primitives of one colour each, whose corners are up to `reach` from the first. A triangle's third is `width` from
/// its second.
Scenery shapes(uint32_t seed, Topology topology, int count, float reach, float width) {
    Scenery scenery(seed);
    Geometry geometry;
    for (int i = 0; i < count; ++i) {
        Vertex corner{{scenery.random(0, 1920), scenery.random(0, 1080), 0}, scenery.randomColor()};
        const auto addMoved = [&](float most) {
            corner.position = {corner.position[0] + scenery.random(-most, most),
                               corner.position[1] + scenery.random(-most, most), 0};
            geometry.vertices.push_back(corner);
        };
        addMoved(0);
        if (topology != Topology::Points) addMoved(reach);
        if (topology == Topology::Triangles) addMoved(width);
    }
    State& state = scenery.flat(topology, std::move(geometry)).state;
    state.lineWidth = state.pointSize = width;
    return scenery;
}

/// Four translucent layers over the whole frame: even gradients as quads, or any colours as triangles.
template <Topology kTopology>
DrawList gradients(uint32_t seed) {
    Scenery scenery(seed);
    for (int layer = 0; layer < 4; ++layer) {
        const Rgba8 ends[] = {scenery.randomColor(), scenery.randomColor()};
        scenery.flat(kTopology, patch(1, 1, [&](float u, float v) {
                         return Vertex{{1920 * u, 1080 * v, 0},
                                       kTopology == Topology::Quads ? ends[v > 0] : scenery.randomColor()};
                     }));
    }
    return scenery.list;
}

DrawList twoUnits(uint32_t seed) {
    const auto addDetail = [](Material& material) {
        TextureUnit detail = material.units[0];
        detail.sampler.wrapU = detail.sampler.wrapV = Wrap::Repeat;
        detail.transform = {3, 0, 0, 0, 3, 0};
        detail.color.operation = Combine::Operation::AddSigned;
        material.units.push_back(detail);
    };
    return walls(seed, MipFilter::Nearest).reshade(addDetail).list;
}

void makeTranslucent(Draw& draw) {
    draw.material = withTint(draw.material, {1, 1, 1, 0.5f});
    draw.state.blend = blendOf(SourceAlpha, OneMinusSourceAlpha);
    draw.state.depth.write = false;
}

/// They lie where llvmpipe has its own, so that the two pictures can be compared.
DrawList withFourSamples(DrawList list) {
    list.samples = {{-32, -96}, {96, -32}, {-96, 32}, {32, 96}};
    return list;
}

constexpr auto kPerVertex = Lighting::Rate::PerVertex, kPerPixel = Lighting::Rate::PerPixel;

// Constant, since benchmarks are registered before main, perhaps before this file's variables are made.
constexpr Workload kWorkloads[] = {
    {"sprites", [](uint32_t seed) { return turnedSprites(seed, 10000).list; }},
    {"particles", particles},
    {"tiles", [](uint32_t seed) { return tileLayers(seed, 1).list; }},
    {"interface", interface},
    {"meshes", [](uint32_t seed) { return rings(seed, 150, 40, sunlight(kPerPixel)).list; }},
    {"walls", [](uint32_t seed) { return walls(seed).list; }},

    {"blend_straight", blended<SourceAlpha, OneMinusSourceAlpha>},
    {"blend_additive", blended<SourceAlpha, One>},
    {"blend_screen", blended<One, OneMinusSourceColor>},
    {"blend_multiply", blended<DestColor, OneMinusSourceAlpha>},
    {"blend_subtract", blended<SourceAlpha, One, BlendEquation::Subtract>},
    {"blend_max", blended<One, One, BlendEquation::Max>},
    {"blend_none", blended<One, Zero>},
    {"nearest_sprites", [](uint32_t seed) { return turnedSprites(seed, 2000).reshade(useNearest).list; }},
    {"nearest_tiles", [](uint32_t seed) { return tileLayers(seed, 3).reshade(useNearest).list; }},
    {"shrunk_tiles", [](uint32_t seed) { return tileLayers(seed, 0.7f).list; }},
    {"grey_sprites",
     [](uint32_t seed) {
         return turnedSprites(seed, 2000).reshade([](Material& s) { s.effect = Effect::Grey; }).list;
     }},
    {"mipmapped_sprites",
     [](uint32_t seed) {
         return turnedSprites(seed, 2000).reshade([](Material& s) { s.units[0].sampler.mip = MipFilter::Linear; }).list;
     }},
    {"stencil_clips", stencilClips},
    {"scroll_view", scrollView},
    {"render_textures", renderTextures},
    {"grid", wavyGrid},
    {"text", text},
    {"gradients", gradients<Topology::Quads>},
    {"vertex_colors", gradients<Topology::Triangles>},
    {"polygons", [](uint32_t seed) { return shapes(seed, Topology::Triangles, 3000, 200, 200).list; }},
    {"thin_triangles", [](uint32_t seed) { return shapes(seed, Topology::Triangles, 3000, 1000, 3).list; }},
    {"lines", [](uint32_t seed) { return shapes(seed, Topology::Lines, 5000, 500, 1).list; }},
    {"short_lines", [](uint32_t seed) { return shapes(seed, Topology::Lines, 50000, 15, 2).list; }},
    {"points", [](uint32_t seed) { return shapes(seed, Topology::Points, 50000, 0, 3).list; }},
    {"wireframe",
     [](uint32_t seed) {
         return rings(seed, 50, 16, sunlight(kPerVertex))
             .each([](Draw& d) { d.state.polygonMode = PolygonMode::Edges; })
             .list;
     }},
    {"fog",
     [](uint32_t seed) {
         return walls(seed, MipFilter::Nearest)
             .reshade([](Material& s) {
                 s.fog = Fog{Fog::Mode::Exponential, {1, 1, 1}, 0, 1, 0.005f};
             })
             .list;
     }},
    {"two_units", twoUnits},
    {"cut_out_walls",
     [](uint32_t seed) {
         return walls(seed).each([](Draw& d) { d.state.alphaTest = {Compare::Greater, 0.5f}; }).list;
     }},
    {"glass_walls", [](uint32_t seed) { return walls(seed).each(makeTranslucent).list; }},
    {"glass_meshes", [](uint32_t seed) { return rings(seed, 50, 40, sunlight(kPerPixel)).each(makeTranslucent).list; }},
    {"vertex_lamps", [](uint32_t seed) { return rings(seed, 150, 20, lamps(kPerVertex)).list; }},
    {"pixel_lamps", [](uint32_t seed) { return rings(seed, 150, 20, lamps(kPerPixel)).list; }},
    {"many_models", [](uint32_t seed) { return rings(seed, 5000, 3, sunlight(kPerVertex), 400, 1500).list; }},
    {"close_up", [](uint32_t seed) { return rings(seed, 12, 24, sunlight(kPerVertex), 2, 30).list; }},
    {"antialiased_meshes",
     [](uint32_t seed) { return withFourSamples(rings(seed, 50, 20, sunlight(kPerPixel)).list); }},
    {"antialiased_sprites", [](uint32_t seed) { return withFourSamples(turnedSprites(seed, 1000).list); }},
    {"frame_64", [](uint32_t seed) { return turnedSprites(seed, 8, 64, 64).list; }},
    {"frame_480", [](uint32_t seed) { return turnedSprites(seed, 100, 480, 320).list; }},
    {"frame_8k", [](uint32_t seed) { return turnedSprites(seed, 10000, 7680, 4320).list; }},

    {"glsl_sprites", glslSprites},
    {"glsl_dissolve", glslDissolve},
    {"glsl_water", glslWater},
    {"glsl_blur", glslBlur},
    {"glsl_fractal", glslFractal},
    {"glsl_metal", glslMetal},
    {"glsl_toon", glslToon},
};

}  // namespace

std::span<const Workload> workloads() { return kWorkloads; }

}  // namespace dailies::bench
