#include "dailies/nodes/models/skybox.h"

#include <utility>

#include "dailies/actions/shared/factory.h"
#include "dailies/render/renderer.h"
#include "dailies/scene/camera.h"

namespace cocos2d {

Skybox* Skybox::create() {
    return dailies::createWith<Skybox>([](Skybox& sky) { return sky.init(); });
}

Skybox* Skybox::create(const std::string& positiveX, const std::string& negativeX, const std::string& positiveY,
                       const std::string& negativeY, const std::string& positiveZ, const std::string& negativeZ) {
    return dailies::createWith<Skybox>(
        [&](Skybox& sky) { return sky.init(positiveX, negativeX, positiveY, negativeY, positiveZ, negativeZ); });
}

Skybox::Skybox() {
    useStockProgram(dailies::StockProgram::Skybox);
    _customCommand.func = [this] { paint(); };
}

bool Skybox::init(const std::string& positiveX, const std::string& negativeX, const std::string& positiveY,
                  const std::string& negativeY, const std::string& positiveZ, const std::string& negativeZ) {
    _texture = TextureCube::create(positiveX, negativeX, positiveY, negativeY, positiveZ, negativeZ);
    return _texture != nullptr;
}

void Skybox::draw(Renderer* renderer, const Mat4& /*transform*/, uint32_t /*flags*/) {
    const Camera* camera = Camera::getVisitingCamera();
    if (!_texture || camera == nullptr || getGLProgramState() == nullptr) return;
    const Mat4& projection = camera->getProjectionMatrix();
    const Color4F color(_displayedColor);
    _present = {camera->getNodeToWorldTransform(), {color.r, color.g, color.b, 1}};
    _present.viewToWorld.scale(1 / projection.m[0], 1 / projection.m[5], 1);

    _customCommand.init(_globalZOrder);
    _customCommand.setTransparent(false);
    _customCommand.set3D(true);
    renderer->addCommand(&_customCommand);
}

void Skybox::paint() {
    if (!std::exchange(_lags, true)) _shown = _present;
    std::exchange(_shown, _present)
        .draw(*getGLProgramState(), *_texture, {.test = dailies::raster::Compare::LessEqual});
}

}  // namespace cocos2d
