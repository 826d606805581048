// OGRE's binary meshes.
//
// A file is a tree of chunks, each an id and a length. Older writers got the lengths of containers
// wrong, so the tree is read as a flat sequence: a chunk belongs to the last container that can hold it.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <string_view>

#include "dailies/base/shared/text.h"
#include "dailies/formats/ogre/internal/binary_header.h"
#include "dailies/formats/ogre/internal/mesh_source.h"
#include "dailies/formats/ogre/shared/vertex_semantic.h"

namespace dailies::formats {
namespace ogre_mesh {
namespace {

enum class Chunk : uint16_t {
    Mesh = 0x3000,
    SubMesh = 0x4000,
    Operation = 0x4010,
    SubMeshBoneAssignment = 0x4100,
    TextureAlias = 0x4200,
    Geometry = 0x5000,
    Declaration = 0x5100,
    Element = 0x5110,
    Buffer = 0x5200,
    BufferData = 0x5210,
    SkeletonLink = 0x6000,
    BoneAssignment = 0x7000,
    LevelsOfDetail = 0x8000,
    LevelUsage = 0x8100,
    ManualLevel = 0x8110,
    GeneratedLevel = 0x8120,
    Bounds = 0x9000,
    NameTable = 0xa000,
    Name = 0xa100,
    Animations = 0xd000,
};
constexpr uint32_t kChunkHeaderSize = 6;

constexpr std::string_view kVersions[] = {"[MeshSerializer_v1.100]", "[MeshSerializer_v1.8]", "[MeshSerializer_v1.41]",
                                          "[MeshSerializer_v1.40]", "[MeshSerializer_v1.30]"};

using Semantic = VertexSemantic;

struct Element {
    uint16_t source = 0, type = 0;
    Semantic semantic{};
    uint16_t offset = 0, index = 0;
};

struct Buffer {
    uint16_t vertexSize = 0;
    std::string_view bytes;
};

struct IndexBuffer {
    std::string_view bytes;
    AttributeLayout layout;
};

std::vector<uint32_t> readIndexBuffer(const IndexBuffer& buffer) {
    return buffer.layout.count > 0 ? readIndices(buffer.bytes, buffer.layout) : std::vector<uint32_t>();
}

struct VertexData {
    uint32_t count = 0;
    std::vector<Element> elements;
    std::map<uint16_t, Buffer> buffers;
};

/// A run of consecutive vertex element types that differ only in their number of components.
struct ElementTypes {
    uint16_t first, last;
    Scalar scalar;
    size_t firstComponents;
    bool normalized = false;

    size_t componentsOf(uint16_t type) const { return firstComponents + type - first; }
};
constexpr uint16_t kColor = 4, kColorArgb = 10, kColorAbgr = 11, kPacked = 35, kFirstHalf = 36;
constexpr ElementTypes kElementTypes[] = {
    {0, 3, Scalar::Float, 1},
    {kColor, kColor, Scalar::Uint8, 4, true},
    {5, 8, Scalar::Int16, 1},
    {9, 9, Scalar::Uint8, 4},
    {kColorArgb, kColorArgb, Scalar::Uint8, 4, true},
    {kColorAbgr, kColorAbgr, Scalar::Uint8, 4, true},
    {12, 15, Scalar::Double, 1},
    {16, 19, Scalar::Uint16, 1},
    {20, 23, Scalar::Int32, 1},
    {24, 27, Scalar::Uint32, 1},
    {28, 28, Scalar::Int8, 4},
    {29, 29, Scalar::Int8, 4, true},
    {30, 30, Scalar::Uint8, 4, true},
    {31, 31, Scalar::Int16, 2, true},
    {32, 32, Scalar::Int16, 4, true},
    {33, 33, Scalar::Uint16, 2, true},
    {34, 34, Scalar::Uint16, 4, true},
    {kPacked, kPacked, Scalar::Uint16, 2},
    {kFirstHalf, kFirstHalf + 3, Scalar::Uint16, 1},
};

/// Three signed shares of ten bits and one of two, from the halves of their word.
raster::Float4 unpacked(const raster::Float4& halves, bool isHighHalfFirst) {
    const uint32_t word = static_cast<uint32_t>(halves[isHighHalfFirst ? 0 : 1]) << 16 |
                          static_cast<uint32_t>(halves[isHighHalfFirst ? 1 : 0]);
    const auto share = [&](int lowestBit, int bits) {
        const int32_t number = static_cast<int32_t>(word << (32 - lowestBit - bits)) >> (32 - bits);
        return std::max(static_cast<float>(number) / static_cast<float>((1 << (bits - 1)) - 1), -1.0F);
    };
    return {share(0, 10), share(10, 10), share(20, 10), share(30, 2)};
}

float fromHalf(uint16_t bits) {
    const int exponent = bits >> 10 & 31, fraction = bits & 1023;
    const float size =
        exponent == 31 ? std::numeric_limits<float>::infinity()
                       : std::ldexp(static_cast<float>(exponent == 0 ? 2 * fraction : 1024 + fraction), exponent - 25);
    return bits >> 15 != 0 ? -size : size;
}

class Reader {
public:
    Reader(std::string_view bytes, const std::string& path) : _in(bytes, path) {}

