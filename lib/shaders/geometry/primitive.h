// OpenGL's buffers as objects of the engine, and a range of them to draw.
#pragma once

#include <map>

#include "dailies/base/ref_ptr.h"
#include "dailies/gl/api.h"
#include "dailies/shaders/gl_object.h"

namespace dailies {

/// A buffer of equally sized elements.
class ElementBuffer : public cocos2d::Ref {
public:
    /// No context is ever lost, so no copy is needed.
    static bool isShadowCopyEnabled() { return false; }
    static void enableShadowCopy(bool /*enabled*/) {}

    GLuint getVBO() const { return _buffer.name(); }
    /// In bytes.
    int getSize() const { return _elementSize * _count; }

protected:
    bool allocate(GLenum target, int elementSize, int count, GLenum usage);
    /// Drops what does not fit. False if nothing is given.
    bool update(const void* elements, int count, int begin);

    int _elementSize = 0, _count = 0;

private:
    GlObject _buffer;
    GLenum _target = GL_ARRAY_BUFFER;
};

}  // namespace dailies

namespace cocos2d {

class VertexBuffer : public dailies::ElementBuffer {
public:
    static VertexBuffer* create(int sizePerVertex, int vertexNumber, GLenum usage = GL_STATIC_DRAW);

    int getSizePerVertex() const { return _elementSize; }
    int getVertexNumber() const { return _count; }
    bool updateVertices(const void* vertices, int count, int begin) { return update(vertices, count, begin); }
};

class IndexBuffer : public dailies::ElementBuffer {
public:
    enum class IndexType { INDEX_TYPE_SHORT_16, INDEX_TYPE_UINT_32 };

    static IndexBuffer* create(IndexType type, int number, GLenum usage = GL_STATIC_DRAW);

    IndexType getType() const {
        return _elementSize == 2 ? IndexType::INDEX_TYPE_SHORT_16 : IndexType::INDEX_TYPE_UINT_32;
    }
    int getSizePerIndex() const { return _elementSize; }
    int getIndexNumber() const { return _count; }
    bool updateIndices(const void* indices, int count, int begin) { return update(indices, count, begin); }
};

/// Where the attribute at the location `_semantic` lies in each vertex.
struct VertexStreamAttribute {
    VertexStreamAttribute() = default;
    VertexStreamAttribute(int offset, int semantic, int type, int size, bool normalize = false)
        : _normalize(normalize), _offset(offset), _semantic(semantic), _type(type), _size(size) {}

    bool _normalize = false;
    int _offset = 0, _semantic = 0, _type = 0, _size = 0;
};

class VertexData : public Ref {
public:
    static VertexData* create();

    size_t getVertexStreamCount() const { return _streams.size(); }
    bool setStream(VertexBuffer* buffer, const VertexStreamAttribute& stream);
    void removeStream(int semantic) { _streams.erase(semantic); }
    /// These give null if there is no such stream.
    const VertexStreamAttribute* getStreamAttribute(int semantic) const;
    VertexStreamAttribute* getStreamAttribute(int semantic);
    VertexBuffer* getStreamBuffer(int semantic) const;

    /// Enables exactly its attributes, and points them at their buffers.
    void use();

private:
    struct Stream {
        RefPtr<VertexBuffer> buffer;
        VertexStreamAttribute attribute;
    };
    std::map<int, Stream> _streams;
};

class Primitive : public Ref {
public:
    /// `indices` may be null, and `type` is a mode such as GL_TRIANGLES. It draws nothing until it is given a count.
    static Primitive* create(VertexData* vertices, IndexBuffer* indices, int type);

    const VertexData* getVertexData() const { return _vertices; }
    const IndexBuffer* getIndexData() const { return _indices; }
    int getType() const { return _type; }
    int getStart() const { return _start; }
    void setStart(int start) { _start = start; }
    int getCount() const { return _count; }
    void setCount(int count) { _count = count; }

    /// With the program, textures and state that are in force.
    void draw();

private:
    RefPtr<VertexData> _vertices;
    RefPtr<IndexBuffer> _indices;
    int _type = GL_POINTS, _start = 0, _count = 0;
};

}  // namespace cocos2d
