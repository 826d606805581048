// Puts the class tables together, and reads the values that several of their parts take.
#include <fmt/core.h>

#include "dailies/actions/spline.h"
#include "dailies/app/scene_file/internal/classes.h"
#include "dailies/app/world/shared/world_classes.h"
#include "dailies/render/texture/texture_cache.h"
#include "dailies/scene/director.h"

namespace dailies::app {
namespace {

ClassTable assemble(std::string_view family, std::initializer_list<void (*)(ClassTable&)> parts) {
    ClassTable table(family);
    for (const auto addPart : parts) addPart(table);
    return table;
}

}  // namespace

const ClassTable& nodeClasses() {
    static const ClassTable table = assemble("node", {
                                                         addCoreClasses,
                                                         addLayerClasses,
                                                         addSpriteClasses,
                                                         addCompositionClasses,
                                                         addParticleClasses,
                                                         addMapClasses,
                                                         addModelClasses,
                                                         addTextClasses,
                                                         addWidgetClasses,
                                                         addExtensionClasses,
                                                         addStudioClasses,
                                                         addWorldClasses,
                                                     });
    return table;
}

const ClassTable& actionClasses() {
    static const ClassTable table =
        assemble("action", {addNodeActions, addGridActions, addModelActions, addStudioActions});
    return table;
}

const ClassTable& transitionClasses() {
    static const ClassTable table = assemble("transition", {addTransitions});
    return table;
}

const ClassTable& shapeClasses() {
    static const ClassTable table = assemble("shape", {addShapes});
    return table;
}

Scale Codec<Scale>::read(const Field& field) {
    if (field.isNumber()) return {field.number(), field.number()};
    if (!field.isArray()) field.expected("a number or [x, y]");
    const auto both = app::read<cocos2d::Vec2>(field);
    return {both.x, both.y, false};
}

std::string Codec<Scale>::text(const Scale& scale) {
    return scale.x == scale.y ? Codec<float>::text(scale.x) : Codec<cocos2d::Vec2>::text({scale.x, scale.y});
}

std::string Codec<Scale>::schema() {
    return fmt::format(R"({{"anyOf": [{}, {}]}})", Codec<float>::schema(), Codec<cocos2d::Vec2>::schema());
}

Seconds Codec<Seconds>::read(const Field& field) {
    if (field.number() < 0) field.expected("0 or more seconds");
    return {field.number()};
}

cocos2d::PointArray* Codec<cocos2d::PointArray*>::read(const Field& field) {
    auto points = app::read<std::vector<cocos2d::Vec2>>(field);
    if (points.size() < 2) field.expected("a list of at least two points");
    auto* array = cocos2d::PointArray::create(0);
    array->setControlPoints(std::move(points));
    return array;
}

cocos2d::Texture2D* Codec<cocos2d::Texture2D*>::read(const Field& field) {
    cocos2d::Texture2D* texture = nullptr;
    loadingFor(field, [&] { texture = &cocos2d::TextureCache::getInstance()->load(app::read<AssetName>(field)); });
    return texture;
}

std::string sizeAgainstView(cocos2d::Node& node) {
    const cocos2d::Size& size = node.getContentSize();
    return size.equals(cocos2d::Director::getInstance()->getWinSize()) ? "view" : Codec<cocos2d::Size>::text(size);
}

std::string textureName(const cocos2d::Texture2D* texture) { return texture != nullptr ? texture->displayName() : ""; }

}  // namespace dailies::app
