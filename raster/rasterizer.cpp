#include "dailies/raster/rasterizer.h"

#include <cstdlib>

#include "dailies/platform/shared/workers.h"
#include "dailies/raster/internal/pipeline.h"

namespace dailies::raster {
namespace {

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

int threadCount() { return allowedThreads(); }

}  // namespace dailies::raster
