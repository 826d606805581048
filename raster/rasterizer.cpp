#include "dailies/raster/rasterizer.h"

#include <fmt/core.h>

#include <charconv>
#include <cstdlib>
#include <stdexcept>

#include "dailies/raster/internal/pipeline.h"

namespace dailies::raster {
namespace {

constexpr int kMaxThreads = 1024;

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

}  // namespace

struct Rasterizer::Workspace {
    explicit Workspace(Alpha alpha) : pipeline(chosenKernels(), threadCount(), alpha == Alpha::Opaque) {}

    Pipeline pipeline;
};

Rasterizer::Rasterizer() = default;

Rasterizer::Rasterizer(Alpha alpha) : _alpha(alpha) {}

Rasterizer::~Rasterizer() = default;

StageTimes Rasterizer::draw(const DrawList& list, Bitmap& picture) {
    if (!_workspace) _workspace = std::make_unique<Workspace>(_alpha);
    return _workspace->pipeline.draw(list, picture);
}

std::vector<PixelRect> Rasterizer::redraw(const DrawList& list, Bitmap& picture) {
    if (!_workspace) _workspace = std::make_unique<Workspace>(_alpha);
    return _workspace->pipeline.redraw(list, picture);
}

void Rasterizer::read(const Texture& texture, const PixelRect& area, Rgba8* firstRow, ptrdiff_t pitch) {
    if (!_workspace) _workspace = std::make_unique<Workspace>(_alpha);
    _workspace->pipeline.read(texture, area, firstRow, pitch);
}

Kernels chosenKernels() { return widestKernels(environment("DAILIES_SIMD")); }

std::string_view instructionSet() { return chosenKernels().name; }

int threadCount() {
    const std::string_view text = environment("DAILIES_THREADS");
    if (text.empty()) return processorCount();
    int count = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    if (error != std::errc() || end != text.data() + text.size() || count < 1 || count > kMaxThreads)
        throw std::invalid_argument(
            fmt::format("DAILIES_THREADS is \"{}\", but must be a whole number from 1 to {}", text, kMaxThreads));
    return count;
}

}  // namespace dailies::raster
