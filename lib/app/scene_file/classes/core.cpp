// Node, Scene and Camera in scene files.
#include <array>

#include "dailies/app/scene_file/internal/classes.h"
#include "dailies/app/scene_file/internal/programs.h"
#include "dailies/render/shared/origins.h"
#include "dailies/render/texture/texture_cube.h"
#include "dailies/scene/camera.h"
#include "dailies/scene/director.h"
#include "dailies/scene/transition/transition_scene.h"

namespace dailies::app {

using namespace cocos2d;

template <>
Names<CameraFlag> namesOf() {
    return {{"DEFAULT", CameraFlag::DEFAULT}, {"USER1", CameraFlag::USER1}, {"USER2", CameraFlag::USER2},
            {"USER3", CameraFlag::USER3},     {"USER4", CameraFlag::USER4}, {"USER5", CameraFlag::USER5},
            {"USER6", CameraFlag::USER6},     {"USER7", CameraFlag::USER7}, {"USER8", CameraFlag::USER8}};
}

namespace {

/// Camera flags: their bits as a number, one name, or a list of names.
struct CameraMask {
    unsigned short bits = 1;

    bool operator==(const CameraMask&) const = default;
};

}  // namespace

template <>
struct Codec<CameraMask> {
    static CameraMask read(const Field& field) {
        if (field.isNumber()) return {app::read<unsigned short>(field)};
        CameraMask mask{0};
        for (const Field& flag : field.isArray() ? field.elements() : std::vector{field})
            mask.bits |= static_cast<unsigned short>(app::read<CameraFlag>(flag));
        return mask;
    }
    static std::string text(CameraMask mask) { return std::to_string(mask.bits); }
    static std::string schema() { return R"({"type": ["integer", "string", "array"]})"; }
};

namespace {

void runActions(Node& node, const Field& actions) {
    Loader& loader = service<Loader>();
    loader.later(actions, [&node, &loader, actions] {
        loader.targeting(&node, [&] {
            const auto built = read<std::vector<Action*>>(actions);
            if (loader.isRehearsing()) return;
            const std::vector<Field> objects = actions.oneOrMore();
            for (size_t i = 0; i < built.size(); ++i) {
                const OriginScope scope(objects[i]);
                node.runAction(built[i]);
            }
        });
    });
}

/// Alpha, if it is given, is the opacity.
void setColorAndOpacity(Node& node, const Color4B& color) {
    node.setColor(Color3B(color));
    if (color.a != 255) node.setOpacity(color.a);
}

void addPlacementKeys(ClassBuilder<Node>& node) {
    const auto tilt = [](Node& n) {
        const Vec3 angles = n.getRotation3D();
        return angles.x == 0 && angles.y == 0 ? Vec3() : angles;
    };
    const auto setScale = [](Node& n, const Scale& s) { s.uniform ? n.setScale(s.x) : n.setScale(s.x, s.y); };
    node.key<Size>("contentSize", &Node::setContentSize, &Node::getContentSize)
        .key<Vec2>("anchorPoint", &Node::setAnchorPoint, &Node::getAnchorPoint)
        .key<bool>("ignoreAnchorPointForPosition", &Node::setIgnoreAnchorPointForPosition,
                   &Node::isIgnoreAnchorPointForPosition)
        .key<Vec2>("position", &Node::setPosition, [](Node& n) { return n.getPosition(); })
        .key<Vec3>("position3D", &Node::setPosition3D)
        .key<float>("positionX", &Node::setPositionX)
        .key<float>("positionY", &Node::setPositionY)
        .key<float>("positionZ", &Node::setPositionZ, &Node::getPositionZ)
        .key<Vec2>("positionNormalized", &Node::setPositionNormalized)
        .key<float>("rotation", &Node::setRotation, &Node::getRotationSkewX)
        .key<Vec3>("rotation3D", &Node::setRotation3D, tilt)
        .key<Quaternion>("rotationQuat", &Node::setRotationQuat)
        .key<float>("rotationSkewX", &Node::setRotationSkewX)
        .key<float>("rotationSkewY", &Node::setRotationSkewY,
                    [](Node& n) { return n.getRotationSkewY() == n.getRotationSkewX() ? 0 : n.getRotationSkewY(); })
        .key<Scale>("scale", setScale,
                    [](Node& n) {
                        return Scale{n.getScaleX(), n.getScaleY()};
                    })
        .key<float>("scaleX", &Node::setScaleX)
        .key<float>("scaleY", &Node::setScaleY)
        .key<float>(
            "scaleZ", &Node::setScaleZ, [](Node& n) { return n.getScaleZ() == n.getScaleX() ? 1 : n.getScaleZ(); }, 1)
        .key<float>("skewX", &Node::setSkewX, &Node::getSkewX)
        .key<float>("skewY", &Node::setSkewY, &Node::getSkewY);
}

void addNode(ClassTable& nodes) {
    ClassBuilder<Node> node = nodes.add<Node>("Node");
    node.create(&Node::create).key<std::string>("name", &Node::setName).key<int>("tag", &Node::setTag);
    addPlacementKeys(node);
    addStudioKeys(node);
    addProgramKeys(node);
    node.key<bool>("visible", &Node::setVisible, &Node::isVisible, true)
        .key<int>("localZOrder", &Node::setLocalZOrder, &Node::getLocalZOrder)
        .key<float>("globalZOrder", &Node::setGlobalZOrder, &Node::getGlobalZOrder)
        .key<CameraMask>(
            "cameraMask", [](Node& n, CameraMask mask) { n.setCameraMask(mask.bits); },
            [](Node& n) { return CameraMask{n.getCameraMask()}; })
        .key<Color4B>("color", setColorAndOpacity)
        .shown<Color3B>(&Node::getColor, Color3B::WHITE)
        .key<GLubyte>("opacity", &Node::setOpacity, &Node::getOpacity, 255)
        .key<bool>("cascadeColorEnabled", &Node::setCascadeColorEnabled, &Node::isCascadeColorEnabled)
        .key<bool>("cascadeOpacityEnabled", &Node::setCascadeOpacityEnabled, &Node::isCascadeOpacityEnabled)
        .key<Verbatim<std::string>>("include",
                                    [](Node& n, const auto& name) { service<Loader>().addIncluded(n, name); })
        .key<Verbatim<std::vector<Node*>>>("children",
                                           [](Node& n, const auto& list) { service<Loader>().addChildren(n, list); })
        .key<Verbatim<std::vector<Action*>>>("actions", runActions);
}

Camera* createCamera(std::optional<float> fieldOfView, std::optional<float> aspectRatio, std::optional<Size> zoom,
                     std::optional<float> nearPlane, std::optional<float> farPlane) {
    if (!fieldOfView && !aspectRatio && !zoom && !nearPlane && !farPlane) return Camera::create();
    if (zoom && (fieldOfView || aspectRatio))
        throw InputError({}, R"(a camera is orthographic, with "zoom", or perspective, with "fieldOfView"; not both)");
    const float near = nearPlane.value_or(zoom ? -1024 : 1), far = farPlane.value_or(zoom ? 1024 : 1000);
    if (!(near < far)) throw InputError({}, "a camera's near plane must be nearer than its far plane");
    if (zoom) return Camera::createOrthographic(zoom->width, zoom->height, near, far);
    const Size window = Director::getInstance()->getWinSize();
    return Camera::createPerspective(fieldOfView.value_or(60), aspectRatio.value_or(window.width / window.height), near,
                                     far);
}

void setBrush(Camera& camera, const Field& brush) {
    brush.allowOnly(std::array<std::string_view, 3>{"color", "depth", "sky"}, "a brush");
    if (const std::optional<Field> faces = brush.find("sky")) {
        brush.allowOnly(std::array<std::string_view, 1>{"sky"}, "a brush with a sky");
        auto* sky = CameraBackgroundSkyBoxBrush::create();
        sky->setTexture(read<TextureCube*>(*faces));
        return camera.setBackgroundBrush(sky);
    }
    const float depth = Argument<float>("depth", 1).readFrom(brush);
    const std::optional<Field> color = brush.find("color");
    camera.setBackgroundBrush(color ? CameraBackgroundBrush::createColorBrush(read<Color4F>(*color), depth)
                                    : CameraBackgroundBrush::createDepthBrush(depth));
}

std::string brushText(Camera& camera) {
    if (const auto* sky = dynamic_cast<CameraBackgroundSkyBoxBrush*>(camera.getBackgroundBrush()))
        return sky->isActived() ? "sky " + textureName(sky->getTexture()) : "none";
    const auto* depth = dynamic_cast<CameraBackgroundDepthBrush*>(camera.getBackgroundBrush());
    if (depth == nullptr) return "none";
    const auto* color = dynamic_cast<const CameraBackgroundColorBrush*>(depth);
    return (color != nullptr ? Codec<Color4F>::text(color->getColor()) + " " : "") + "at depth " +
           Codec<float>::text(depth->getDepth());
}

void setFrameBuffer(Camera& camera, const Field& buffer) {
    buffer.allowOnly(std::array<std::string_view, 2>{"size", "clearColor"}, "a frame buffer");
    const auto [width, height] = read<PixelSize>(buffer.at("size"));
    auto* frameBuffer = experimental::FrameBuffer::create(1, width, height);
    frameBuffer->attachRenderTarget(experimental::RenderTarget::create(width, height));
    frameBuffer->attachDepthStencilTarget(experimental::RenderTargetDepthStencil::create(width, height));
    frameBuffer->setClearColor(Argument<Color4F>("clearColor", Color4F::BLACK).readFrom(buffer));
    camera.setFrameBufferObject(frameBuffer);
}

/// Aims once the camera has its position.
void aimCamera(Camera& camera, const Field& target) {
    service<Loader>().later(target, [&camera, target] { camera.lookAt(read<Vec3>(target)); });
}

void addCamera(ClassTable& nodes) {
    using Number = Argument<std::optional<float>>;
    nodes.add<Camera, Node>("Camera")
        .create(createCamera, Number("fieldOfView"), Number("aspectRatio"), Argument<std::optional<Size>>("zoom"),
                Number("nearPlane"), Number("farPlane"))
        .property<float>("fieldOfView", &Camera::getFieldOfView, 60)
        .property<float>("nearPlane", &Camera::getNearPlane, 10)
        .property<float>("farPlane", &Camera::getFarPlane)
        .key<CameraFlag>("cameraFlag", &Camera::setCameraFlag, &Camera::getCameraFlag, CameraFlag::DEFAULT)
        .key<int8_t>("depth", &Camera::setDepth, &Camera::getDepth)
        .key<Field>("backgroundBrush", setBrush)
        .shown<std::string>(brushText, "none")
        .key<Field>("frameBufferObject", setFrameBuffer)
        .key<Rect>("viewport",
                   [](Camera& camera, const Rect& share) {
                       camera.setViewport({share.origin.x, share.origin.y, share.size.width, share.size.height});
                   })
        .key<Verbatim<Vec3>>("lookAt", aimCamera);
}

void configureDefaultCamera(Scene& scene, const Field& keys) {
    service<Loader>().configure(*nodeClasses().find("Camera"), *scene.getDefaultCamera(), keys);
}

}  // namespace

void addCoreClasses(ClassTable& nodes) {
    addNode(nodes);
    addCamera(nodes);
    ClassBuilder<Scene> scene = nodes.add<Scene, Node>("Scene");
    addFullViewDefaults(scene);
    scene.key<Field>("defaultCamera", configureDefaultCamera);
    nodes.add<TransitionScene, Scene>("TransitionScene");
}

}  // namespace dailies::app
