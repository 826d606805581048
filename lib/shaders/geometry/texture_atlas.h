// A list of quads with one texture.
#pragma once

#include <string>
#include <vector>

#include "dailies/base/ref_ptr.h"
#include "dailies/render/budget_share.h"
#include "dailies/render/texture/texture_2d.h"

namespace cocos2d {

/// Holds up to `getCapacity` quads, of which the first `getTotalQuads` are in use. A call that reaches beyond the
/// capacity is reported, and does nothing.
class TextureAtlas : public Ref {
public:
    static TextureAtlas* create(const std::string& file, ssize_t capacity);
    static TextureAtlas* createWithTexture(Texture2D* texture, ssize_t capacity);
    bool initWithFile(const std::string& file, ssize_t capacity);
    bool initWithTexture(Texture2D* texture, ssize_t capacity);

    Texture2D* getTexture() const { return _texture; }
    void setTexture(Texture2D* texture) { _texture = texture; }
    ssize_t getTotalQuads() const { return _totalQuads; }
    ssize_t getCapacity() const { return static_cast<ssize_t>(_quads.size()); }
    bool resizeCapacity(ssize_t capacity);

    /// Changes through the pointer show in the next draw.
    V3F_C4B_T2F_Quad* getQuads() { return _quads.data(); }
    bool isDirty() const { return _dirty; }
    void setDirty(bool dirty) { _dirty = dirty; }

    /// Sets the quad at `index`, and raises the number of quads in use to include it.
    void updateQuad(const V3F_C4B_T2F_Quad* quad, ssize_t index);
    void insertQuad(const V3F_C4B_T2F_Quad* quad, ssize_t index) { insertQuads(quad, index, 1); }
    void insertQuads(const V3F_C4B_T2F_Quad* quads, ssize_t index, ssize_t amount);
    void removeQuadAtIndex(ssize_t index) { removeQuadsAtIndex(index, 1); }
    void removeQuadsAtIndex(ssize_t index, ssize_t amount);
    void removeAllQuads() { _totalQuads = 0; }
    void increaseTotalQuadsWith(ssize_t amount);
    void fillWithEmptyQuadsFromIndex(ssize_t index, ssize_t amount);

    /// These two take quads out, and put them back so that the first has `newIndex`.
    void insertQuadFromIndex(ssize_t oldIndex, ssize_t newIndex) { moveQuadsFromIndex(oldIndex, 1, newIndex); }
    void moveQuadsFromIndex(ssize_t oldIndex, ssize_t amount, ssize_t newIndex);
    /// Copies the quads from `index` onwards to `newIndex`, overwriting those that are there.
    void moveQuadsFromIndex(ssize_t index, ssize_t newIndex);

    /// With the program and the blending that are in force.
    void drawNumberOfQuads(ssize_t count, ssize_t start = 0);
    void drawQuads() { drawNumberOfQuads(_totalQuads); }

    virtual std::string getDescription() const;

private:
    /// Whether the range lies within the capacity. Also marks the atlas dirty.
    bool hasRoom(ssize_t index, ssize_t amount);

    RefPtr<Texture2D> _texture;
    std::vector<V3F_C4B_T2F_Quad> _quads;
    ssize_t _totalQuads = 0;
    bool _dirty = false;
    dailies::BudgetShare _budget{"the atlas"};
};

}  // namespace cocos2d
