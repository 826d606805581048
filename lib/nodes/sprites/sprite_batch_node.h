// Sprites of one texture, drawn as a unit.
#pragma once

#include <string>
#include <vector>

#include "dailies/nodes/sprites/sprite.h"
#include "dailies/nodes/support/collective_node.h"
#include "dailies/shaders/geometry/texture_atlas.h"

namespace cocos2d {

/// Draws all its descendants, which are Sprites, in tree order with its own texture, blend function and
/// global z. They are not visited or culled, and each is a flat quad. Capacities are hints, and are ignored.
class SpriteBatchNode : public dailies::CollectiveNode, public TextureProtocol {
public:
    static constexpr int DEFAULT_CAPACITY = 29;

    static SpriteBatchNode* create(const std::string& fileImage, ssize_t capacity = DEFAULT_CAPACITY);
    static SpriteBatchNode* createWithTexture(Texture2D* texture, ssize_t capacity = DEFAULT_CAPACITY);

    bool init() override { return initWithTexture(nullptr); }
    bool initWithFile(const std::string& fileImage, ssize_t capacity = DEFAULT_CAPACITY);
    bool initWithTexture(Texture2D* texture, ssize_t capacity = DEFAULT_CAPACITY);
    void reserveCapacity(ssize_t /*capacity*/) {}
    void increaseAtlasCapacity() {}
    SpriteBatchNode() { useStockProgram(dailies::StockProgram::TextureColor); }
    ~SpriteBatchNode() override;

    using Node::addChild;
    void addChild(Node* child, int localZOrder, int tag) override;
    void addChild(Node* child, int localZOrder, const std::string& name) override;
    void reorderBatch(bool reorder) { _reorderChildDirty = reorder; }

    Texture2D* getTexture() const override { return _texture; }
    /// Resets the blend function to suit the texture.
    void setTexture(Texture2D* texture) override;
    const BlendFunc& getBlendFunc() const override { return _blendFunc; }
    void setBlendFunc(const BlendFunc& blendFunc) override;

    /// Made on first use, with a quad for each sprite in this node's space. A change to one of those shows until its
    /// sprite changes. A batch without sprites draws whatever quads it is given.
    TextureAtlas* getTextureAtlas();
    void setTextureAtlas(TextureAtlas* atlas);

    /// In drawing order, invisible ones included. Valid until the next call.
    const std::vector<Sprite*>& getDescendants() const;
    void removeChildAtIndex(ssize_t index, bool cleanup);
    /// The first and last places that a sprite and its descendants had in the last visit.
    ssize_t lowestAtlasIndexInChild(Sprite* sprite);
    ssize_t highestAtlasIndexInChild(Sprite* sprite);

    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;
    std::string getDescription() const override;

protected:
    RefPtr<Texture2D> _texture;
    BlendFunc _blendFunc = BlendFunc::ALPHA_PREMULTIPLIED;
    mutable std::vector<Sprite*> _descendants;  ///< As of the last `getDescendants` or `draw`.

private:
    friend class Sprite;
    struct Walk;
    static void claim(Node* node, SpriteBatchNode* batch);
    static void claimOrphan(Node* node, SpriteBatchNode* batch);
    void drawSubtree(Node& node, const AffineTransform& parentToBatch, bool shown, Walk& walk);

    void refreshAtlas();

    RefPtr<TextureAtlas> _atlas;
    std::vector<V3F_C4B_T2F_Quad> _writtenQuads;  // What each sprite last put in the atlas.
    QuadCommand _atlasCommand;
    CustomCommand _fence;  // Keeps the sprites out of their neighbours' batches.
};

}  // namespace cocos2d
