#include <algorithm>

#include "dailies/base/internal/text.h"
#include "dailies/formats/model/internal/gltf.h"

namespace dailies::formats::gltf {

void Document::fail(const std::string& cause) const { throw InputError({path()}, cause); }

void Document::countCopy(size_t bytes) const {
    // Floats that are used once take at most twice the room that they do in the file.
    _copiedBytes += bytes;
    if (_copiedBytes > limits::kDecompressedBytes + 2 * _file.bytesRead())
        fail(fmt::format("counted at each use, its accessors expand by more than the limit of {} MiB",
                         limits::kDecompressedBytes >> 20));
}

Document::EncodedImage Document::image(int index) const {
    File::Resource& image = at(_file.images, index, "image");
    const std::string name =
        fmt::format("{}, image {}", path(), image.isFile() ? quote(image.uri) : std::to_string(index));
    if (image.bufferView >= 0) return {name, bufferView(image.bufferView)};
    if (image.uri.empty()) fail(fmt::format("image {} has neither a URI nor a buffer view", index));
    return {name, _file.bytesOf(image)};
}

std::string_view Document::bufferView(int index) const {
    const tinygltf::BufferView& view = at(_source.bufferViews, index, "buffer view");
    const std::string_view buffer = _file.bytesOf(at(_file.buffers, view.buffer, "buffer"));
    if (view.byteOffset > buffer.size() || view.byteLength > buffer.size() - view.byteOffset)
        fail(fmt::format("buffer view {} wants {} bytes from byte {} of a buffer of {}", index, view.byteLength,
                         view.byteOffset, buffer.size()));
    return buffer.substr(view.byteOffset, view.byteLength);
}

Scalar Document::scalarOf(int componentType) const {
    switch (componentType) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: return Scalar::Int8;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return Scalar::Uint8;
        case TINYGLTF_COMPONENT_TYPE_SHORT: return Scalar::Int16;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return Scalar::Uint16;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return Scalar::Uint32;
        case TINYGLTF_COMPONENT_TYPE_FLOAT: return Scalar::Float;
        default: fail(fmt::format("component type {} is unknown", componentType));
    }
}

std::string_view Document::locate(int accessor, int view, AttributeLayout& layout) const {
    const std::string_view bytes = bufferView(view);
    if (const size_t stride = _source.bufferViews[view].byteStride) layout.stride = stride;
    if (layout.offset > bytes.size() || !layout.fitsIn(bytes.size()))
        fail(fmt::format("the {} elements of accessor {} do not fit in the {} bytes of buffer view {}", layout.count,
                         accessor, bytes.size(), view));
    return bytes;
}

template <class Read>
auto Document::readAccessor(int index, size_t components, size_t firstComponent, Read read) const {
    const tinygltf::Accessor& accessor = at(_source.accessors, index, "accessor");
    if (accessor.count > kMaxMeshIndices / components)
        fail(fmt::format("accessor {} has {} elements, which is too many", index, accessor.count));
    const Scalar scalar = scalarOf(accessor.componentType);
    using Values = std::invoke_result_t<Read, std::string_view, AttributeLayout>;
    using Element = typename Values::value_type;
    const auto readValues = [&](int view, size_t offset, size_t count) {
        AttributeLayout layout{.scalar = scalar,
                               .components = components,
                               .normalized = accessor.normalized,
                               .offset = offset + firstComponent * sizeOf(scalar),
                               .stride = tinygltf::GetNumComponentsInType(accessor.type) * sizeOf(scalar),
                               .count = count};
        const std::string_view bytes = locate(index, view, layout);
        countCopy(count * sizeof(Element));
        return read(bytes, layout);
    };
    if (accessor.bufferView < 0) countCopy(accessor.count * sizeof(Element));
    Values values = accessor.bufferView >= 0 ? readValues(accessor.bufferView, accessor.byteOffset, accessor.count)
                                             : Values(accessor.count);
    if (!accessor.sparse.isSparse) return values;

    const auto& sparse = accessor.sparse;
    const Scalar indexScalar = scalarOf(sparse.indices.componentType);
    AttributeLayout layout{.scalar = indexScalar,
                           .offset = static_cast<size_t>(sparse.indices.byteOffset),
                           .stride = sizeOf(indexScalar),
                           .count = static_cast<size_t>(sparse.count)};
    const std::string_view bytes = locate(index, sparse.indices.bufferView, layout);
    const std::vector<uint32_t> places = readIndices(bytes, layout);
    const Values replacements = readValues(sparse.values.bufferView, sparse.values.byteOffset, places.size());
    for (size_t i = 0; i < places.size(); ++i) {
        if (places[i] >= values.size())
            fail(fmt::format("sparse accessor {} replaces element {} of {}", index, places[i], values.size()));
        values[places[i]] = replacements[i];
    }
    return values;
}

Attribute Document::attribute(int accessor) const {
    const tinygltf::Accessor& source = at(_source.accessors, accessor, "accessor");
    const int components = tinygltf::GetNumComponentsInType(source.type);
    if (components < 1 || components > 4)
        fail(fmt::format("accessor {} holds matrices where vectors are needed", accessor));
    if (source.count > limits::kMeshVertices)
        fail(fmt::format("accessor {} has more than {} elements", accessor, limits::kMeshVertices));
    return readAccessor(accessor, components, 0, readAttribute);
}

std::vector<uint32_t> Document::indices(int accessor) const {
    const Scalar scalar = scalarOf(at(_source.accessors, accessor, "accessor").componentType);
    if (scalar != Scalar::Uint8 && scalar != Scalar::Uint16 && scalar != Scalar::Uint32)
        fail(fmt::format("accessor {} is used as indices, but does not hold unsigned integers", accessor));
    return readAccessor(accessor, 1, 0, readIndices);
}

std::vector<cocos2d::Mat4> Document::matrices(int accessor) const {
    const tinygltf::Accessor& source = at(_source.accessors, accessor, "accessor");
    if (source.type != TINYGLTF_TYPE_MAT4 || source.count > limits::kNodes)
        fail(fmt::format("accessor {} does not hold a matrix for each joint", accessor));
    std::vector<cocos2d::Mat4> matrices(source.count);
    for (size_t first = 0; first < 16; first += 4) {
        const Attribute columns = readAccessor(accessor, 4, first, readAttribute);
        for (size_t i = 0; i < columns.size(); ++i) std::ranges::copy(columns[i], matrices[i].m + first);
    }
    return matrices;
}

const tinygltf::Value* member(const tinygltf::Value* value, const std::string& key) {
    return value && value->Has(key) ? &value->Get(key) : nullptr;
}

const tinygltf::Value* extension(const tinygltf::ExtensionMap& extensions, const std::string& name) {
    const auto found = extensions.find(name);
    return found != extensions.end() ? &found->second : nullptr;
}

double numberOr(const tinygltf::Value* value, double fallback) {
    return value && value->IsNumber() ? value->GetNumberAsDouble() : fallback;
}

}  // namespace dailies::formats::gltf
