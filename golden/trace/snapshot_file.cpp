#include "dailies/golden/trace/snapshot_file.h"

#include <xxhash.h>

#include <array>
#include <cstring>
#include <map>
#include <type_traits>

#include "dailies/base/input_error.h"
#include "dailies/golden/trace/trace_text.h"
#include "dailies/raster/program.h"

namespace dailies::golden {
namespace {

/// The last character is the version, which changes with the layout of anything that is stored.
constexpr std::string_view kSnapshotMagic = "dailies-snapshot 4";

// The members of each type that is not plain bytes. One list serves both packing and unpacking.
auto membersOf(raster::Geometry& x) { return std::tie(x.vertices, x.normals, x.furtherUvs, x.indices, x.attributes); }
auto membersOf(raster::TextureUnit& x) {
    return std::tie(x.texture, x.sampler, x.coordinates, x.uvSet, x.transform, x.color, x.alpha);
}
auto membersOf(raster::Material& x) {
    return std::tie(x.units, x.tint, x.lighting, x.flat, x.effect, x.glow, x.fog, x.program, x.uniforms, x.attributes);
}
auto membersOf(raster::ShaderSource& x) { return std::tie(x.text, x.name, x.leadingLines); }
auto membersOf(raster::Program::Shader& x) { return std::tie(x.source, x.code.instructions, x.code.constantArrays); }
auto membersOf(raster::Variable& x) {
    return std::tie(x.name, x.type, x.rows, x.columns, x.isArray, x.count, x.offset, x.location);
}
auto membersOf(raster::Program& x) {
    return std::tie(x.vertex, x.fragment, x.dialect, x.hash, x.attributes, x.uniforms, x.initialUniforms,
                    x.attributeSlotCount, x.samplerCount, x.varyingCount, x.flatCount, x.pointSizeVarying,
                    x.pointCoordinateVarying, x.discards, x.writesDepth);
}
auto membersOf(raster::Lighting& x) {
    return std::tie(x.rate, x.ambientLight, x.lights, x.ambient, x.diffuse, x.specular, x.emissive, x.shininess,
                    x.tracking, x.twoSided);
}
auto membersOf(raster::Draw& x) {
    return std::tie(x.geometry, x.topology, x.first, x.primitiveCount, x.modelView, x.projection, x.material, x.state);
}
auto membersOf(raster::DrawList& x) {
    return std::tie(x.width, x.height, x.hasDepth, x.hasStencil, x.initial, x.steps, x.initialDepthStencil,
                    x.colorBits);
}
auto membersOf(WorldPlace& x) { return std::tie(x.group, x.priority, x.part, x.pass, x.material); }
auto membersOf(CameraPass& x) {
    return std::tie(x.camera, x.cameraName, x.target, x.viewProjection, x.viewport, x.submissions, x.worldPlaces,
                    x.culled);
}
auto membersOf(NodeFacts& x) {
    return std::tie(x.id, x.role, x.inWorld, x.transparent, x.stale, x.mask, x.globalZ, x.drawRank, x.toWorld, x.bounds,
                    x.overflow, x.clip, x.captor, x.isTransition, x.image, x.premultipliedOnLoad);
}
auto membersOf(Imbalance& x) { return std::tie(x.kind, x.frame, x.subject); }
auto membersOf(Snapshot& x) { return std::tie(x.frame.screen, x.frame.passes, x.trace, x.facts, x.imbalances); }

template <class T>
concept PlainBytes = std::is_trivially_copyable_v<T>;

template <class T>
concept Sequence = requires(T sequence) {
    sequence.resize(0);
};

class SnapshotPacker {
public:
    explicit SnapshotPacker(const CarriedTextures* earlier) : _earlier(earlier) {}

    std::string bytes;
    CarriedTextures textures;

    template <class T>
    void put(const T& value) {
        if constexpr (PlainBytes<T>) {
            putArray(&value, 1);
        } else if constexpr (Sequence<T>) {
            put(value.size());
            putArray(value.data(), value.size());
        } else {
            std::apply([this](const auto&... members) { (this->put(members), ...); }, membersOf(const_cast<T&>(value)));
        }
    }

    /// An object is stored where it is first met, and known by its number after that.
    template <class T>
    void put(const std::shared_ptr<const T>& shared) {
        const auto [entry, isNew] = _numbers.try_emplace(shared.get(), _numbers.size());
        put(entry->second);
        if (isNew) put(*shared);
    }

    void put(const raster::Step& step) {
        put(std::holds_alternative<raster::Draw>(step));
        std::visit([this](const auto& content) { this->put(content); }, step);
    }

    void put(const raster::Texture& texture) {
        const uint64_t key = keyFor(texture);
        const bool isKnown = _earlier != nullptr && _earlier->contains(key);
        put(key);
        put(isKnown);
        if (isKnown) return;
        put(texture.isRenderTarget());
        put(texture.format());
        put(texture.faceCount());
        put(texture.levelCount());
        for (int face = 0; face < texture.faceCount(); ++face)
            for (int level = 0; level < texture.levelCount(); ++level) putBitmap(texture.read(face, level));
    }

    void put(const Trace& trace) { put(writeTrace(trace)); }

private:
    /// Two textures with the same contents get two keys, so that they stay two.
    uint64_t keyFor(const raster::Texture& texture) {
        const std::array kind{texture.isRenderTarget() ? 1 : 0, static_cast<int>(texture.format()), texture.faceCount(),
                              texture.levelCount()};
        const uint64_t contents = XXH3_64bits_withSeed(kind.data(), sizeof(kind), texture.hash());
        return textures.try_emplace(contents + _copies[contents]++).first->first;
    }

