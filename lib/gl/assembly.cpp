// From vertex arrays to geometry. The work is always in proportion to the draw, however large its buffers are.
#include <algorithm>
#include <atomic>
#include <cstring>
#include <limits>
#include <numeric>
#include <type_traits>

#include "dailies/gl/shared/vertices.h"

namespace dailies::gl {
namespace {

/// OpenGL ES's 16.16 number.
struct Fixed {
    int32_t bits;
};

template <class Visit>
auto withNumberType(GLenum type, Visit visit) {
    switch (type) {
        case GL_BYTE: return visit(int8_t{});
        case GL_UNSIGNED_BYTE: return visit(uint8_t{});
        case GL_SHORT: return visit(int16_t{});
        case GL_UNSIGNED_SHORT: return visit(uint16_t{});
        case GL_INT: return visit(int32_t{});
        case GL_UNSIGNED_INT: return visit(uint32_t{});
        case GL_FIXED: return visit(Fixed{});
        case GL_DOUBLE: return visit(double{});
        default: return visit(float{});
    }
}

template <class T>
T load(const uint8_t* bytes) {
    T value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

/// Signed numbers map zero to zero, as in every OpenGL since 4.2 and ES 3.0, and so in the drivers that games meet.
template <class T>
float toFloat(T number, bool normalized) {
    if constexpr (std::is_same_v<T, Fixed>) {
        return static_cast<float>(number.bits) / 65536;
    } else {
        const auto value = static_cast<float>(number);
        if (!std::is_integral_v<T> || !normalized) return value;
        return std::max(value / static_cast<float>(std::numeric_limits<T>::max()), -1.0f);
    }
}

/// The stream's first entry, and how many lie wholly inside its buffer.
std::pair<const uint8_t*, size_t> entriesOf(const Stream& stream) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL passes offsets and addresses in one argument.
    if (stream.buffer == nullptr) return {reinterpret_cast<const uint8_t*>(stream.offset), SIZE_MAX};
    const std::vector<uint8_t>& bytes = stream.buffer->bytes;
    const size_t entry = stream.size * sizeOfType(stream.type);
    if (stream.offset > bytes.size() || bytes.size() - stream.offset < entry) return {nullptr, 0};
    return {bytes.data() + stream.offset, (bytes.size() - stream.offset - entry) / stream.stride + 1};
}

/// Entry i is that of the vertex `vertexAt(i)`. What lies outside the buffer reads as (0, 0, 0, 1).
template <class VertexAt>
raster::AttributeArray convert(const Stream& stream, size_t count, VertexAt vertexAt) {
    auto array = std::make_shared<std::vector<raster::Float4>>(count, raster::Float4{0, 0, 0, 1});
    const auto entries = entriesOf(stream);
    withNumberType(stream.type, [&, values = array->data(), stream]<class T>(T /*tag*/) {
        for (size_t i = 0; i < count; ++i) {
            const size_t vertex = vertexAt(i);
            if (vertex >= entries.second) continue;
            const uint8_t* entry = entries.first + vertex * stream.stride;
            // With a fixed count the loop is unrolled, and does not become a call to memcpy.
            for (int c = 0; c < 4; ++c)
                if (c < stream.size) values[i][c] = toFloat(load<T>(entry + c * sizeof(T)), stream.normalized);
        }
    });
    return array;
}

/// Makes room for `bytes` more in a buffer's cache of converted vertices, which stays in proportion to the buffer.
void makeRoom(Buffer& buffer, size_t bytes) {
    constexpr size_t kAtLeast = size_t{4} << 20, kTimesItsSize = 64;
    if (buffer.cachedBytes + bytes > kAtLeast + kTimesItsSize * buffer.bytes.size()) buffer.forgetConversions();
    buffer.cachedBytes += bytes;
}

raster::AttributeArray convertRange(Stream stream, uint32_t first, uint32_t count, size_t& newBytes) {
    stream.offset += first * stream.stride;
    Buffer* buffer = stream.buffer;
    if (buffer != nullptr) {
        if (const auto found = buffer->converted.find({stream, count}); found != buffer->converted.end())
            return found->second;
    }
    raster::AttributeArray array = convert(stream, count, [](size_t i) { return i; });
    newBytes += count * sizeof(raster::Float4);
    if (buffer != nullptr) {
        makeRoom(*buffer, count * sizeof(raster::Float4));
        buffer->converted[{stream, count}] = array;
    }
    return array;
}

std::vector<uint32_t> elementsOf(const VertexRequest& request) {
    std::vector<uint32_t> elements(request.count);
    if (request.indices.type == 0) {
        std::iota(elements.begin(), elements.end(), request.first);
        return elements;
    }
    const auto entries = entriesOf(request.indices);
    requireState(request.count <= entries.second, "the indices run past the end of their buffer");
    withNumberType(request.indices.type, [&]<class T>(T /*tag*/) {
        if constexpr (std::is_unsigned_v<T>)
            for (size_t i = 0; i < elements.size(); ++i) elements[i] = load<T>(entries.first + i * sizeof(T));
    });
    return elements;
}

/// Takes strips, fans and loops apart. Each primitive keeps its winding and its last vertex.
std::vector<uint32_t> listOf(GLenum mode, std::vector<uint32_t> elements) {
    const size_t count = elements.size();
    std::vector<uint32_t> list;
    switch (mode) {
        case GL_LINE_STRIP:
        case GL_LINE_LOOP:
            for (size_t i = 1; i < count; ++i) list.insert(list.end(), {elements[i - 1], elements[i]});
            if (mode == GL_LINE_LOOP && count > 1) list.insert(list.end(), {elements.back(), elements.front()});
            return list;
        case GL_TRIANGLE_STRIP:
            for (size_t i = 2; i < count; ++i)
                list.insert(list.end(), {elements[i - 2 + i % 2], elements[i - 1 - i % 2], elements[i]});
            return list;
        case GL_TRIANGLE_FAN:
            for (size_t i = 2; i < count; ++i) list.insert(list.end(), {elements[0], elements[i - 1], elements[i]});
            return list;
        case GL_QUADS:
            for (size_t i = 3; i < count; i += 4)
                for (const size_t back : {3, 2, 0, 2, 1, 0}) list.push_back(elements[i - back]);
            return list;
        default: return elements;
    }
}

std::shared_ptr<const raster::Geometry> build(const VertexRequest& request, size_t& newBytes) {
    auto geometry = std::make_shared<raster::Geometry>();
    std::vector<uint32_t> elements = elementsOf(request);
    uint32_t lowest = UINT32_MAX, highest = 0;
    // This loop is vectorised, which std::minmax is not.
    for (const uint32_t element : elements) lowest = std::min(lowest, element), highest = std::max(highest, element);
    size_t vertexCount = size_t{highest} - lowest + 1;
    if (vertexCount <= 2 * elements.size()) {
        for (uint32_t& element : elements) element -= lowest;
        for (const Stream& stream : request.attributes)
            geometry->attributes.push_back(convertRange(stream, lowest, vertexCount, newBytes));
    } else {
        // The draw uses a few vertices scattered over large arrays, so convert only those.
        std::vector<uint32_t> used = elements;
        std::ranges::sort(used);
        used.erase(std::unique(used.begin(), used.end()), used.end());
        vertexCount = used.size();
        for (uint32_t& element : elements) element = std::ranges::lower_bound(used, element) - used.begin();
        for (const Stream& stream : request.attributes)
            geometry->attributes.push_back(convert(stream, vertexCount, [&](size_t i) { return used[i]; }));
        newBytes += request.attributes.size() * vertexCount * sizeof(raster::Float4);
    }
    if (request.attributes.empty()) geometry->vertices.resize(vertexCount);
    geometry->indices = listOf(request.mode, std::move(elements));
    newBytes += geometry->indices.size() * sizeof(uint32_t);
    return geometry;
}

bool isAllInBuffers(const VertexRequest& request) {
    return !request.attributes.empty() && (request.indices.type == 0 || request.indices.buffer != nullptr) &&
           std::ranges::all_of(request.attributes, [](const Stream& stream) { return stream.buffer != nullptr; });
}

/// The highest version among the request's buffers. Versions only grow, so this rises when any of the buffers changes,
/// or is replaced by a new one at the same address.
uint64_t latestVersionIn(const VertexRequest& request) {
    uint64_t latest = request.indices.buffer != nullptr ? request.indices.buffer->version : 0;
    for (const Stream& stream : request.attributes) latest = std::max(latest, stream.buffer->version);
    return latest;
}

}  // namespace

void Buffer::noteChange() {
    static std::atomic<uint64_t> lastVersion = 0;
    version = ++lastVersion;
    forgetConversions();
}

void Buffer::forgetConversions() {
    converted.clear();
    assembled.clear();
    cachedBytes = 0;
}

size_t sizeOfType(GLenum type) {
    return withNumberType(type, [](auto number) { return sizeof number; });
}

Stream VertexArray::Pointer::stream() const {
    return {
        buffer.get(), reinterpret_cast<uintptr_t>(pointer), stride != 0 ? stride : size * sizeOfType(type), size, type,
        normalized};
}

std::shared_ptr<const raster::Geometry> assemble(const VertexRequest& request, size_t& newBytes) {
    if (!isAllInBuffers(request)) return build(request, newBytes);
    Buffer& owner = *request.attributes.front().buffer;
    const uint64_t version = latestVersionIn(request);
    const auto found = owner.assembled.find(request);
    if (found != owner.assembled.end() && found->second.version == version) return found->second.geometry;

    constexpr size_t kEntryBytes = 512;
    const size_t before = newBytes;
    auto geometry = build(request, newBytes);
    makeRoom(owner, kEntryBytes + newBytes - before);
    owner.assembled[request] = {version, geometry};
    return geometry;
}

}  // namespace dailies::gl
