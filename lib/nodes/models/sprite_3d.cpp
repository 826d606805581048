#include "dailies/nodes/models/sprite_3d.h"

#include <algorithm>

#include "dailies/actions/shared/factory.h"
#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/nodes/models/internal/cached_model.h"
#include "dailies/nodes/models/internal/scene_lighting.h"
#include "dailies/nodes/models/sprite_3d_cache.h"
#include "dailies/render/canvas.h"
#include "dailies/render/recorder.h"
#include "dailies/render/renderer.h"
#include "dailies/render/shared/origins.h"
#include "dailies/render/texture/texture_cache.h"
#include "dailies/scene/camera.h"
#include "dailies/scene/director.h"
#include "dailies/scene/scene.h"
#include "dailies/scene/time/scheduler.h"

namespace cocos2d {

/// Gives a sprite the meshes, children and bones of a model.
class Sprite3D::Builder {
public:
    Builder(Sprite3D& root, const dailies::CachedModel& cached) : _root(root), _cached(cached) {}

    void build() {
        const auto& nodes = _cached.model.nodes;
        _singleRoot =
            std::ranges::count_if(nodes, [](const ModelNode& node) { return !node.parent && !node.bone; }) == 1;
        _root._skeleton = dailies::newRef<Skeleton3D>();
        _made.resize(nodes.size());
        buildSkeleton();
        for (size_t i = 0; i < nodes.size(); ++i) nodes[i].bone ? attachMeshes(nodes[i]) : addNode(nodes[i], _made[i]);
    }

private:
    using ModelNode = dailies::formats::ModelNode;
    struct Made {
        Node* node = nullptr;
        RefPtr<Bone3D> bone;
    };

    static void place(Node& node, const ModelNode& source) {
        const dailies::formats::Pose& pose = source.pose;
        node.setPosition3D(Vec3(pose.translation.data()));
        if (pose.rotation != dailies::formats::Pose().rotation)
            node.setRotationQuat({pose.rotation[0], pose.rotation[1], pose.rotation[2], pose.rotation[3]});
        node.setScale(pose.scale[0], pose.scale[1]);
        node.setScaleZ(pose.scale[2]);
    }

    /// The sampler belongs to the texture, so this changes it for every node that shares it.
    static Texture2D* loadTexture(const dailies::formats::ModelTexture& source) {
        Texture2D* texture = TextureCache::getInstance()->addImage(source.path);
        const auto wrap = [](dailies::raster::Wrap mode) -> GLuint {
            return mode == dailies::raster::Wrap::Clamp ? GL_CLAMP_TO_EDGE : GL_REPEAT;
        };
        if (texture)
            texture->setTexParameters({GL_LINEAR, GL_LINEAR, wrap(source.sampler.wrapU), wrap(source.sampler.wrapV)});
        return texture;
    }

    MeshSkin* skinOf(const dailies::formats::MeshPart& part) const {
        std::vector<std::string> names;
        std::vector<Mat4> inverseBinds;
        for (const dailies::formats::Joint& joint : part.joints) {
            names.push_back(_cached.model.nodes[joint.node].name);
            inverseBinds.emplace_back(joint.inverseBind.data());
        }
        return MeshSkin::create(_root._skeleton, names, inverseBinds);
    }

    void addPart(Sprite3D& sprite, size_t mesh, size_t index) const {
        const dailies::formats::MeshPart& part = _cached.model.meshes[mesh]->parts[index];
        const dailies::formats::ModelMaterial& material = _cached.model.materials.at(part.material);
        const auto instance =
            dailies::newRef<Mesh>(std::shared_ptr<const dailies::formats::MeshPart>(_cached.model.meshes[mesh], &part),
                                  _cached.partBounds[mesh][index]);
        if (!part.joints.empty()) instance->_skin = skinOf(part);
        if (material.normalMap && instance->hasVertexAttrib(GLProgram::VERTEX_ATTRIB_TANGENT))
            instance->_normalMap = loadTexture(*material.normalMap);
        if (material.texture) instance->setTexture(loadTexture(*material.texture));
        instance->_isTransparent = material.alphaMode == dailies::formats::ModelMaterial::AlphaMode::Blend;
        sprite.addMesh(instance);
    }

    size_t partCount(const ModelNode& node) const {
        return node.mesh ? _cached.model.meshes[*node.mesh]->parts.size() : 0;
    }

