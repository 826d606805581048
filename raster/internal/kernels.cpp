#include "dailies/raster/internal/kernels.h"

#include "dailies/raster/internal/lanes/prelude.h"
#include "dailies/raster/internal/reference_target.h"
#include "dailies/raster/internal/tiles/fractions.h"

#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dailies/raster/internal/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET & (HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_NEON)
#include "dailies/raster/internal/lanes/vector-inl.h"
// The others take their lanes from that one.
#include "dailies/raster/internal/inspection/spans-inl.h"
#include "dailies/raster/internal/setup/setup-inl.h"
#include "dailies/raster/internal/tiles/tile-inl.h"

DAILIES_BEGIN_LANES

constexpr Kernels kernelsNamed(std::string_view name) { return {name, setUp, drawTile, findSpanDepths, shadeSpan}; }

DAILIES_END_LANES

// Highway's own toggle would also flip for the instruction sets that are left out above.
#ifdef DAILIES_LANES_TOGGLE
#undef DAILIES_LANES_TOGGLE
#else
#define DAILIES_LANES_TOGGLE
#endif
#endif

#if HWY_ONCE
#include <fmt/core.h>

#include <stdexcept>

namespace dailies::raster {

std::vector<Kernels> supportedKernels() {
    std::vector<Kernels> sets;
#if HWY_ARCH_X86
    // Everything that Highway lets the compiler use for each target.
    const bool sse4 =
        __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("aes") && __builtin_cpu_supports("pclmul");
    const bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
    [[maybe_unused]] const bool avx512 = avx2 && __builtin_cpu_supports("avx512f") &&
                                         __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                                         __builtin_cpu_supports("avx512bw");
#endif
#if HWY_TARGETS & HWY_AVX3
    if (avx512) sets.push_back(N_AVX3::kernelsNamed("avx512"));
#endif
#if HWY_TARGETS & HWY_AVX2
    if (avx2) sets.push_back(N_AVX2::kernelsNamed("avx2"));
#endif
#if HWY_TARGETS & HWY_SSE4
    if (sse4) sets.push_back(N_SSE4::kernelsNamed("sse4"));
#endif
#if HWY_TARGETS & HWY_NEON
    sets.push_back(N_NEON::kernelsNamed("neon"));
#endif
    sets.push_back(plainKernels());
    return sets;
}

Kernels widestKernels(std::string_view cap) {
    const auto bitsOf = [](std::string_view name) {
        constexpr std::pair<std::string_view, int> kWidths[] = {
            {"scalar", 32}, {"sse4", 128}, {"neon", 128}, {"avx2", 256}, {"avx512", 512}};
        for (const auto& [known, bits] : kWidths)
            if (name == known) return bits;
        throw std::invalid_argument(
            fmt::format("DAILIES_SIMD is \"{}\", but must be scalar, sse4, avx2, avx512 or neon", name));
    };
    const std::vector<Kernels> sets = supportedKernels();
    return *std::ranges::find_if(sets,
                                 [&](const Kernels& set) { return cap.empty() || bitsOf(set.name) <= bitsOf(cap); });
}

}  // namespace dailies::raster
#endif
