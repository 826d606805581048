#include "dailies/golden/trace/internal/node_reader.h"

#include "dailies/app/scene_file.h"
#include "dailies/base/context.h"
#include "dailies/formats/image/premultiplied_files.h"
#include "dailies/golden/trace/names.h"
#include "dailies/nodes/composition/clipping_node.h"
#include "dailies/nodes/models/billboard.h"
#include "dailies/nodes/models/mesh.h"
#include "dailies/nodes/models/sprite_3d.h"
#include "dailies/nodes/sprites/sprite.h"
#include "dailies/render/conversions.h"
#include "dailies/render/texture/protocols.h"
#include "dailies/scene/camera.h"
#include "dailies/scene/director.h"
#include "dailies/scene/gl_view.h"
#include "dailies/scene/scene.h"
#include "dailies/ui/layout/layout.h"

namespace dailies::golden {
namespace {

formats::Bounds ownBoundsOf(const cocos2d::Node& node) {
    const auto* model = dynamic_cast<const cocos2d::Sprite3D*>(&node);
    if (model == nullptr) return {{0, 0, 0}, {node.getContentSize().width, node.getContentSize().height, 0}};
    formats::Bounds bounds;
    for (const cocos2d::Mesh* mesh : model->getMeshes())
        for (const cocos2d::Vec3& corner : {mesh->getAABB()._min, mesh->getAABB()._max})
            bounds.include(raster::Float3{corner.x, corner.y, corner.z});
    return bounds;
}

Clip clipTo(const cocos2d::Rect& inWorld, bool usesScissor) {
    const cocos2d::GLView& view = *cocos2d::Director::getInstance()->getOpenGLView();
    raster::PixelRect pixels = truncated(view.toPixels(inWorld));
    pixels.y = static_cast<int>(view.getFrameSize().height) - pixels.y - pixels.height;
    return {.usesScissor = usesScissor, .scissor = pixels};
}

void readClip(cocos2d::Node& node, Draft& draft) {
    if (const auto* clip = dynamic_cast<cocos2d::ClippingNode*>(&node);
        clip != nullptr && clip->getStencil() != nullptr) {
        draft.facts.clip = Clip{.inverted = clip->isInverted()};
        draft.stencil = clip->getStencil()->getNodeId();
    } else if (const auto* rectangle = dynamic_cast<cocos2d::ClippingRectangleNode*>(&node)) {
        if (rectangle->isClippingEnabled()) draft.facts.clip = clipTo(rectangle->regionInWorld(), true);
    } else if (const auto* layout = dynamic_cast<cocos2d::ui::Layout*>(&node)) {
        if (!layout->isClippingEnabled()) return;
        draft.facts.clip = clipTo(RectApplyTransform({{}, layout->getContentSize()}, node.getNodeToWorldTransform()),
                                  layout->getClippingType() == cocos2d::ui::Layout::ClippingType::SCISSOR);
    }
}

void readImage(const cocos2d::Node& node, NodeFacts& facts) {
    const auto* sprite = dynamic_cast<const cocos2d::Sprite*>(&node);
    const cocos2d::Texture2D* texture = sprite != nullptr ? sprite->getTexture() : nullptr;
    if (texture == nullptr || texture->getPath().empty()) return;
    facts.image = service<formats::PremultipliedFiles>().contains(texture->getPath())
                      ? NodeFacts::Image::PremultipliedFile
                      : NodeFacts::Image::File;
    facts.premultipliedOnLoad = texture->hasPremultipliedAlpha();
}

}  // namespace

void readNode(cocos2d::Node& node, Draft& draft) {
    const app::NodeDescription description = app::describe(node);
    draft.type = description.type;
    draft.addProperties(description);

    NodeFacts& facts = draft.facts;
    facts.mask = node.getCameraMask();
    facts.globalZ = node.getGlobalZOrder();
    facts.transparent = node.getDisplayedOpacity() == 0;
    if (const auto* camera = dynamic_cast<cocos2d::Camera*>(&node)) {
        facts.role = NodeFacts::Role::Camera;
        facts.mask = static_cast<uint32_t>(camera->getCameraFlag());
    } else if (dynamic_cast<cocos2d::BlendProtocol*>(&node) != nullptr) {
        facts.role = NodeFacts::Role::Drawable;
        facts.bounds = ownBoundsOf(node);
        readImage(node, facts);
    } else if (const auto* scene = dynamic_cast<cocos2d::Scene*>(&node)) {
        facts.isTransition = scene->isTransition();
    } else {
        readClip(node, draft);
    }
}

bool turnsItself(const cocos2d::Node& node) { return dynamic_cast<const cocos2d::BillBoard*>(&node) != nullptr; }

}  // namespace dailies::golden