    MeshSource read() {
        _version = readOgreHeader(_in, "mesh", kVersions);
        while (_in.remaining() > 0) readChunk();
        if (_source.subMeshes.empty()) _in.fail("the file ends without a submesh");
        if (_source.bounds.empty() && !isLatest()) _in.fail("the file ends without the mesh's bounds");

        if (_shared && std::ranges::any_of(_source.subMeshes, &MeshSource::SubMesh::usesSharedVertices))
            decode(*_shared, _source.shared);
        for (const auto& [index, vertices] : _own) decode(vertices, _source.subMeshes[index].own);
        return std::move(_source);
    }

private:
    bool isLatest() const { return _version == kVersions[0]; }

    void readChunk() {
        const auto id = _in.read<Chunk>();
        const auto length = _in.read<uint32_t>();
        switch (id) {
            case Chunk::Mesh: return readMesh(length);
            case Chunk::SubMesh: return readSubMesh();
            case Chunk::Operation: return readOperation();
            case Chunk::Geometry: return readGeometry();
            case Chunk::Element: return readElement();
            case Chunk::Buffer: return readBuffer();
            case Chunk::Bounds: return readBounds();
            case Chunk::Name: return readName();
            case Chunk::Declaration:
            case Chunk::NameTable: return;
            case Chunk::TextureAlias:
                _in.readLine();
                _in.readLine();
                return;
            case Chunk::SkeletonLink: _source.skeleton = _in.readLine(); return;
            case Chunk::SubMeshBoneAssignment: return readBoneAssignment(lastSubMesh("a bone assignment").own);
            case Chunk::BoneAssignment: return readBoneAssignment(_source.shared);
            case Chunk::LevelsOfDetail: return readLevelsOfDetail();
            case Chunk::LevelUsage: readLevelValue(); return;
            case Chunk::ManualLevel: _in.readLine(); return;
            case Chunk::GeneratedLevel: return readOlderLevelIndices();
            case Chunk::Animations: _source.hasVertexAnimations = true; [[fallthrough]];
            default: return skip(length);
        }
    }

    void readBoneAssignment(MeshSource::Vertices& vertices) {
        vertices.assignments.push_back({_in.read<uint32_t>(), _in.read<uint16_t>(), _in.read<float>()});
    }

    /// In older versions the levels follow as chunks of their own.
    void readLevelsOfDetail() {
        _hasSquaredDistances = _version == "[MeshSerializer_v1.40]" || _version == "[MeshSerializer_v1.30]";
        if (!_hasSquaredDistances) _source.levelStrategy = _in.readLine();
        const auto count = _in.read<uint16_t>();  // With the full mesh.
        if (!isLatest()) {
            _in.read<uint8_t>();  // Whether the levels are other meshes.
            return;
        }
        for (uint16_t i = 1; i < count; ++i) readLevel();
    }

    MeshSource::Level& readLevelValue() {
        const auto value = _in.read<float>();
        return _source.addLevel(_hasSquaredDistances ? std::sqrt(value) : value, _in.file());
    }

    void readOlderLevelIndices() {
        if (_source.levels.empty()) _in.fail("the indices of a level of detail come before any level");
        auto& indices = _source.levels.back().indices;
        const size_t number = indices.size();
        if (number >= _source.subMeshes.size()) _in.fail("a level of detail has more submeshes than the mesh");
        indices[number] = readIndexBuffer(takeIndices());
    }

    void readLevel() {
        const auto kind = _in.read<Chunk>();
        _in.read<uint32_t>();
        MeshSource::Level& level = readLevelValue();
        if (kind == Chunk::ManualLevel) {
            _in.readLine();
            return;
        }
        if (kind != Chunk::GeneratedLevel) _in.fail("a level of detail is neither generated nor another mesh");
        for (size_t number = 0; number < _source.subMeshes.size(); ++number)
            level.indices[number] = readLevelIndices(number);
    }

