// Sprites and their relatives in scene files.
#include <array>

#include "dailies/app/scene_file/internal/classes.h"
#include "dailies/base/shared/text.h"
#include "dailies/nodes/composition/motion_streak.h"
#include "dailies/nodes/composition/progress_timer.h"
#include "dailies/nodes/composition/render_texture.h"
#include "dailies/nodes/sprites/auto_polygon.h"
#include "dailies/nodes/sprites/sprite.h"
#include "dailies/nodes/sprites/sprite_batch_node.h"
#include "dailies/nodes/sprites/sprite_frame_cache.h"
#include "dailies/scene/camera.h"

namespace dailies::app {

using namespace cocos2d;

namespace {

enum class GlFilter : GLenum {};
enum class GlWrap : GLenum {};

}  // namespace

template <>
Names<GlFilter> namesOf() {
    return {{"LINEAR", GlFilter{GL_LINEAR}},
            {"NEAREST", GlFilter{GL_NEAREST}},
            {"NEAREST_MIPMAP_NEAREST", GlFilter{GL_NEAREST_MIPMAP_NEAREST}},
            {"LINEAR_MIPMAP_NEAREST", GlFilter{GL_LINEAR_MIPMAP_NEAREST}},
            {"NEAREST_MIPMAP_LINEAR", GlFilter{GL_NEAREST_MIPMAP_LINEAR}},
            {"LINEAR_MIPMAP_LINEAR", GlFilter{GL_LINEAR_MIPMAP_LINEAR}}};
}

template <>
Names<GlWrap> namesOf() {
    return {{"CLAMP_TO_EDGE", GlWrap{GL_CLAMP_TO_EDGE}},
            {"REPEAT", GlWrap{GL_REPEAT}},
            {"MIRRORED_REPEAT", GlWrap{GL_MIRRORED_REPEAT}}};
}

template <>
Names<ProgressTimer::Type> namesOf() {
    return {{"RADIAL", ProgressTimer::Type::RADIAL}, {"BAR", ProgressTimer::Type::BAR}};
}

namespace {

/// As in the engine, these belong to the texture, and so to every sprite that shares it.
void setTexParameters(Sprite& sprite, const Field& object) {
    object.allowOnly(std::array<std::string_view, 4>{"minFilter", "magFilter", "wrapS", "wrapT"}, "texParameters");
    const auto filter = [&](std::string_view key) {
        return static_cast<GLenum>(Argument<GlFilter>(key, GlFilter{GL_LINEAR}).readFrom(object));
    };
    const auto wrap = [&](std::string_view key) {
        return static_cast<GLenum>(Argument<GlWrap>(key, GlWrap{GL_CLAMP_TO_EDGE}).readFrom(object));
    };
    const Texture2D::TexParams parameters{filter("minFilter"), filter("magFilter"), wrap("wrapS"), wrap("wrapT")};
    if (parameters.minFilter != GL_LINEAR && parameters.minFilter != GL_NEAREST) sprite.getTexture()->generateMipmap();
    sprite.getTexture()->setTexParameters(parameters);
}

void showTexture(Sprite& sprite, Texture2D* texture) {
    sprite.setTexture(texture);
    sprite.setTextureRect({Vec2::ZERO, texture->getContentSize()});
}

/// Shows what the named camera or RenderTexture draws into. That has its bottom row first, so the sprite is flipped.
void showTargetOf(Sprite& sprite, const Field& name) {
    Loader& loader = service<Loader>();
    loader.targeting(&sprite, [&] {
        Node* source = &loader.findNode(name);
        auto* camera = dynamic_cast<Camera*>(source);
        if (camera != nullptr && camera->getFrameBufferObject() != nullptr) {
            showTexture(sprite, camera->getFrameBufferObject()->getRenderTarget()->getTexture());
        } else if (auto* target = dynamic_cast<RenderTexture*>(source)) {
            showTexture(sprite, target->getSprite()->getTexture());
        } else {
            name.expected("the name of a RenderTexture, or of a camera with a frameBufferObject");
        }
    });
    sprite.setFlippedY(true);
}

/// Cuts away what is transparent around the sprite's picture.
void setAutoPolygon(Sprite& sprite, const Field& object) {
    object.allowOnly(std::array<std::string_view, 2>{"epsilon", "threshold"}, "autoPolygon");
    const std::string file = sprite.getTexture()->getPath();
    if (file.empty() || sprite.isTextureRectRotated())
        object.fail("this needs a picture that lies upright in an image file");
    sprite.setPolygonInfo(AutoPolygon::generatePolygon(file, sprite.getTextureRect(),
                                                       Argument<float>("epsilon", 2).readFrom(object),
                                                       Argument<float>("threshold", 0.05f).readFrom(object)));
}

std::string autoPolygonText(Sprite& sprite) {
    const PolygonInfo& polygon = sprite.getPolygonInfo();
    return polygon.getFilename().empty() ? "none" : counted(polygon.getTrianglesCount(), "triangle");
}

std::string textureRectText(Sprite& sprite) {
    const Rect& rect = sprite.getTextureRect();
    const bool isWhole =
        sprite.getTexture() != nullptr && rect.equals({Vec2::ZERO, sprite.getTexture()->getContentSize()});
    return isWhole ? "whole" : Codec<Rect>::text(rect);
}

std::string spriteSizeText(Sprite& sprite) {
    const Size& size = sprite.getContentSize();
    return size.equals(sprite.getTextureRect().size) ? "natural" : Codec<Size>::text(size);
}

/// A new texture brings its own blending, which is no change of its own.
std::string spriteBlendText(Sprite& sprite) {
    const bool premultiplied = sprite.getTexture() != nullptr && sprite.getTexture()->hasPremultipliedAlpha();
    const BlendFunc& natural = premultiplied ? BlendFunc::ALPHA_PREMULTIPLIED : BlendFunc::ALPHA_NON_PREMULTIPLIED;
    return sprite.getBlendFunc() == natural ? "natural" : Codec<BlendFunc>::text(sprite.getBlendFunc());
}

void addSprite(ClassTable& nodes) {
    const auto create = [](std::optional<Texture2D*> file) {
        return file ? Sprite::createWithTexture(*file) : Sprite::create();
    };
    const auto showFrame = [](Sprite& sprite, const std::string& name) {
        sprite.setSpriteFrame(&SpriteFrameCache::getInstance()->frame(name));
    };
    addCentredAnchor(nodes.add<Sprite, Node>("Sprite").create(create, Argument<std::optional<Texture2D*>>("file")))
        .key<Texture2D*>("texture", showTexture)
        .shown<std::string>([](Sprite& sprite) { return textureName(sprite.getTexture()); }, "")
        .key<std::string>("spriteFrame", showFrame)
        .key<Verbatim<std::string>>("textureOf", showTargetOf)
        .waitingForTree()
        .key<Field>("texParameters", setTexParameters)
        .key<Rect>("textureRect", &Sprite::setTextureRect)
        .shown<std::string>(textureRectText, "whole")
        .key<Field>("autoPolygon", setAutoPolygon)
        .shown<std::string>(autoPolygonText, "none")
        .key<Rect>("centerRect", &Sprite::setCenterRect)
        .key<Rect>("centerRectNormalized", &Sprite::setCenterRectNormalized, &Sprite::getCenterRectNormalized,
                   {0, 0, 1, 1})
        .key<bool>("stretchEnabled", &Sprite::setStretchEnabled, &Sprite::isStretchEnabled, true)
        .key<bool>("flippedX", &Sprite::setFlippedX, &Sprite::isFlippedX)
        .key<bool>("flippedY", &Sprite::setFlippedY, &Sprite::isFlippedY)
        .key<BlendFunc>("blendFunc", &Sprite::setBlendFunc)
        .shown<std::string>(spriteBlendText, "natural")
        .key<bool>("opacityModifyRGB", &Sprite::setOpacityModifyRGB)
        .key<Size>("contentSize", &Sprite::setContentSize)
        .shown<std::string>(spriteSizeText, "natural");
}

void addProgressTimer(ClassTable& nodes) {
    using Timer = ProgressTimer;
    addCentredAnchor(nodes.add<Timer, Node>("ProgressTimer").create(&Timer::create, Argument<Sprite*>("sprite")))
        .property<std::string>("texture",
                               [](Timer& timer) {
                                   return timer.getSprite() != nullptr ? textureName(timer.getSprite()->getTexture())
                                                                       : "";
                               })
        .key<Timer::Type>("progressType", &Timer::setType, &Timer::getType, Timer::Type::RADIAL)
        .key<Vec2>("midpoint", &Timer::setMidpoint, &Timer::getMidpoint, {0.5f, 0.5f})
        .key<Vec2>("barChangeRate", &Timer::setBarChangeRate, &Timer::getBarChangeRate, {1, 1})
        .key<bool>("reverseDirection", &Timer::setReverseDirection, &Timer::isReverseDirection)
        .key<float>("percentage", &Timer::setPercentage, &Timer::getPercentage);
}

}  // namespace

void addSpriteClasses(ClassTable& nodes) {
    addSprite(nodes);
    addProgressTimer(nodes);

    nodes.add<SpriteBatchNode, Node>("SpriteBatchNode")
        .create([](Texture2D* file) { return SpriteBatchNode::createWithTexture(file); }, Argument<Texture2D*>("file"))
        .property<std::string>("texture", [](SpriteBatchNode& batch) { return textureName(batch.getTexture()); })
        .key<BlendFunc>("blendFunc", &SpriteBatchNode::setBlendFunc, &SpriteBatchNode::getBlendFunc,
                        BlendFunc::ALPHA_PREMULTIPLIED);

    // A streak stays at the origin: its position is that of its pen.
    const auto createStreak = [](float fade, float minSeg, float stroke, Texture2D* file) {
        return MotionStreak::create(fade, minSeg, stroke, Color3B::WHITE, file);
    };
    nodes.add<MotionStreak, Node>("MotionStreak")
        .create(createStreak, Argument<float>("fade", 0.5f), Argument<float>("minSeg", -1),
                Argument<float>("stroke", 8), Argument<Texture2D*>("file"))
        .key<bool>("fastMode", &MotionStreak::setFastMode)
        .key<BlendFunc>("blendFunc", &MotionStreak::setBlendFunc, &MotionStreak::getBlendFunc,
                        BlendFunc::ALPHA_NON_PREMULTIPLIED);
}

}  // namespace dailies::app
