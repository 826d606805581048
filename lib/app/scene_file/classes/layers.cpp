// Layers in scene files.
#include "dailies/app/scene_file/internal/classes.h"
#include "dailies/nodes/layers/layer_color.h"

namespace dailies::app {

using namespace cocos2d;

void addLayerClasses(ClassTable& nodes) {
    addFullViewDefaults(nodes.add<Layer, Node>("Layer").create([] { return Layer::create(); }));

    // Opaque, unlike the engine's empty `create`, so that a colour alone shows.
    nodes.add<LayerColor, Layer>("LayerColor")
        .create([] { return LayerColor::create(Color4B::WHITE); })
        .key<BlendFunc>("blendFunc", &LayerColor::setBlendFunc, &LayerColor::getBlendFunc,
                        BlendFunc::ALPHA_NON_PREMULTIPLIED);

    using Linear = LayerGradient;
    nodes.add<Linear, LayerColor>("LayerGradient")
        .create([](const Color4B& start, const Color4B& end) { return Linear::create(start, end); },
                Argument<Color4B>("startColor", Color4B::BLACK), Argument<Color4B>("endColor", Color4B::BLACK))
        .key<Color4B>("startColor", [](Linear& layer, const Color4B& color) { layer.setStartColor(Color3B(color)); })
        .key<Color4B>("endColor", [](Linear& layer, const Color4B& color) { layer.setEndColor(Color3B(color)); })
        .shown<Color3B>(&Linear::getEndColor, Color3B::BLACK)
        .key<GLubyte>("startOpacity", &Linear::setStartOpacity, &Linear::getStartOpacity, 255)
        .key<GLubyte>("endOpacity", &Linear::setEndOpacity, &Linear::getEndOpacity, 255)
        .key<Vec2>("vector", &Linear::setVector, &Linear::getVector, {0, -1})
        .key<bool>("compressedInterpolation", &Linear::setCompressedInterpolation, &Linear::isCompressedInterpolation,
                   true);

    using Radial = LayerRadialGradient;
    nodes.add<Radial, LayerColor>("LayerRadialGradient")
        .create([] { return Radial::create(); })
        .key<Color4B>("startColor", &Radial::setStartColor, &Radial::getStartColor, Color4B::BLACK)
        .key<Color4B>("endColor", &Radial::setEndColor, &Radial::getEndColor, Color4B::BLACK)
        .key<GLubyte>("startOpacity", &Radial::setStartOpacity)
        .key<GLubyte>("endOpacity", &Radial::setEndOpacity)
        .key<float>("radius", &Radial::setRadius, &Radial::getRadius)
        .key<Vec2>("center", &Radial::setCenter, &Radial::getCenter)
        .key<float>("expand", &Radial::setExpand, &Radial::getExpand);
}

}  // namespace dailies::app