    /// They are a run of a buffer, which either follows or came with an earlier level of that submesh.
    std::vector<uint32_t> readLevelIndices(size_t subMesh) {
        constexpr uint32_t kBufferFollows = 0xffffffff;
        const size_t count = _in.read<uint32_t>(), start = _in.read<uint32_t>();
        const auto owner = _in.read<uint32_t>();
        IndexBuffer& buffer = _levelBuffers[{_source.levels.size(), subMesh}];
        if (owner == kBufferFollows) {
            const bool isWide = _in.read<uint8_t>() != 0;
            buffer = takeIndices(_in.read<uint32_t>(), isWide);
        } else {
            buffer = _levelBuffers[{owner, subMesh}];
        }
        if (count == 0) return {};
        if (start + count > buffer.layout.count) _in.fail("a level of detail has indices beyond its buffer");
        IndexBuffer run = buffer;
        run.layout.offset = start * run.layout.stride;
        run.layout.count = count;
        return readIndexBuffer(run);
    }

    /// Edge lists, poses and animations.
    void skip(uint32_t length) {
        // What follows the bounds is not drawn, and older versions misstate its length.
        if (!_source.bounds.empty() && !isLatest()) {
            _in.take(_in.remaining());
            return;
        }
        if (length < kChunkHeaderSize)
            _in.fail(fmt::format("a chunk is {} bytes long, less than its own header", length));
        _in.take(length - kChunkHeaderSize);
    }

    void readMesh(uint32_t length) {
        if (isLatest() && length > _in.remaining() + kChunkHeaderSize)
            _in.fail(
                fmt::format("the file is cut short: the mesh has {} bytes and {} are left", length, _in.remaining()));
        _in.read<uint8_t>();  // Whether it has a skeleton.
    }

    IndexBuffer takeIndices() {
        const size_t count = _in.read<uint32_t>();
        return takeIndices(count, _in.read<uint8_t>() != 0);
    }

    IndexBuffer takeIndices(size_t count, bool isWide) {
        const Scalar scalar = isWide ? Scalar::Uint32 : Scalar::Uint16;
        return {_in.take(count * sizeOf(scalar)),
                {.scalar = scalar, .swapBytes = _in.swapsBytes(), .stride = sizeOf(scalar), .count = count}};
    }

    void readSubMesh() {
        MeshSource::SubMesh& subMesh = _source.subMeshes.emplace_back();
        subMesh.material = _in.readLine();
        subMesh.usesSharedVertices = _in.read<uint8_t>() != 0;
        if (const IndexBuffer buffer = takeIndices(); buffer.layout.count > 0)
            subMesh.indices = readIndexBuffer(buffer);
    }

    MeshSource::SubMesh& lastSubMesh(const std::string& what) {
        if (_source.subMeshes.empty()) _in.fail(what + " comes before any submesh");
        return _source.subMeshes.back();
    }

    void readOperation() {
        constexpr PrimitiveMode kModes[] = {PrimitiveMode::Points,        PrimitiveMode::Lines,
                                            PrimitiveMode::LineStrip,     PrimitiveMode::Triangles,
                                            PrimitiveMode::TriangleStrip, PrimitiveMode::TriangleFan};
        const auto operation = _in.read<uint16_t>();
        if (operation < 1 || operation > std::size(kModes))
            _in.fail(fmt::format("operation type {} cannot be drawn", operation));
        lastSubMesh("an operation type").mode = kModes[operation - 1];
    }

    VertexData& openVertices() {
        if (_open == nullptr) _in.fail("vertex data lies outside any geometry");
        return *_open;
    }

    void readGeometry() {
        const auto count = _in.read<uint32_t>();
        if (count > limits::kMeshVertices)
            _in.fail(fmt::format("{} vertices are more than the limit of {}", count, limits::kMeshVertices));
        const bool isShared = _source.subMeshes.empty() || _source.subMeshes.back().usesSharedVertices;
        _open = isShared ? &_shared.emplace() : &_own[_source.subMeshes.size() - 1];
        *_open = {.count = count};
    }

    void readElement() {
        openVertices().elements.push_back({_in.read<uint16_t>(), _in.read<uint16_t>(), _in.read<Semantic>(),
                                           _in.read<uint16_t>(), _in.read<uint16_t>()});
    }

    void readBuffer() {
        VertexData& vertices = openVertices();
        Buffer& buffer = vertices.buffers[_in.read<uint16_t>()];
        buffer.vertexSize = _in.read<uint16_t>();
        if (_in.read<Chunk>() != Chunk::BufferData) _in.fail("a vertex buffer has no data");
        _in.read<uint32_t>();
        buffer.bytes = _in.take(uint64_t{vertices.count} * buffer.vertexSize);
    }

