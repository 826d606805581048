#include "dailies/nodes/particles/particle_batch_node.h"

#include "dailies/actions/shared/factory.h"
#include "dailies/base/problems.h"
#include "dailies/render/renderer.h"
#include "dailies/render/texture/texture_cache.h"

namespace cocos2d {

ParticleBatchNode* ParticleBatchNode::create(const std::string& fileImage, int capacity) {
    return dailies::createWith<ParticleBatchNode>([&](auto& batch) { return batch.initWithFile(fileImage, capacity); });
}

ParticleBatchNode* ParticleBatchNode::createWithTexture(Texture2D* texture, int capacity) {
    return dailies::createWith<ParticleBatchNode>(
        [&](auto& batch) { return batch.initWithTexture(texture, capacity); });
}

bool ParticleBatchNode::initWithFile(const std::string& fileImage, int capacity) {
    Texture2D* texture = TextureCache::getInstance()->addImage(fileImage);
    return texture != nullptr && initWithTexture(texture, capacity);
}

bool ParticleBatchNode::initWithTexture(Texture2D* texture, int /*capacity*/) {
    _texture = texture;
    useStockProgram(dailies::StockProgram::TextureColor);
    return true;
}

void ParticleBatchNode::setTexture(Texture2D* texture) {
    _texture = texture;
    if (texture != nullptr && !texture->hasPremultipliedAlpha() && _blendFunc == BlendFunc::ALPHA_PREMULTIPLIED)
        _blendFunc = BlendFunc::ALPHA_NON_PREMULTIPLIED;
}

bool ParticleBatchNode::admit(Node* child) {
    const auto* system = dynamic_cast<ParticleSystemQuad*>(child);
    if (system == nullptr)
        dailies::reportProblem({{}, "a ParticleBatchNode takes only ParticleSystemQuads as children"});
    else if (_children.empty())
        setBlendFunc(system->getBlendFunc());
    return system != nullptr;
}

void ParticleBatchNode::addChild(Node* child, int localZOrder, int tag) {
    if (admit(child)) Node::addChild(child, localZOrder, tag);
}

void ParticleBatchNode::addChild(Node* child, int localZOrder, const std::string& name) {
    if (admit(child)) Node::addChild(child, localZOrder, name);
}

void ParticleBatchNode::removeChildAtIndex(int index, bool cleanup) {
    if (index >= 0 && index < _children.size()) removeChild(_children.at(index), cleanup);
}

void ParticleBatchNode::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    _quads.clear();
    for (const Node* child : _children) {
        const auto& quads = static_cast<const ParticleSystemQuad*>(child)->_quads;
        _quads.insert(_quads.end(), quads.begin(), quads.end());
    }
    if (_quads.empty() || !_texture) return;
    _quadCommand.init(_globalZOrder, _texture, _blendFunc, _quads.data(), std::ssize(_quads), transform, flags);
    _quadCommand.setShader(shader(false));
    renderer->addCommand(&_quadCommand);
}

}  // namespace cocos2d
