// Sprite3D, billboards and lights in scene files.
#include "dailies/app/scene_file/internal/classes.h"
#include "dailies/nodes/models/billboard.h"
#include "dailies/nodes/models/light.h"
#include "dailies/nodes/models/sprite_3d.h"

namespace dailies::app {
namespace {

enum class GlFace : GLenum {};

}  // namespace

template <>
Names<GlFace> namesOf() {
    return {{"BACK", GlFace{GL_BACK}}, {"FRONT", GlFace{GL_FRONT}}, {"FRONT_AND_BACK", GlFace{GL_FRONT_AND_BACK}}};
}

template <>
Names<cocos2d::BillBoard::Mode> namesOf() {
    using Mode = cocos2d::BillBoard::Mode;
    return {{"VIEW_POINT_ORIENTED", Mode::VIEW_POINT_ORIENTED}, {"VIEW_PLANE_ORIENTED", Mode::VIEW_PLANE_ORIENTED}};
}

template <>
Names<cocos2d::LightFlag> namesOf() {
    Names<cocos2d::LightFlag> names;
    for (const char* name : {"LIGHT0", "LIGHT1", "LIGHT2", "LIGHT3", "LIGHT4", "LIGHT5", "LIGHT6", "LIGHT7", "LIGHT8",
                             "LIGHT9", "LIGHT10", "LIGHT11", "LIGHT12", "LIGHT13", "LIGHT14", "LIGHT15"})
        names.emplace_back(name, static_cast<cocos2d::LightFlag>(1 << names.size()));
    return names;
}

namespace {

void addSprite3D(ClassTable& nodes) {
    using cocos2d::Sprite3D;
    nodes.add<Sprite3D, cocos2d::Node>("Sprite3D")
        .create([](const AssetName& file) { return Sprite3D::create(file); }, Argument<AssetName>("file"))
        .property<std::string>("file", &Sprite3D::getModelPath)
        .key<cocos2d::Texture2D*>("texture", &Sprite3D::setTexture)
        .shown<std::string>(
            [](Sprite3D& sprite) { return textureName(sprite.getMesh() ? sprite.getMesh()->getTexture() : nullptr); },
            "")
        .key<cocos2d::BlendFunc>("blendFunc", &Sprite3D::setBlendFunc, &Sprite3D::getBlendFunc,
                                 cocos2d::BlendFunc::ALPHA_NON_PREMULTIPLIED)
        .key<GlFace>(
            "cullFace", [](Sprite3D& sprite, GlFace face) { sprite.setCullFace(static_cast<GLenum>(face)); },
            [](Sprite3D& sprite) { return GlFace{sprite.getCullFace()}; }, GlFace{GL_BACK})
        .key<bool>("cullFaceEnabled", &Sprite3D::setCullFaceEnabled, &Sprite3D::isCullFaceEnabled, true)
        .key<bool>("forceDepthWrite", &Sprite3D::setForceDepthWrite, &Sprite3D::isForceDepthWrite)
        .key<bool>("force2DQueue", &Sprite3D::setForce2DQueue)
        .key<unsigned>("lightMask", &Sprite3D::setLightMask, &Sprite3D::getLightMask, ~0U);
}

void addBillBoard(ClassTable& nodes) {
    using cocos2d::BillBoard;
    const auto create = [](std::optional<cocos2d::Texture2D*> file) {
        return file ? BillBoard::createWithTexture(*file) : BillBoard::create();
    };
    nodes.add<BillBoard, cocos2d::Sprite>("BillBoard")
        .create(create, Argument<std::optional<cocos2d::Texture2D*>>("file"))
        .key<BillBoard::Mode>("mode", &BillBoard::setMode, &BillBoard::getMode);
}

/// A light's colour and position are its node's, and its direction shows in traces as the node's rotation.
void addLights(ClassTable& nodes) {
    using cocos2d::AmbientLight, cocos2d::BaseLight, cocos2d::DirectionLight, cocos2d::PointLight, cocos2d::SpotLight,
        cocos2d::Vec3;
    constexpr cocos2d::Color3B kWhite{255, 255, 255};
    constexpr Vec3 kAhead{0, 0, -1};
    nodes.add<BaseLight, cocos2d::Node>("BaseLight")
        .key<float>("intensity", &BaseLight::setIntensity, &BaseLight::getIntensity, 1)
        .key<cocos2d::LightFlag>("lightFlag", &BaseLight::setLightFlag, &BaseLight::getLightFlag,
                                 cocos2d::LightFlag::LIGHT0)
        .key<bool>("enabled", &BaseLight::setEnabled, &BaseLight::isEnabled, true);
    nodes.add<AmbientLight, BaseLight>("AmbientLight").create([=] { return AmbientLight::create(kWhite); });
    nodes.add<DirectionLight, BaseLight>("DirectionLight")
        .create([=] { return DirectionLight::create(kAhead, kWhite); })
        .key<Vec3>("direction", &DirectionLight::setDirection);
    nodes.add<PointLight, BaseLight>("PointLight")
        .create([=](float range) { return PointLight::create({}, kWhite, range); }, Argument<float>("range"))
        .property<float>("range", &PointLight::getRange);
    nodes.add<SpotLight, BaseLight>("SpotLight")
        .create([=](float inner, float outer,
                    float range) { return SpotLight::create(kAhead, {}, kWhite, inner, outer, range); },
                Argument<float>("innerAngle", 0), Argument<float>("outerAngle"), Argument<float>("range"))
        .key<Vec3>("direction", &SpotLight::setDirection)
        .property<float>("innerAngle", &SpotLight::getInnerAngle)
        .property<float>("outerAngle", &SpotLight::getOuterAngle)
        .property<float>("range", &SpotLight::getRange);
}

}  // namespace

void addModelClasses(ClassTable& nodes) {
    addSprite3D(nodes);
    addBillBoard(nodes);
    addLights(nodes);
}

}  // namespace dailies::app
