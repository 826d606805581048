#include "buffers.h"

#include <OgreVertexIndexData.h>

#include <cstring>

#include "dailies/gl/shared/vertices.h"
#include "refusal.h"

namespace dailies::ogre {
namespace {

template <class Base>
class Stored final : public Base {
public:
    template <class... Arguments>
    explicit Stored(Arguments... arguments) : Base(arguments..., /*useSystemMemory=*/true, /*useShadowBuffer=*/false) {
        storage.bytes.resize(this->mSizeInBytes);
    }

    void readData(size_t offset, size_t length, void* destination) override {
        std::memcpy(destination, lockImpl(offset, length, Base::HBL_READ_ONLY), length);
    }
    void writeData(size_t offset, size_t length, const void* source, bool /*discardWholeBuffer*/) override {
        std::memcpy(lockImpl(offset, length, Base::HBL_NORMAL), source, length);
    }

    gl::Buffer storage;

private:
    void* lockImpl(size_t offset, size_t length, typename Base::LockOptions options) override {
        if (offset > storage.bytes.size() || length > storage.bytes.size() - offset)
            refuse("reaching past a buffer's end");
        if (options != Base::HBL_READ_ONLY) storage.noteChange();
        return storage.bytes.data() + offset;
    }
    void unlockImpl() override {}
};

template <class Base>
gl::Buffer* storageOf(Base* buffer) {
    auto* const stored = dynamic_cast<Stored<Base>*>(buffer);
    if (!stored) refuse("drawing from a buffer that its HardwareBufferManager did not make");
    return &stored->storage;
}

/// The type of an element's numbers, and whether they stand for shares of 1.
std::pair<GLenum, bool> numbersOf(Ogre::VertexElementType type) {
    switch (Ogre::VertexElement::getBaseType(type)) {
        case Ogre::VET_FLOAT1: return {GL_FLOAT, false};
        case Ogre::VET_DOUBLE1: return {GL_DOUBLE, false};
        case Ogre::VET_INT1: return {GL_INT, false};
        case Ogre::VET_UINT1: return {GL_UNSIGNED_INT, false};
        case Ogre::VET_SHORT1: return {GL_SHORT, false};
        case Ogre::VET_USHORT1: return {GL_UNSIGNED_SHORT, false};
        case Ogre::VET_SHORT2_NORM: return {GL_SHORT, true};
        case Ogre::VET_USHORT2_NORM: return {GL_UNSIGNED_SHORT, true};
        case Ogre::VET_BYTE4: return {GL_BYTE, false};
        case Ogre::VET_BYTE4_NORM: return {GL_BYTE, true};
        case Ogre::VET_UBYTE4: return {GL_UNSIGNED_BYTE, false};
        default: return {GL_UNSIGNED_BYTE, true};
    }
}

gl::Stream streamOf(const Ogre::VertexData& vertices, const Ogre::VertexElement& element) {
    Ogre::HardwareVertexBuffer* const buffer = vertices.vertexBufferBinding->getBuffer(element.getSource()).get();
    const auto [type, isNormalized] = numbersOf(element.getType());
    return {.buffer = storageOf(buffer),
            .offset = vertices.vertexStart * buffer->getVertexSize() + element.getOffset(),
            .stride = buffer->getVertexSize(),
            .size = static_cast<GLint>(element.getSize() / gl::sizeOfType(type)),
            .type = type,
            .normalized = isNormalized};
}

gl::Stream streamOf(const Ogre::IndexData& indices) {
    const size_t size = indices.indexBuffer->getIndexSize();
    return {.buffer = storageOf(indices.indexBuffer.get()),
            .offset = indices.indexStart * size,
            .stride = size,
            .size = 1,
            .type = static_cast<GLenum>(size == sizeof(uint16_t) ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT)};
}

GLenum modeOf(const Ogre::RenderOperation& operation) {
    switch (operation.operationType) {
        case Ogre::RenderOperation::OT_POINT_LIST: return GL_POINTS;
        case Ogre::RenderOperation::OT_LINE_LIST: return GL_LINES;
        case Ogre::RenderOperation::OT_LINE_STRIP: return GL_LINE_STRIP;
        case Ogre::RenderOperation::OT_TRIANGLE_LIST: return GL_TRIANGLES;
        case Ogre::RenderOperation::OT_TRIANGLE_STRIP: return GL_TRIANGLE_STRIP;
        case Ogre::RenderOperation::OT_TRIANGLE_FAN: return GL_TRIANGLE_FAN;
        default: refuse("patches or primitives with adjacency");
    }
}

}  // namespace

BufferManager::~BufferManager() {
    destroyAllDeclarations();
    destroyAllBindings();
}

Ogre::HardwareVertexBufferSharedPtr BufferManager::createVertexBuffer(size_t vertexSize, size_t count,
                                                                      Ogre::HardwareBuffer::Usage usage,
                                                                      bool /*useShadowBuffer*/) {
    auto buffer = std::make_shared<Stored<Ogre::HardwareVertexBuffer>>(this, vertexSize, count, usage);
    mVertexBuffers.insert(buffer.get());
    return Ogre::HardwareVertexBufferSharedPtr(buffer);
}

Ogre::HardwareIndexBufferSharedPtr BufferManager::createIndexBuffer(Ogre::HardwareIndexBuffer::IndexType type,
                                                                    size_t count, Ogre::HardwareBuffer::Usage usage,
                                                                    bool /*useShadowBuffer*/) {
    return Ogre::HardwareIndexBufferSharedPtr(
        std::make_shared<Stored<Ogre::HardwareIndexBuffer>>(nullptr, type, count, usage));
}

const Ogre::VertexElement* findElement(const Ogre::RenderOperation& operation, Ogre::VertexElementSemantic semantic,
                                       unsigned short index) {
    const Ogre::VertexElement* element =
        operation.vertexData->vertexDeclaration->findElementBySemantic(semantic, index);
    return element && operation.vertexData->vertexBufferBinding->isBufferBound(element->getSource()) ? element
                                                                                                     : nullptr;
}

std::shared_ptr<const raster::Geometry> assemble(const Ogre::RenderOperation& operation,
                                                 std::span<const Ogre::VertexElement* const> elements) {
    gl::VertexRequest request{.mode = modeOf(operation),
                              .count = static_cast<uint32_t>(operation.vertexData->vertexCount)};
    if (operation.useIndexes) request.count = operation.indexData->indexCount;
    if (request.count == 0) return nullptr;
    if (operation.useIndexes) {
        if (operation.indexData->indexStart + request.count > operation.indexData->indexBuffer->getNumIndexes())
            refuse("drawing more indices than a buffer has");
        request.indices = streamOf(*operation.indexData);
    }
    for (const Ogre::VertexElement* element : elements)
        request.attributes.push_back(streamOf(*operation.vertexData, *element));
    size_t newBytes = 0;
    return gl::assemble(request, newBytes);
}

raster::Topology topologyOf(const Ogre::RenderOperation& operation) {
    using enum raster::Topology;
    const GLenum mode = modeOf(operation);
    return mode == GL_POINTS ? Points : mode == GL_LINES || mode == GL_LINE_STRIP ? Lines : Triangles;
}

}  // namespace dailies::ogre
