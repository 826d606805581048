#include "configs.h"

#include <algorithm>
#include <tuple>

#include "dailies/gl/screen.h"

namespace dailies::egl {
namespace {

enum class Match { AtLeast, Exact, Mask, Ignored };

struct Criterion {
    EGLint name;
    Match match;
    EGLint wantedByDefault;
    EGLint usualValue;  ///< What the configurations have, unless `makeConfigs` says otherwise.
};

// Table 3.4 of the EGL 1.4 specification.
constexpr Criterion kCriteria[] = {
    {EGL_BUFFER_SIZE, Match::AtLeast, 0, 0},
    {EGL_RED_SIZE, Match::AtLeast, 0, 8},
    {EGL_GREEN_SIZE, Match::AtLeast, 0, 8},
    {EGL_BLUE_SIZE, Match::AtLeast, 0, 8},
    {EGL_LUMINANCE_SIZE, Match::AtLeast, 0, 0},
    {EGL_ALPHA_SIZE, Match::AtLeast, 0, 0},
    {EGL_ALPHA_MASK_SIZE, Match::AtLeast, 0, 0},
    {EGL_BIND_TO_TEXTURE_RGB, Match::Exact, EGL_DONT_CARE, EGL_FALSE},
    {EGL_BIND_TO_TEXTURE_RGBA, Match::Exact, EGL_DONT_CARE, EGL_FALSE},
    {EGL_COLOR_BUFFER_TYPE, Match::Exact, EGL_RGB_BUFFER, EGL_RGB_BUFFER},
    {EGL_CONFIG_CAVEAT, Match::Exact, EGL_DONT_CARE, EGL_NONE},
    {EGL_CONFIG_ID, Match::Exact, EGL_DONT_CARE, 0},
    {EGL_CONFORMANT, Match::Mask, 0, EGL_OPENGL_ES2_BIT},
    {EGL_DEPTH_SIZE, Match::AtLeast, 0, 0},
    {EGL_LEVEL, Match::Exact, 0, 0},
    {EGL_MATCH_NATIVE_PIXMAP, Match::Exact, EGL_NONE, EGL_NONE},
    {EGL_MAX_PBUFFER_WIDTH, Match::Ignored, 0, gl::kLargestSide},
    {EGL_MAX_PBUFFER_HEIGHT, Match::Ignored, 0, gl::kLargestSide},
    {EGL_MAX_PBUFFER_PIXELS, Match::Ignored, 0, (gl::kLargestSide * gl::kLargestSide)},
    {EGL_MAX_SWAP_INTERVAL, Match::Exact, EGL_DONT_CARE, 1},
    {EGL_MIN_SWAP_INTERVAL, Match::Exact, EGL_DONT_CARE, 0},
    {EGL_NATIVE_RENDERABLE, Match::Exact, EGL_DONT_CARE, EGL_FALSE},
    {EGL_NATIVE_VISUAL_ID, Match::Ignored, 0, 0},
    {EGL_NATIVE_VISUAL_TYPE, Match::Ignored, 0, EGL_NONE},
    // The specification's default is ES 1. Programs for ES 2.0 often do not change it, because other drivers'
    // configurations support both.
    {EGL_RENDERABLE_TYPE, Match::Mask, EGL_OPENGL_ES2_BIT, EGL_OPENGL_ES2_BIT},
    {EGL_SAMPLE_BUFFERS, Match::AtLeast, 0, 0},
    {EGL_SAMPLES, Match::AtLeast, 0, 0},
    {EGL_STENCIL_SIZE, Match::AtLeast, 0, 0},
    {EGL_SURFACE_TYPE, Match::Mask, EGL_WINDOW_BIT, EGL_WINDOW_BIT | EGL_PBUFFER_BIT | EGL_SWAP_BEHAVIOR_PRESERVED_BIT},
    {EGL_TRANSPARENT_TYPE, Match::Exact, EGL_NONE, EGL_NONE},
    {EGL_TRANSPARENT_RED_VALUE, Match::Ignored, 0, 0},
    {EGL_TRANSPARENT_GREEN_VALUE, Match::Ignored, 0, 0},
    {EGL_TRANSPARENT_BLUE_VALUE, Match::Ignored, 0, 0},
};

bool satisfies(const Config& config, const Attributes& wanted) {
    if (wanted.at(EGL_CONFIG_ID) != EGL_DONT_CARE) return config.at(EGL_CONFIG_ID) == wanted.at(EGL_CONFIG_ID);
    return std::ranges::all_of(kCriteria, [&](const Criterion& criterion) {
        const EGLint value = config.at(criterion.name), wish = wanted.at(criterion.name);
        if (wish == EGL_DONT_CARE || criterion.match == Match::Ignored) return true;
        if (criterion.match == Match::Mask) return (value & wish) == wish;
        return criterion.match == Match::Exact ? value == wish : value >= wish;
    });
}

}  // namespace

std::vector<Config> makeConfigs(EGLint visual) {
    std::vector<Config> configs;
    for (const EGLint alpha : {8, 0}) {
        for (const auto& [depth, stencil] : {std::pair(0, 0), {24, 0}, {24, 8}}) {
            Config& config = configs.emplace_back();
            for (const Criterion& criterion : kCriteria) config[criterion.name] = criterion.usualValue;
            config[EGL_CONFIG_ID] = static_cast<EGLint>(configs.size());
            config[EGL_BUFFER_SIZE] = 24 + alpha;
            config[EGL_ALPHA_SIZE] = alpha;
            config[EGL_DEPTH_SIZE] = depth;
            config[EGL_STENCIL_SIZE] = stencil;
            config[EGL_NATIVE_VISUAL_ID] = visual;
        }
    }
    return configs;
}

std::vector<const Config*> chooseConfigs(std::span<const Config> configs, const Attributes& given) {
    Attributes wanted;
    for (const Criterion& criterion : kCriteria) wanted[criterion.name] = criterion.wantedByDefault;
    wanted = overriding(wanted, given);

    std::vector<const Config*> chosen;
    for (const Config& config : configs)
        if (satisfies(config, wanted)) chosen.push_back(&config);
    // The specification has more sort keys, but they are equal for all these configurations.
    std::ranges::stable_sort(chosen, {}, [](const Config* config) {
        return std::tuple(config->at(EGL_BUFFER_SIZE), config->at(EGL_DEPTH_SIZE), config->at(EGL_STENCIL_SIZE));
    });
    return chosen;
}

}  // namespace dailies::egl