    void readBounds() {
        _source.bounds = {_in.readFloats<3>(), _in.readFloats<3>()};
        _source.radius = _in.read<float>();
        bool valid = std::isfinite(_source.radius);
        for (size_t axis = 0; axis < 3; ++axis)
            valid = valid && std::isfinite(_source.bounds.max[axis] - _source.bounds.min[axis]) &&
                    _source.bounds.min[axis] <= _source.bounds.max[axis];
        if (!valid) _in.fail("the mesh's bounds are inside out or not finite");
    }

    void readName() {
        const auto index = _in.read<uint16_t>();
        std::string name = _in.readLine();
        // Exporters also name submeshes that they dropped as empty.
        if (index < _source.subMeshes.size()) _source.subMeshes[index].name = std::move(name);
    }

    const ElementTypes& typesOf(const Element& element) const {
        const auto* types =
            std::ranges::find_if(kElementTypes, [&](const ElementTypes& run) { return element.type <= run.last; });
        if (types == std::end(kElementTypes)) fail(fmt::format("vertex element type {} is unknown", element.type));
        return *types;
    }

    Attribute decode(const VertexData& vertices, const Element& element) const {
        const ElementTypes& types = typesOf(element);
        const auto buffer = vertices.buffers.find(element.source);
        if (buffer == vertices.buffers.end()) fail(fmt::format("vertex buffer {} is used but missing", element.source));

        const AttributeLayout layout{.scalar = types.scalar,
                                     .components = types.componentsOf(element.type),
                                     .normalized = types.normalized,
                                     .swapBytes = _in.swapsBytes(),
                                     .offset = element.offset,
                                     .stride = buffer->second.vertexSize,
                                     .count = vertices.count};
        if (!layout.fitsIn(buffer->second.bytes.size()))
            fail(fmt::format("a vertex element at offset {} does not fit in vertices of {} bytes", layout.offset,
                             layout.stride));
        Attribute values = readAttribute(buffer->second.bytes, layout);

        for (raster::Float4& value : values) {
            if (element.type == kPacked) value = unpacked(value, _in.swapsBytes());
            for (size_t i = 0; element.type >= kFirstHalf && i < layout.components; ++i)
                value[i] = fromHalf(static_cast<uint16_t>(value[i]));
        }
        // A packed colour is one 32-bit number, so the byte order turns its channels round.
        if (element.type == kColor || element.type == kColorArgb || element.type == kColorAbgr) {
            for (raster::Float4& color : values) {
                if (_in.swapsBytes()) std::ranges::reverse(color);
                if (element.type == kColorArgb) std::swap(color[0], color[2]);
            }
        }
        return values;
    }

    void decode(const VertexData& vertices, MeshSource::Vertices& decoded) const {
        for (const Element& element : vertices.elements) {
            if (element.semantic == Semantic::TextureCoordinates && element.index < kMaxUvSets)
                decoded.setUvs(element.index, decode(vertices, element), typesOf(element).componentsOf(element.type));
            if (element.index > 0) continue;
            if (element.semantic == Semantic::Position) decoded.arrays.positions = decode(vertices, element);
            if (element.semantic == Semantic::Normal) decoded.arrays.normals = decode(vertices, element);
            if (element.semantic == Semantic::Diffuse) decoded.arrays.colors = decode(vertices, element);
            if (element.semantic == Semantic::Tangent) decoded.tangents = decode(vertices, element);
            if (element.semantic == Semantic::Binormal) decoded.binormals = decode(vertices, element);
        }
        if (decoded.arrays.positions.size() != vertices.count) fail("the vertices have no positions");
        decoded.exist = true;
    }

    [[noreturn]] void fail(const std::string& cause) const { throw InputError({_in.file()}, cause); }

    BinaryCursor _in;
    std::string _version;
    std::optional<VertexData> _shared;
    std::map<size_t, VertexData> _own;                               // By the number of the submesh.
    std::map<std::pair<size_t, size_t>, IndexBuffer> _levelBuffers;  // By level, counted from 1, and submesh.
    VertexData* _open = nullptr;
    bool _hasSquaredDistances = false;
    MeshSource _source;
};

}  // namespace
}  // namespace ogre_mesh

MeshSource readBinaryMesh(std::string_view bytes, const std::string& path) {
    return ogre_mesh::Reader(bytes, path).read();
}

}  // namespace dailies::formats
