#include "dailies/world/scene/scene_manager.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include "dailies/render/shared/stage_clock.h"
#include "dailies/world/render/shared/scene_renderer.h"
#include "dailies/world/resources/mesh_manager.h"
#include "dailies/world/scene/internal/registry.h"

namespace dailies::world {
namespace {

template <class Wanted, class Item>
Wanted* findOrThrow(const Registry<Item>& registry, std::string_view kind, const std::string& name) {
    auto* found = registry.template find<Wanted>(name);
    if (found == nullptr) throw std::invalid_argument(fmt::format(R"(the scene has no {} named "{}")", kind, name));
    return found;
}

}  // namespace

struct SceneManager::Contents {
    Registry<SceneNode> nodes;
    Registry<MovableObject> objects;
    uint32_t unnamedObjects = 0;

    std::vector<SceneNode*> moved;  // Null where the node has since been destroyed.
    std::map<NodeId, Tracking> trackings;
    std::vector<std::shared_ptr<const Controller>> controllers;
    bool controllersDue = false;

    std::vector<const SceneNode*> visible;
    SceneRenderer renderer;
};

SceneManager::SceneManager() : _contents(std::make_unique<Contents>()) {}

SceneManager::~SceneManager() = default;

SceneNode* SceneManager::getRootSceneNode() {
    // Not made in the constructor, from which a subclass's factory cannot be reached.
    if (_root == nullptr) _root = createSceneNode("Ogre/SceneRoot");
    return _root;
}

std::unique_ptr<SceneNode> SceneManager::createSceneNodeImpl(std::string name) {
    return std::make_unique<SceneNode>(*this, std::move(name));
}

SceneNode* SceneManager::createSceneNode(std::string name) {
    SceneNode* node = _contents->nodes.add(createSceneNodeImpl(std::move(name)));
    node->needUpdate();
    return node;
}

void SceneManager::destroySceneNode(SceneNode* node) {
    if (node == _root) throw std::invalid_argument("the root scene node cannot be destroyed");
    std::erase_if(_contents->trackings,
                  [&](const auto& entry) { return entry.second.node == node || entry.second.target == node; });
    node->removeAllChildren();
    node->detachAllObjects();
    if (SceneNode* parent = node->getParentSceneNode()) parent->removeChild(node);
    node->_updateBounds();
    if (node->_movedSlot != SceneNode::kUnlisted) _contents->moved[node->_movedSlot] = nullptr;
    _contents->nodes.destroy(node);
}

SceneNode* SceneManager::getSceneNode(const std::string& name) const {
    return findOrThrow<SceneNode>(_contents->nodes, "node", name);
}

bool SceneManager::hasSceneNode(const std::string& name) const {
    return _contents->nodes.find<SceneNode>(name) != nullptr;
}

const std::vector<std::unique_ptr<SceneNode>>& SceneManager::getSceneNodes() const { return _contents->nodes.items(); }

template <class Object>
Object* SceneManager::adopt(std::unique_ptr<Object> object) {
    if (MovableObject& base = *object; base._name.empty()) {
        base._name = fmt::format("{}{}", base.getMovableType(), ++_contents->unnamedObjects);
        base._hasGivenName = false;
    }
    return _contents->objects.add(std::move(object));
}

Entity* SceneManager::createEntity(std::string name, const std::string& meshName) {
    return createEntity(std::move(name), MeshManager::getSingleton().load(meshName));
}

Entity* SceneManager::createEntity(std::string name, MeshPtr mesh, const MaterialPtr& material) {
    return adopt(std::make_unique<Entity>(std::move(name), std::move(mesh), material));
}

ManualObject* SceneManager::createManualObject(std::string name) {
    return adopt(std::make_unique<ManualObject>(std::move(name)));
}

Light* SceneManager::createLight(std::string name) {
    return _lights.emplace_back(adopt(std::make_unique<Light>(std::move(name))));
}

Camera* SceneManager::createCamera(std::string name) {
    return _cameras.emplace_back(adopt(std::make_unique<Camera>(std::move(name), *this)));
}

MovableObject* SceneManager::addMovableObject(std::unique_ptr<MovableObject> object) {
    return adopt(std::move(object));
}

void SceneManager::destroyMovableObject(MovableObject* object) {
    object->detachFromParent();
    if (auto* light = dynamic_cast<Light*>(object)) std::erase(_lights, light);
    if (auto* camera = dynamic_cast<Camera*>(object)) std::erase(_cameras, camera);
    _contents->objects.destroy(object);
}

void SceneManager::clearScene() {
    _contents->controllers.clear();
    _contents->trackings.clear();
    _lights.clear();
    // From the back, since the last item fills each gap.
    for (size_t i = getMovableObjects().size(); i-- > 0;) {
        MovableObject* object = getMovableObjects()[i].get();
        if (dynamic_cast<Camera*>(object) == nullptr) destroyMovableObject(object);
    }
    for (size_t i = getSceneNodes().size(); i-- > 0;) {
        if (SceneNode* node = getSceneNodes()[i].get(); node != _root) destroySceneNode(node);
    }
}

Entity* SceneManager::getEntity(const std::string& name) const {
    return findOrThrow<Entity>(_contents->objects, "entity", name);
}

bool SceneManager::hasEntity(const std::string& name) const { return _contents->objects.find<Entity>(name) != nullptr; }

ManualObject* SceneManager::getManualObject(const std::string& name) const {
    return findOrThrow<ManualObject>(_contents->objects, "manual object", name);
}

Light* SceneManager::getLight(const std::string& name) const {
    return findOrThrow<Light>(_contents->objects, "light", name);
}

Camera* SceneManager::getCamera(const std::string& name) const {
    return findOrThrow<Camera>(_contents->objects, "camera", name);
}

const std::vector<std::unique_ptr<MovableObject>>& SceneManager::getMovableObjects() const {
    return _contents->objects.items();
}

void SceneManager::setFog(FogMode mode, const ColourValue& colour, float density, float linearStart, float linearEnd) {
    using Mode = raster::Fog::Mode;
    const Mode curve = mode == FOG_LINEAR ? Mode::Linear
                       : mode == FOG_EXP  ? Mode::Exponential
                                          : Mode::ExponentialSquared;
    _idleFog = {curve, toFloat3(colour), linearStart, linearEnd, density};
    _fogAlpha = colour.a;
    _fog = mode != FOG_NONE ? std::optional(_idleFog) : std::nullopt;
}

void SceneManager::setTime(double seconds) {
    if (std::exchange(_time, seconds) != seconds) _contents->controllersDue = true;
}

void SceneManager::addController(Controller controller) {
    _contents->controllers.push_back(std::make_shared<const Controller>(std::move(controller)));
    _contents->controllersDue = true;
}

RenderQueue* SceneManager::getRenderQueue() { return &_contents->renderer.queue; }

void SceneManager::addRenderQueueListener(RenderQueueListener* listener) {
    _contents->renderer.queueListeners.push_back(listener);
}

void SceneManager::removeRenderQueueListener(RenderQueueListener* listener) {
    std::erase(_contents->renderer.queueListeners, listener);
}

void SceneManager::addRenderObjectListener(RenderObjectListener* listener) {
    _contents->renderer.objectListeners.push_back(listener);
}

void SceneManager::removeRenderObjectListener(RenderObjectListener* listener) {
    std::erase(_contents->renderer.objectListeners, listener);
}

void SceneManager::_renderScene(Camera* camera, Viewport* viewport) {
    _updateSceneGraph();
    camera->_notifyViewport(*viewport);
    _contents->renderer.render(*this, *camera, *viewport);
}

void SceneManager::noteMoved(SceneNode& node) {
    if (node._movedSlot != SceneNode::kUnlisted) return;
    node._movedSlot = static_cast<uint32_t>(_contents->moved.size());
    _contents->moved.push_back(&node);
}

void SceneManager::setTracking(const Tracking& tracking) {
    _contents->trackings.erase(tracking.node->getId());
    if (tracking.target != nullptr) _contents->trackings.emplace(tracking.node->getId(), tracking);
}

size_t SceneManager::_updateSceneGraph() {
    const StageClock::Scope stage(FrameStage::Update);
    if (std::exchange(_contents->controllersDue, false)) {
        // A controller may add others, or clear the scene and so drop them all.
        for (size_t i = 0; i < _contents->controllers.size(); ++i) {  // NOLINT(modernize-loop-convert)
            const std::shared_ptr<const Controller> controller = _contents->controllers[i];
            (*controller)(_time);
        }
    }
    if (_contents->moved.empty()) return 0;
    for (const auto& [id, tracking] : _contents->trackings) {
        const Vector3 point = tracking.target->convertLocalToWorldPosition(tracking.offset);
        tracking.node->lookAt(point, SceneNode::TS_WORLD, tracking.localDirection);
    }
    size_t updated = 0;
    for (SceneNode* node : _contents->moved) {
        if (node == nullptr) continue;
        node->_movedSlot = SceneNode::kUnlisted;
        node->_updateBounds();
        ++updated;
    }
    _contents->moved.clear();
    return updated;
}

void SceneManager::collectVisibleNodes(const Frustum& frustum, std::vector<const SceneNode*>& nodes) const {
    for (const std::unique_ptr<SceneNode>& node : getSceneNodes()) {
        if (frustum.isVisible(node->_getWorldAABB())) nodes.push_back(node.get());
    }
}

const std::vector<const SceneNode*>& SceneManager::_findVisibleNodes(const Frustum& frustum) {
    _updateSceneGraph();
    std::vector<const SceneNode*>& visible = _contents->visible;
    visible.clear();
    collectVisibleNodes(frustum, visible);
    std::ranges::sort(visible, {}, &SceneNode::getId);
    return visible;
}

AxisAlignedBox SceneManager::getWorldBounds() {
    _updateSceneGraph();
    AxisAlignedBox bounds;
    for (const std::unique_ptr<SceneNode>& node : getSceneNodes()) bounds.include(node->_getWorldAABB());
    return bounds;
}

}  // namespace dailies::world
