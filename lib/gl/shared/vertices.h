// Buffers and vertex arrays, and the geometry that draws make of them.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "dailies/gl/shared/objects.h"
#include "dailies/raster/geometry.h"
#include "dailies/raster/program.h"

namespace dailies::gl {

inline constexpr GLuint kGenericAttributes = raster::kMaxAttributeSlots;
inline constexpr GLuint kTextureCoordinateSets = 8;

/// Desktop GLSL's own attributes. gl_Vertex is location 0, and the others follow the generic ones.
enum NamedLocation : GLuint {
    kVertexLocation = 0,
    kColorLocation = kGenericAttributes,
    kSecondaryColorLocation,
    kNormalLocation,
    kFogLocation,
    kTexCoordLocation,
    kLocationCount = kTexCoordLocation + kTextureCoordinateSets,
};

struct Buffer;

/// Where numbers lie in a buffer, or in the program's memory if that is null.
struct Stream {
    Buffer* buffer = nullptr;
    uintptr_t offset = 0;
    size_t stride = 0;
    GLint size = 0;
    GLenum type = 0;
    bool normalized = false;

    // NOLINTNEXTLINE(modernize-use-nullptr): the 0 is in the comparison that the compiler writes.
    friend auto operator<=>(const Stream&, const Stream&) = default;
};

/// Everything that decides the geometry of a draw, except the contents of the buffers.
struct VertexRequest {
    GLenum mode = 0;
    uint32_t first = 0, count = 0;
    Stream indices;  ///< Its type is 0 for glDrawArrays.
    std::vector<Stream> attributes;

    // NOLINTNEXTLINE(modernize-use-nullptr): the 0 is in the comparison that the compiler writes.
    friend auto operator<=>(const VertexRequest&, const VertexRequest&) = default;
};

struct Buffer : Object {
    struct Assembled {
        uint64_t version;  ///< The highest version among the request's buffers.
        std::shared_ptr<const raster::Geometry> geometry;
    };

    std::vector<uint8_t> bytes;
    GLenum usage = GL_STATIC_DRAW;
    bool isMapped = false;

    uint64_t version = 0;  ///< Set at each change, from one rising counter that all buffers share.
    std::map<std::pair<Stream, uint32_t>, raster::AttributeArray> converted;  ///< By layout and count.
    std::map<VertexRequest, Assembled> assembled;  ///< The requests that start in this buffer.
    size_t cachedBytes = 0;

    Buffer() { noteChange(); }
    void noteChange();
    void forgetConversions();
};

struct VertexArray : Object {
    struct Pointer {
        bool enabled = false, normalized = false;
        GLint size = 4;
        GLenum type = GL_FLOAT;
        GLsizei stride = 0;
        const void* pointer = nullptr;
        std::shared_ptr<Buffer> buffer;

        Stream stream() const;
    };

    std::array<Pointer, kLocationCount> pointers;
    std::shared_ptr<Buffer> indices;
};

/// In bytes.
size_t sizeOfType(GLenum type);

/// Indexed points, lines or triangles, with one generic attribute for each of the request's. The same request gives the
/// same object until one of its buffers changes. Adds the memory that it takes to `newBytes`.
std::shared_ptr<const raster::Geometry> assemble(const VertexRequest& request, size_t& newBytes);

}  // namespace dailies::gl
