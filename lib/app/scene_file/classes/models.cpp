// Sprite3D, its clips, billboards, lights, skies and 3D streaks in scene files.
#include <array>
#include <limits>

#include "dailies/app/scene_file/internal/classes.h"
#include "dailies/app/scene_file/internal/programs.h"
#include "dailies/base/shared/text.h"
#include "dailies/nodes/models/animate_3d.h"
#include "dailies/nodes/models/billboard.h"
#include "dailies/nodes/models/light.h"
#include "dailies/nodes/models/motion_streak_3d.h"
#include "dailies/nodes/models/skybox.h"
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
Names<cocos2d::Animate3DQuality> namesOf() {
    using enum cocos2d::Animate3DQuality;
    return {{"NONE", QUALITY_NONE}, {"LOW", QUALITY_LOW}, {"HIGH", QUALITY_HIGH}};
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

void setMaterial(cocos2d::Sprite3D& sprite, const Verbatim<AssetName>& file) {
    loadingFor(file, [&] { sprite.setMaterial(cocos2d::Material::createWithFilename(read<AssetName>(file))); });
}

void setTechnique(cocos2d::Sprite3D& sprite, const Verbatim<std::string>& name) {
    for (const cocos2d::Mesh* mesh : sprite.getMeshes()) {
        cocos2d::Material& material = *mesh->getMaterial();
        std::vector<std::string> names;
        for (const cocos2d::Technique* technique : material.getTechniques()) names.push_back(technique->getName());
        if (material.getTechniqueByName(name.text()) == nullptr)
            name.fail("the material has no technique " + quote(name.text()) + didYouMean(name.text(), names));
        material.setTechnique(name.text());
    }
}

/// That of a material that the game has set, with its technique.
std::string materialText(cocos2d::Sprite3D& sprite) {
    const cocos2d::Material* material =
        sprite.getMesh() && sprite.getMesh()->hasOwnMaterial() ? sprite.getMaterial(0) : nullptr;
    if (material == nullptr || material->getName().empty() || material->getTechnique() == nullptr) return "";
    return material->getName() + '/' + material->getTechnique()->getName();
}

void setNormalMap(cocos2d::Sprite3D& sprite, cocos2d::Texture2D* texture) {
    for (cocos2d::Mesh* mesh : sprite.getMeshes()) mesh->setTexture(texture, cocos2d::NTextureData::Usage::Normal);
}

void attachToBones(cocos2d::Sprite3D& sprite, const Field& attachments) {
    for (const Field& attachment : attachments.elements()) {
        attachment.allowOnly(std::array<std::string_view, 2>{"bone", "children"}, "an attachment");
        const Field bone = attachment.at("bone");
        cocos2d::AttachNode* node = sprite.getAttachNode(bone.text());
        if (node == nullptr) {
            const cocos2d::Skeleton3D& skeleton = *sprite.getSkeleton();
            std::vector<std::string_view> names;
            for (unsigned i = 0; i < skeleton.getBoneCount(); ++i)
                names.emplace_back(skeleton.getBoneByIndex(i)->getName());
            bone.fail("the model has no bone " + quote(bone.text()) + didYouMean(bone.text(), names));
        }
        service<Loader>().addChildren(*node, attachment.at("children"));
    }
}

void addSprite3D(ClassTable& nodes) {
    using cocos2d::Sprite3D;
    nodes.add<Sprite3D, cocos2d::Node>("Sprite3D")
        .create([](const AssetName& file) { return Sprite3D::create(file); }, Argument<AssetName>("file"))
        .property<std::string>("file", &Sprite3D::getModelPath)
        .key<cocos2d::Texture2D*>("texture", &Sprite3D::setTexture)
        .shown<std::string>(
            [](Sprite3D& sprite) { return textureName(sprite.getMesh() ? sprite.getMesh()->getTexture() : nullptr); },
            "")
        .key<cocos2d::Texture2D*>("normalMap", setNormalMap)
        .key<Verbatim<AssetName>>("material", setMaterial)
        .shown<std::string>(materialText, "")
        .key<Verbatim<std::string>>("technique", setTechnique)
        .key<Field>("attachments", attachToBones)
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

void addSkybox(ClassTable& nodes) {
    using cocos2d::Skybox;
    const auto create = [](cocos2d::TextureCube* faces) {
        Skybox* sky = Skybox::create();
        sky->setTexture(faces);
        sky->catchUp();
        return sky;
    };
    nodes.add<Skybox, cocos2d::Node>("Skybox")
        .create(create, Argument<cocos2d::TextureCube*>("faces"))
        .property<std::string>("faces", [](Skybox& sky) { return textureName(sky.getTexture()); });
}

void addStreak3D(ClassTable& nodes) {
    using cocos2d::MotionStreak3D;
    const auto create = [](float fade, float minSeg, float stroke, cocos2d::Texture2D* file) {
        return MotionStreak3D::create(fade, minSeg, stroke, cocos2d::Color3B::WHITE, file);
    };
    nodes.add<MotionStreak3D, cocos2d::MotionStreak>("MotionStreak3D")
        .create(create, Argument<float>("fade", 0.5f), Argument<float>("minSeg", -1), Argument<float>("stroke", 8),
                Argument<cocos2d::Texture2D*>("file"))
        .key<cocos2d::Vec3>("sweepAxis", &MotionStreak3D::setSweepAxis, &MotionStreak3D::getSweepAxis, {0, 1, 0});
}

/// Without a file, the clip is one of the target's own model.
cocos2d::Animate3D* createAnimate3D(const std::optional<AssetName>& file, const std::string& name, Seconds from,
                                    Seconds duration, float speed, cocos2d::Animate3DQuality quality) {
    if (speed == 0) throw InputError({}, "a clip's speed cannot be 0");
    const auto* sprite =
        file ? nullptr : service<Loader>().target<cocos2d::Sprite3D>(R"(Sprite3D, unless it has a "file")");
    if (!file && sprite == nullptr) return cocos2d::Animate3D::create(autoreleasedIf(true, new cocos2d::Animation3D()));
    auto* action = cocos2d::Animate3D::create(
        cocos2d::Animation3D::create(file ? file->name : sprite->getModelPath(), name), from, duration);
    if (action == nullptr) return nullptr;
    action->setSpeed(speed);
    action->setLastingQuality(quality);
    return action;
}

}  // namespace

void addModelActions(ClassTable& actions) {
    actions.add<cocos2d::Animate3D, cocos2d::Action>("Animate3D")
        .create(createAnimate3D, Argument<std::optional<AssetName>>("file"), Argument<std::string>("animation", ""),
                Argument<Seconds>("from", {0}), Argument<Seconds>("duration", {std::numeric_limits<float>::max()}),
                Argument<float>("speed", 1),
                Argument<cocos2d::Animate3DQuality>("quality", cocos2d::Animate3DQuality::QUALITY_LOW));
}

void addModelClasses(ClassTable& nodes) {
    addSkybox(nodes);
    addStreak3D(nodes);
    addSprite3D(nodes);
    addBillBoard(nodes);
    addLights(nodes);
}

}  // namespace dailies::app
