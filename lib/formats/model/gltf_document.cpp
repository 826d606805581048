#include <algorithm>

#include "dailies/base/internal/files.h"
#include "dailies/base/internal/text.h"
#include "dailies/formats/internal/bytes.h"
#include "dailies/formats/model/internal/gltf.h"

namespace dailies::formats::gltf {
namespace {

constexpr std::string_view kSupportedExtensions[] = {"EXT_texture_webp",
                                                     "KHR_lights_punctual",
                                                     "KHR_materials_emissive_strength",
                                                     "KHR_materials_pbrSpecularGlossiness",
                                                     "KHR_materials_unlit",
                                                     "KHR_mesh_quantization",
                                                     "KHR_texture_transform"};

/// tinygltf copies extras by recursion, so their depth must be bounded before it sees them.
bool nestsTooDeeply(std::string_view json) {
    int depth = 0;
    bool inString = false;
    for (size_t i = 0; i < json.size() && depth <= limits::kDocumentNesting; ++i) {
        if (json[i] == '"') inString = !inString;
        if (json[i] == '\\')
            ++i;
        else if (!inString)
            depth += (json[i] == '[' || json[i] == '{') - (json[i] == ']' || json[i] == '}');
    }
    return depth > limits::kDocumentNesting;
}

std::string_view jsonOfBinary(std::string_view glb) {
    constexpr size_t kLengthAt = 12, kJsonAt = 20;
    if (glb.size() < kJsonAt) return {};
    return glb.substr(kJsonAt, littleEndian32(glb, kLengthAt));
}

/// Finds files beside the model, and only there.
tinygltf::FsCallbacks filesBeside(std::string* model) {
    const auto expand = [](const std::string& name, void* beside) {
        auto found = findBeside(*static_cast<std::string*>(beside), name);
        if (!found) {  // tinygltf decodes a plus sign as a space, which only web forms do.
            std::string withPlus = name;
            std::ranges::replace(withPlus, ' ', '+');
            found = findBeside(*static_cast<std::string*>(beside), withPlus);
        }
        return found ? found->string() : std::string();
    };
    const auto exists = [](const std::string& path, void* /*beside*/) { return !path.empty(); };
    const auto read = [](std::vector<unsigned char>* out, std::string* /*error*/, const std::string& path,
                         void* /*beside*/) {
        const std::string bytes = readFile(path);
        out->assign(bytes.begin(), bytes.end());
        return true;
    };
    return {exists, expand, read, nullptr, model};
}

/// Most images are never needed, so they stay encoded. The range of a buffer view has not been checked yet.
bool keepEncoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/, int /*width*/,
                 int /*height*/, const unsigned char* bytes, int size, void* /*context*/) {
    if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
    return true;
}

}  // namespace

Document::Document(std::string path) : _path(std::move(path)) { load(); }

void Document::fail(const std::string& cause) const { throw InputError({_path}, cause); }

void Document::load() {
    std::string bytes = readFile(_path);
    const bool binary = bytes.starts_with("glTF");
    if (!binary) bytes = decodeText(std::move(bytes));
    if (nestsTooDeeply(binary ? jsonOfBinary(bytes) : bytes))
        fail(fmt::format("the JSON nests more than {} deep", limits::kDocumentNesting));
    const auto size = static_cast<unsigned>(bytes.size());
    bytes.append(8, '\0');  // tinygltf's check of the binary chunk's length forgets the chunk's header.

    tinygltf::TinyGLTF loader;
    loader.SetFsCallbacks(filesBeside(&_path));
    loader.SetImageLoader(keepEncoded, nullptr);
    std::string errors, warnings;
    bool loaded = false;
    try {
        loaded = binary ? loader.LoadBinaryFromMemory(&_source, &errors, &warnings,
                                                      reinterpret_cast<const unsigned char*>(bytes.data()), size)
                        : loader.LoadASCIIFromString(&_source, &errors, &warnings, bytes.data(), size, "");
    } catch (const InputError&) {
        throw;
    } catch (const std::exception& error) {
        errors = error.what();
    }

    // These come first, since they are the likely cause of any other error.
    if (!_source.asset.version.starts_with("2."))
        fail(fmt::format("this is glTF {}, and only 2.0 can be read", quote(_source.asset.version)));
    for (const std::string& name : _source.extensionsRequired) {
        if (std::ranges::find(kSupportedExtensions, name) == std::end(kSupportedExtensions))
            fail(fmt::format("the extension {} is required but not supported", quote(name)));
    }
    if (!loaded) fail("not valid glTF: " + printable(trim(errors + warnings).substr(0, 300)));
}

std::string_view Document::bufferView(int index) const {
    const tinygltf::BufferView& view = at(_source.bufferViews, index, "buffer view");
    const std::vector<unsigned char>& buffer = at(_source.buffers, view.buffer, "buffer").data;
    if (view.byteOffset > buffer.size() || view.byteLength > buffer.size() - view.byteOffset)
        fail(fmt::format("buffer view {} wants {} bytes from byte {} of a buffer of {}", index, view.byteLength,
                         view.byteOffset, buffer.size()));
    return {reinterpret_cast<const char*>(buffer.data()) + view.byteOffset, view.byteLength};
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
    const auto readValues = [&](int view, size_t offset, size_t count) {
        AttributeLayout layout{.scalar = scalar,
                               .components = components,
                               .normalized = accessor.normalized,
                               .offset = offset + firstComponent * sizeOf(scalar),
                               .stride = tinygltf::GetNumComponentsInType(accessor.type) * sizeOf(scalar),
                               .count = count};
        const std::string_view bytes = locate(index, view, layout);
        return read(bytes, layout);
    };
    using Values = decltype(readValues(0, 0, 0));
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
