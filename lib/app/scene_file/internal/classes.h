// The parts of the class tables, each from its own file in classes/.
#pragma once

#include "dailies/app/scene_file/shared/loader.h"
#include "dailies/base/context.h"
#include "dailies/render/texture/texture_2d.h"

namespace cocos2d {
class PointArray;
}

namespace dailies::app {

void addCoreClasses(ClassTable& nodes);
void addLayerClasses(ClassTable& nodes);
void addSpriteClasses(ClassTable& nodes);
void addCompositionClasses(ClassTable& nodes);
void addParticleClasses(ClassTable& nodes);
void addMapClasses(ClassTable& nodes);
void addModelClasses(ClassTable& nodes);
void addTextClasses(ClassTable& nodes);
void addWidgetClasses(ClassTable& nodes);
void addExtensionClasses(ClassTable& nodes);
void addStudioClasses(ClassTable& nodes);
/// The components that Cocos Studio gives to any node.
void addStudioKeys(ClassBuilder<cocos2d::Node>& node);

void addNodeActions(ClassTable& actions);
void addGridActions(ClassTable& actions);
void addStudioActions(ClassTable& actions);
void addModelActions(ClassTable& actions);
void addTransitions(ClassTable& transitions);
void addShapes(ClassTable& shapes);

/// One number for all axes, or two for x and y.
struct Scale {
    float x = 1, y = 1;
    bool uniform = true;

    bool equals(const Scale& other) const { return x == other.x && y == other.y; }
};

template <>
struct Codec<Scale> {
    static Scale read(const Field& field);
    static std::string text(const Scale& scale);
    static std::string schema();
};

/// A length of time, which is never negative.
struct Seconds {
    float value = 0;
    operator float() const { return value; }
};
template <>
struct Codec<Seconds> {
    static Seconds read(const Field& field);
    static std::string schema() { return R"({"type": "number", "minimum": 0})"; }
};

/// A list of at least two points.
template <>
struct Codec<cocos2d::PointArray*> {
    static cocos2d::PointArray* read(const Field& field);
    static std::string schema() { return Codec<std::vector<cocos2d::Vec2>>::schema(); }
};

/// The name of an image file.
template <>
struct Codec<cocos2d::Texture2D*> {
    static cocos2d::Texture2D* read(const Field& field);
    static std::string schema() { return Codec<AssetName>::schema(); }
};

/// Adds an action whose `create` takes just these arguments.
template <class A, class... T>
void addAction(ClassTable& actions, std::string_view name, Argument<T>... arguments) {
    actions.add<A, cocos2d::Action>(name).create([](const T&... values) { return A::create(values...); }, arguments...);
}

/// Wraps the `make` of an action that can run only on a `Target`.
template <class Target, class Make>
auto onlyFor(std::string_view targetName, Make make) {
    return [=](const auto&... values) {
        service<Loader>().target<Target>(targetName);
        return make(values...);
    };
}

/// For a class that is anchored at its middle.
template <class C>
ClassBuilder<C>& addCentredAnchor(ClassBuilder<C>& builder) {
    return builder.template key<cocos2d::Vec2>("anchorPoint", &C::setAnchorPoint, &C::getAnchorPoint, {0.5f, 0.5f});
}

/// "view" if the node is as large as the view, and otherwise its size.
std::string sizeAgainstView(cocos2d::Node& node);

/// For scenes and layers, which fill the view and are placed by their corner.
template <class C>
void addFullViewDefaults(ClassBuilder<C>& builder) {
    addCentredAnchor(builder)
        .template key<bool>("ignoreAnchorPointForPosition", &C::setIgnoreAnchorPointForPosition,
                            &C::isIgnoreAnchorPointForPosition, true)
        .template key<cocos2d::Size>("contentSize", &C::setContentSize)
        .template shown<std::string>(sizeAgainstView, "view");
}

/// What traces call a texture; empty for none.
std::string textureName(const cocos2d::Texture2D* texture);

}  // namespace dailies::app