    void addNode(const ModelNode& source, Made& made) {
        Node* parent = source.parent ? _made[*source.parent].node : &_root;
        const bool isRoot = _singleRoot && !source.parent;
        Node* node = nullptr;
        for (size_t i = 0; i < partCount(source); ++i) {
            const bool own = isRoot || _cached.model.meshes[*source.mesh]->parts[i].skinned;
            Sprite3D* sprite = own ? &_root : Sprite3D::create();
            addPart(*sprite, *source.mesh, i);
            place(*sprite, source);
            if (isRoot || !own) sprite->setName(source.name);
            if (!own) parent->addChild(sprite);
            node = sprite;
        }
        if (!node) {
            node = Node::create();
            node->setName(source.name);
            place(*node, source);
            parent->addChild(node);
        }
        made.node = node;
    }

    /// The nodes come depth first, so a bone is finished, and numbered, once a node that is not below it is met.
    void buildSkeleton() {
        std::vector<size_t> open;
        const auto finishUpTo = [&](std::optional<size_t> parent) {
            for (; !open.empty() && open.back() != parent; open.pop_back())
                _root._skeleton->addBone(_made[open.back()].bone);
        };
        for (size_t i = 0; i < _made.size(); ++i) {
            const ModelNode& source = _cached.model.nodes[i];
            if (!source.bone) continue;
            finishUpTo(source.parent);
            _made[i].bone =
                dailies::newRef<Bone3D>(source.name, source.parent ? _made[*source.parent].bone.get() : nullptr,
                                        Mat4(source.pose.matrix().data()));
            open.push_back(i);
        }
        finishUpTo(std::nullopt);
    }

    void attachMeshes(const ModelNode& source) {
        for (size_t i = 0; i < partCount(source); ++i) {
            Sprite3D* sprite = Sprite3D::create();
            sprite->setName(source.name);
            addPart(*sprite, *source.mesh, i);
            _root.getAttachNode(source.name)->addChild(sprite);
        }
    }

