// Several particle systems drawn as one.
#pragma once

#include "dailies/nodes/particles/particle_system_quad.h"
#include "dailies/nodes/support/collective_node.h"

namespace cocos2d {

/// Draws the particles of its children, which are ParticleSystemQuads, with its own texture and the
/// blend function of the first. Of a child's transform only the position counts.
class ParticleBatchNode : public dailies::CollectiveNode, public TextureProtocol {
public:
    /// The capacity is only a hint in the engine, and is ignored.
    static ParticleBatchNode* create(const std::string& fileImage, int capacity = 500);
    static ParticleBatchNode* createWithTexture(Texture2D* texture, int capacity = 500);
    bool initWithFile(const std::string& fileImage, int capacity);
    bool initWithTexture(Texture2D* texture, int capacity);

    using Node::addChild;
    void addChild(Node* child, int localZOrder, int tag) override;
    void addChild(Node* child, int localZOrder, const std::string& name) override;
    void removeChildAtIndex(int index, bool cleanup);

    Texture2D* getTexture() const override { return _texture; }
    void setTexture(Texture2D* texture) override;
    const BlendFunc& getBlendFunc() const override { return _blendFunc; }
    void setBlendFunc(const BlendFunc& blendFunc) override { _blendFunc = blendFunc; }

    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;

private:
    bool admit(Node* child);

    RefPtr<Texture2D> _texture;
    BlendFunc _blendFunc = BlendFunc::ALPHA_PREMULTIPLIED;
    std::vector<V3F_C4B_T2F_Quad> _quads;
    QuadCommand _quadCommand;
};

}  // namespace cocos2d
