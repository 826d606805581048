#include "dailies/shaders/sky.h"

#include "dailies/base/context.h"
#include "dailies/render/canvas.h"
#include "dailies/render/renderer.h"
#include "dailies/shaders/gl_state_cache.h"
#include "dailies/shaders/shared/binding.h"

namespace dailies {

void Sky::draw(cocos2d::GLProgramState& state, cocos2d::TextureCube& texture, const raster::Depth& depth) const {
    state.setUniformTexture("u_Env", &texture);
    state.setUniformMat4("u_cameraRot", viewToWorld);
    state.setUniformVec4("u_color", color);
    state.apply(cocos2d::Mat4::IDENTITY);

    auto& renderer = service<cocos2d::Renderer>();
    raster::State& fixed = renderer.canvas().state();
    const raster::State outer = fixed;
    fixed.depth = depth;
    fixed.cull = raster::Cull::None;
    fixed.blend = {};
    cocos2d::V3F_C4B_T2F_Quad view;
    view.tl.vertices = {-1, 1, 0};
    view.bl.vertices = {-1, -1, 0};
    view.tr.vertices = {1, 1, 0};
    view.br.vertices = {1, -1, 0};
    drawAsBound(streamed({&view, 1}));
    fixed = outer;
}

}  // namespace dailies