    Sprite3D& _root;
    const dailies::CachedModel& _cached;
    std::vector<Made> _made;  ///< For each of the model's nodes.
    bool _singleRoot = false;
};

Sprite3D* Sprite3D::create() {
    return dailies::createWith<Sprite3D>([](Sprite3D& sprite) { return sprite.init(); });
}

Sprite3D* Sprite3D::create(const std::string& modelPath) {
    return dailies::createWith<Sprite3D>([&](Sprite3D& sprite) { return sprite.initWithFile(modelPath); });
}

Sprite3D* Sprite3D::create(const std::string& modelPath, const std::string& texturePath) {
    Sprite3D* sprite = create(modelPath);
    if (sprite) sprite->setTexture(texturePath);
    return sprite;
}

void Sprite3D::createAsync(const std::string& modelPath, const std::function<void(Sprite3D*, void*)>& callback,
                           void* callbackParam) {
    createAsync(modelPath, "", callback, callbackParam);
}

void Sprite3D::createAsync(const std::string& modelPath, const std::string& texturePath,
                           const std::function<void(Sprite3D*, void*)>& callback, void* callbackParam) {
    Director::getInstance()->getScheduler()->performFunctionInCocosThread([=] {
        Sprite3D* sprite = create();
        if (sprite->initWithFile(modelPath) && !texturePath.empty()) sprite->setTexture(texturePath);
        callback(sprite, callbackParam);
    });
}

bool Sprite3D::initWithFile(const std::string& path) {
    std::shared_ptr<const dailies::CachedModel> cached;
    if (!dailies::attempt([&] { cached = Sprite3DCache::getInstance()->load(path); })) return false;
    _modelPath = path;
    _meshes.clear();
    removeAllAttachNode();
    Builder(*this, *cached).build();
    _contentSize = getBoundingBox().size;
    return true;
}

Mesh* Sprite3D::getMeshByName(const std::string& name) const {
    const std::vector<Mesh*> named = getMeshArrayByName(name);
    return named.empty() ? nullptr : named.front();
}

std::vector<Mesh*> Sprite3D::getMeshArrayByName(const std::string& name) const {
    std::vector<Mesh*> named;
    std::ranges::copy_if(_meshes, std::back_inserter(named), [&](const Mesh* mesh) { return mesh->getName() == name; });
    return named;
}

void Sprite3D::setTexture(const std::string& texFile) {
    dailies::noteSet(*this, "texture");
    setTexture(TextureCache::getInstance()->addImage(texFile));
}

void Sprite3D::setTexture(Texture2D* texture) {
    dailies::noteSet(*this, "texture");
    for (Mesh* mesh : _meshes) mesh->setTexture(texture);
}

void Sprite3D::setBlendFunc(const BlendFunc& blendFunc) {
    dailies::noteSet(*this, "blendFunc");
    _blend = blendFunc;
    for (Mesh* mesh : _meshes) mesh->setBlendFunc(blendFunc);
}

void Sprite3D::setMaterial(Material* material, int meshIndex) {
    dailies::noteSet(*this, "material");
    for (ssize_t i = 0; i < _meshes.size(); ++i) {
        if (meshIndex >= 0 && i != meshIndex) continue;
        _meshes.at(i)->setMaterial(meshIndex < 0 && i > 0 && material != nullptr ? material->clone() : material);
    }
}

void Sprite3D::setGLProgramState(GLProgramState* state) {
    Node::setGLProgramState(state);
    for (Mesh* mesh : _meshes) mesh->setGLProgramState(state);
}

MeshSkin* Sprite3D::getSkin() const {
    const auto skinned = std::ranges::find_if(_meshes, [](const Mesh* mesh) { return mesh->getSkin() != nullptr; });
    return skinned != _meshes.end() ? (*skinned)->getSkin() : nullptr;
}

void Sprite3D::setForce2DQueue(bool force2D) {
    for (Mesh* mesh : _meshes) mesh->setForce2DQueue(force2D);
}

AttachNode* Sprite3D::getAttachNode(const std::string& boneName) {
    if (const auto known = _attachments.find(boneName); known != _attachments.end()) return known->second;
    AttachNode* node = AttachNode::create(_skeleton ? _skeleton->getBoneByName(boneName) : nullptr);
    if (node) addChild(_attachments[boneName] = node);
    return node;
}

void Sprite3D::removeAttachNode(const std::string& boneName) {
    if (const auto entry = _attachments.extract(boneName)) removeChild(entry.mapped());
}

void Sprite3D::removeAllAttachNode() {
    for (const auto& [name, node] : std::exchange(_attachments, {})) removeChild(node);
}

AABB Sprite3D::boundsUnder(const Mat4& transform) const {
    AABB box;
    for (const Mesh* mesh : _meshes) {
        if (mesh->isVisible()) box.merge(mesh->getAABB());
    }
    if (!box.isEmpty()) box.transform(transform);
    return box;
}

const AABB& Sprite3D::getAABB() const { return _aabb = boundsUnder(getNodeToWorldTransform()); }

AABB Sprite3D::getAABBRecursivelyImp(Node* node) {
    AABB box;
    for (Node* child : node->getChildren()) box.merge(getAABBRecursivelyImp(child));
    if (const auto* sprite = dynamic_cast<Sprite3D*>(node)) box.merge(sprite->getAABB());
    return box;
}

Rect Sprite3D::getBoundingBox() const {
    const AABB& box = getAABB();
    return box.isEmpty() ? Rect::ZERO : Rect(box._min.x, box._min.y, box._max.x - box._min.x, box._max.y - box._min.y);
}

Action* Sprite3D::runAction(Action* action) {
    setForceDepthWrite(true);  // The engine's way of keeping a fading model solid.
    return Node::runAction(action);
}

void Sprite3D::visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) {
    Node::visit(renderer, parentTransform, parentFlags | FLAGS_RENDER_AS_3D);
}

dailies::raster::Cull Sprite3D::cull() const {
    using dailies::raster::Cull;
    if (!_cullFaceEnabled) return Cull::None;
    return _cullFace == GL_FRONT_AND_BACK ? Cull::All : _cullFace == GL_FRONT ? Cull::Anticlockwise : Cull::Clockwise;
}

void Sprite3D::draw(Renderer* renderer, const Mat4& transform, uint32_t /*flags*/) {
    if (const Camera* camera = Camera::getVisitingCamera(); camera && _children.empty() && !_meshes.empty()) {
        const AABB box = boundsUnder(transform);
        if (!camera->isVisibleInFrustum(&box)) {
            if (renderer->recorder().isTracing()) renderer->canvas().noteCulled(getNodeId());
            return;
        }
    }

    if (_skeleton) _skeleton->updateBoneMatrix();
    if (_meshes.empty()) return;
    const Color4F color(_displayedColor, static_cast<float>(_displayedOpacity) / 255);
    const Scene* scene = _director->getRunningScene();
    const Mesh::Appearance appearance{
        .globalZOrder = _globalZOrder,
        .color = {color.r, color.g, color.b, color.a},
        .lighting = scene ? dailies::service<dailies::SceneLighting>().gather(scene->getLights(), _lightMask) : nullptr,
        .cull = cull(),
        .forceDepthWrite = _forceDepthWrite};
    for (Mesh* mesh : _meshes) mesh->draw(renderer, transform, appearance);
}

void Sprite3D::addMesh(Mesh* mesh) {
    if (mesh) _meshes.pushBack(mesh);  // Mesh::create has reported why there is none.
}

}  // namespace cocos2d
