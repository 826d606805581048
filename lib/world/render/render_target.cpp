#include "dailies/world/render/render_target.h"

#include <fmt/format.h>

#include <iterator>
#include <stdexcept>

namespace dailies::world {

Viewport* RenderTarget::addViewport(Camera* camera, int zOrder, float left, float top, float width, float height) {
    const auto [entry, added] = _viewports.try_emplace(zOrder, camera, *this, zOrder);
    if (!added) throw std::invalid_argument(fmt::format("there is already a viewport with z order {}", zOrder));
    entry->second.setDimensions(left, top, width, height);
    return &entry->second;
}

Viewport* RenderTarget::getViewport(size_t index) {
    if (index >= _viewports.size()) {
        throw std::out_of_range(fmt::format("viewport {} was asked for, of {}", index, _viewports.size()));
    }
    return &std::next(_viewports.begin(), static_cast<ptrdiff_t>(index))->second;
}

void RenderTarget::update() {
    for (auto& [zOrder, viewport] : _viewports) viewport.update();
}

}  // namespace dailies::world