    void putBitmap(const raster::Bitmap& texels) {
        put(texels.width());
        put(texels.height());
        putArray(texels.data(), texels.pixelCount());
    }

    template <class T>
    void putArray(const T* items, size_t count) {
        if constexpr (PlainBytes<T>)
            bytes.append(reinterpret_cast<const char*>(items), count * sizeof(T));
        else
            for (size_t i = 0; i < count; ++i) put(items[i]);
    }

    const CarriedTextures* _earlier;
    std::map<uint64_t, uint64_t> _copies;
    std::map<const void*, size_t> _numbers{{nullptr, 0}};
};

/// Trusts its bytes, which a checksum has shown to be those that were packed.
class SnapshotUnpacker {
public:
    SnapshotUnpacker(std::string_view bytes, std::string source, const CarriedTextures* earlier = nullptr)
        : _rest(bytes), _source(std::move(source)), _earlier(earlier) {}

    CarriedTextures textures;

    template <class T>
    T take() {
        T value{};
        get(value);
        return value;
    }

private:
    template <class T>
    void get(T& value) {
        if constexpr (PlainBytes<T>) {
            getArray(&value, 1);
        } else if constexpr (Sequence<T>) {
            value.resize(take<size_t>());
            getArray(value.data(), value.size());
        } else {
            std::apply([this](auto&... members) { (this->get(members), ...); }, membersOf(value));
        }
    }

    template <class T>
    void get(std::shared_ptr<const T>& shared) {
        const auto number = take<size_t>();
        if (number == _objects.size()) {
            _objects.emplace_back();
            if constexpr (std::is_same_v<T, raster::Texture>)
                shared = takeTexture();
            else
                shared = std::make_shared<const T>(take<T>());
            _objects[number] = shared;
        }
        shared = std::static_pointer_cast<const T>(_objects.at(number));
    }

    void get(raster::Step& step) {
        step = take<bool>() ? raster::Step(take<raster::Draw>()) : raster::Step(take<raster::Clear>());
    }

    void get(Trace& trace) { trace = parseTrace(take<std::string>(), _source); }

    std::shared_ptr<const raster::Texture> takeTexture() {
        const auto key = take<uint64_t>();
        if (!take<bool>()) return textures[key] = takeNewTexture();
        if (_earlier == nullptr || !_earlier->contains(key))
            throw InputError({_source}, "the snapshot needs a texture of an earlier one");
        return textures[key] = _earlier->at(key);
    }

    std::shared_ptr<const raster::Texture> takeNewTexture() {
        const bool isRenderTarget = take<bool>();
        const auto format = take<raster::Texture::Format>();
        std::vector<raster::Texture::Levels> faces(take<int>());
        const int levelCount = take<int>();
        for (raster::Texture::Levels& levels : faces)
            while (std::ssize(levels) < levelCount) levels.push_back(takeLevel(isRenderTarget));
        const bool isPlain = faces.size() == 1 && levelCount == 1 && format == raster::Texture::Format::Color;
        return isPlain ? faces[0][0] : raster::Texture::assemble(std::move(faces), format);
    }

    std::shared_ptr<const raster::Texture> takeLevel(bool isRenderTarget) {
        const int width = take<int>(), height = take<int>();
        raster::Bitmap texels(width, height);
        getArray(texels.data(), texels.pixelCount());
        auto texture = raster::Texture::fromPixels(std::move(texels));
        if (!isRenderTarget) return texture;
        return raster::Texture::fromDrawList(std::make_shared<const raster::DrawList>(raster::DrawList{
            .width = width, .height = height, .hasDepth = false, .hasStencil = false, .initial = std::move(texture)}));
    }

    template <class T>
    void getArray(T* items, size_t count) {
        if constexpr (PlainBytes<T>) {
            const size_t size = count * sizeof(T);
            if (size > _rest.size()) throw InputError({_source}, "the snapshot ends early");
            if (size > 0) std::memcpy(static_cast<void*>(items), _rest.data(), size);
            _rest.remove_prefix(size);
        } else {
            for (size_t i = 0; i < count; ++i) get(items[i]);
        }
    }

    std::string_view _rest;
    std::string _source;
    const CarriedTextures* _earlier;
    std::vector<std::shared_ptr<const void>> _objects{nullptr};
};

}  // namespace

std::string packSnapshot(const Snapshot& snapshot, CarriedTextures* carried) {
    SnapshotPacker packer(carried);
    packer.bytes = kSnapshotMagic;
    packer.put(snapshot);
    packer.put(XXH3_64bits(packer.bytes.data(), packer.bytes.size()));
    if (carried != nullptr) *carried = std::move(packer.textures);
    return std::move(packer.bytes);
}

Snapshot unpackSnapshot(std::string_view bytes, const std::string& source, CarriedTextures* carried) {
    if (!bytes.starts_with(kSnapshotMagic)) throw InputError({source}, "not a snapshot from this version of dailies");
    const std::string_view body = bytes.substr(0, bytes.size() - sizeof(uint64_t));
    if (SnapshotUnpacker(bytes.substr(body.size()), source).take<uint64_t>() != XXH3_64bits(body.data(), body.size()))
        throw InputError({source}, "the snapshot is cut short or damaged");
    SnapshotUnpacker unpacker(body.substr(kSnapshotMagic.size()), source, carried);
    auto snapshot = unpacker.take<Snapshot>();
    if (carried != nullptr) *carried = std::move(unpacker.textures);
    return snapshot;
}

}  // namespace dailies::golden
