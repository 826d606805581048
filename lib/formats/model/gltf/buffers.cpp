#include "dailies/formats/model/gltf/internal/buffers.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <utility>

#include "dailies/base/libraries.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/compression.h"
#include "dailies/platform/shared/library_folder.h"

namespace dailies::formats::gltf {
namespace {

constexpr std::string_view kMeshopt = "EXT_meshopt_compression";

bool namesFile(const Json& uri) {
    return uri.is_string() && !uri.get_ref<const std::string&>().empty() &&
           !uri.get_ref<const std::string&>().starts_with("data:");
}

std::string percentDecoded(std::string_view uri) {
    std::string text;
    while (!uri.empty()) {
        uint8_t byte = 0;
        const bool escaped = uri.starts_with('%') && uri.size() >= 3 &&
                             std::from_chars(uri.data() + 1, uri.data() + 3, byte, 16).ptr == uri.data() + 3;
        text += escaped ? static_cast<char>(byte) : uri.front();
        uri.remove_prefix(escaped ? 3 : 1);
    }
    return text;
}

size_t componentsOf(const Json& accessor) {
    const auto& type = accessor["type"].get_ref<const std::string&>();
    if (type == "SCALAR") return 1;
    const size_t side = type.back() - '0';
    return type.starts_with("VEC") ? side : side * side;
}

template <class Job>
void runCodec(const char* function, const char* library, Job& job) {
    reinterpret_cast<void (*)(Job&)>(functionOfModule(DAILIES_MESH_CODECS, function))(job);
    noteLibrary(library, job.version);
}

/// Some exporters write an empty URI where they mean none.
bool isAbsent(const Json& uri) { return uri.is_null() || uri.get_ref<const std::string&>().empty(); }

}  // namespace

Buffers::Buffers(const Document& document)
    : _document(document), _bytesRead(document.binaryChunk().value_or("").size()) {
    for (const char* list : {"buffers", "images"}) {
        for (const Json& resource : document[list]) {
            // Such a buffer only repeats the compressed ones, for readers that cannot decode those.
            const bool isFallback = *list == 'b' && valueOr(extension(resource, kMeshopt), "fallback", false);
            if (const Json& uri = member(resource, "uri"); namesFile(uri) && !isFallback)
                _inFile[&resource] = readNamedFile(uri);
        }
    }
}

std::string_view Buffers::readNamedFile(const Json& uri) {
    const std::string name = percentDecoded(uri.get_ref<const std::string&>());
    const std::string path = pathBesideModel(_document.path(), name);
    const auto [file, isNew] = _files.try_emplace(path);
    std::string& bytes = file->second;
    if (!isNew) return bytes;
    try {
        bytes = readFile(path);
    } catch (const MissingFile&) {
        _document.fail(uri, fmt::format("the file {} is missing", quote(name)));
    }
    _bytesRead += bytes.size();
    noteFile(std::filesystem::path(path).filename(),
             fmt::format("{:08x}", static_cast<uint32_t>(XXH3_64bits(bytes.data(), bytes.size()))));
    return bytes;
}

std::string_view Buffers::contentsOf(const Json& resource) {
    if (const auto file = _inFile.find(&resource); file != _inFile.end()) return file->second;
    const Json& uri = member(resource, "uri");
    if (isAbsent(uri)) {
        if (!_document.binaryChunk()) _document.fail(resource, "a buffer has no URI, and the file has no binary chunk");
        return *_document.binaryChunk();
    }
    if (namesFile(uri)) return _inFile[&resource] = readNamedFile(uri);
    const auto [embedded, isNew] = _decoded.try_emplace(&uri);
    if (isNew) {
        constexpr std::string_view kMark = ";base64,";
        const std::string_view text = uri.get_ref<const std::string&>();
        const size_t mark = text.find(kMark);
        if (mark == std::string::npos) _document.fail(uri, fmt::format("the URI {} is not in base64", quote(text)));
        embedded->second = decodeBase64(text.substr(mark + kMark.size()), {_document.path()});
        _bytesRead += embedded->second.size();
    }
    return embedded->second;
}

void Buffers::countCopy(size_t bytes) {
    // Floats that are used once take at most twice the room that they do in the file.
    _bytesCopied += bytes;
    if (_bytesCopied > limits::kDecompressedBytes + 2 * _bytesRead)
        _document.fail(fmt::format("counted at each use, its accessors expand by more than the limit of {} MiB",
                                   limits::kDecompressedBytes >> 20));
}

EncodedImage Buffers::image(const Json& reference) {
    const Json& image = _document.item(_document["images"], reference, "image");
    const Json& uri = member(image, "uri");
    std::string name = fmt::format("{}, image {}", _document.path(),
                                   namesFile(uri) ? quote(uri.get<std::string>()) : reference.dump());
    if (image.contains("bufferView")) return {std::move(name), bufferView(image["bufferView"])};
    if (isAbsent(uri))
        _document.fail(image, fmt::format("image {} has neither a URI nor a buffer view", reference.dump()));
    return {std::move(name), contentsOf(image)};
}

std::string_view Buffers::rangeOf(const Json& range, size_t view) {
    const std::string_view buffer = contentsOf(_document.item(_document["buffers"], range["buffer"], "buffer"));
    const size_t offset = valueOr<size_t>(range, "byteOffset", 0), length = range["byteLength"];
    if (offset > buffer.size() || length > buffer.size() - offset)
        _document.fail(range, fmt::format("buffer view {} wants {} bytes from byte {} of a buffer of {}", view, length,
                                          offset, buffer.size()));
    return buffer.substr(offset, length);
}

std::string_view Buffers::bufferView(const Json& reference) {
    const Json& view = _document.item(_document["bufferViews"], reference, "buffer view");
    const Json& compression = extension(view, kMeshopt);
    if (compression.is_null()) return rangeOf(view, reference);
    if (const auto known = _decoded.find(&view); known != _decoded.end()) return known->second;

    MeshoptJob job{.encoded = rangeOf(compression, reference),
                   .mode = compression["mode"],
                   .filter = valueOr<std::string>(compression, "filter", "NONE"),
                   .count = compression["count"],
                   .stride = compression["byteStride"]};
    countCopy(job.count * job.stride);
    runCodec("dailiesDecodeMeshopt", "meshoptimizer", job);
    if (!job.error.empty())
        _document.fail(compression, fmt::format("buffer view {} cannot be decoded: {}", reference.dump(), job.error));
    return _decoded[&view] = std::move(job.decoded);
}

const Json& Buffers::accessorOf(const Json& reference) const {
    return _document.item(_document["accessors"], reference, "accessor");
}

Scalar Buffers::scalarOf(const Json& owner, int componentType) const {
    switch (componentType) {
        case 5120: return Scalar::Int8;
        case 5121: return Scalar::Uint8;
        case 5122: return Scalar::Int16;
        case 5123: return Scalar::Uint16;
        case 5125: return Scalar::Uint32;
        case 5126: return Scalar::Float;
        default: _document.fail(owner, fmt::format("component type {} is unknown", componentType));
    }
}

std::string_view Buffers::locate(const Json& accessor, const Json& owner, AttributeLayout& layout) {
    const Json& view = owner["bufferView"];
    const std::string_view bytes = bufferView(view);
    layout.offset += valueOr<size_t>(owner, "byteOffset", 0);
    if (const auto stride = valueOr<size_t>(_document["bufferViews"][view.get<size_t>()], "byteStride", 0))
        layout.stride = stride;
    if (layout.offset > bytes.size() || !layout.fitsIn(bytes.size()))
        _document.fail(owner, fmt::format("the {} elements of accessor {} do not fit in the {} bytes of buffer view {}",
                                          layout.count, accessor.dump(), bytes.size(), view.dump()));
    return bytes;
}

template <class Read>
auto Buffers::readAccessor(const Json& reference, size_t components, size_t firstComponent, Read read) {
    using Values = std::invoke_result_t<Read, std::string_view, AttributeLayout>;
    const Json& accessor = accessorOf(reference);
    const size_t count = accessor["count"];
    if (count > kMaxMeshIndices / components)
        _document.fail(accessor,
                       fmt::format("accessor {} has {} elements, which is too many", reference.dump(), count));
    const Scalar scalar = scalarOf(accessor, accessor["componentType"]);
    const auto readValues = [&](const Json& owner, size_t wanted) {
        AttributeLayout layout{.scalar = scalar,
                               .components = components,
                               .normalized = valueOr(accessor, "normalized", false),
                               .offset = firstComponent * sizeOf(scalar),
                               .stride = componentsOf(accessor) * sizeOf(scalar),
                               .count = wanted};
        const bool isStored = owner.contains("bufferView");
        const std::string_view bytes = isStored ? locate(reference, owner, layout) : std::string_view();
        countCopy(wanted * sizeof(typename Values::value_type));
        return isStored ? read(bytes, layout) : Values(wanted);
    };
    Values values = readValues(accessor, count);
    const Json& sparse = member(accessor, "sparse");
    if (sparse.is_null()) return values;

    const Scalar indexScalar = scalarOf(sparse, sparse["indices"]["componentType"]);
    AttributeLayout layout{.scalar = indexScalar, .stride = sizeOf(indexScalar), .count = sparse["count"]};
    const std::string_view bytes = locate(reference, sparse["indices"], layout);
    const std::vector<uint32_t> places = readIndices(bytes, layout);
    const Values replacements = readValues(sparse["values"], places.size());
    for (size_t i = 0; i < places.size(); ++i) {
        if (places[i] >= count)
            _document.fail(sparse, fmt::format("sparse accessor {} replaces element {} of {}", reference.dump(),
                                               places[i], count));
        values[places[i]] = replacements[i];
    }
    return values;
}

Attribute Buffers::attribute(const Json& accessor) {
    const Json& source = accessorOf(accessor);
    if (source["type"].get_ref<const std::string&>().starts_with("MAT"))
        _document.fail(accessor, fmt::format("accessor {} holds matrices where vectors are needed", accessor.dump()));
    return readAccessor(accessor, componentsOf(source), 0, readAttribute);
}

std::vector<uint32_t> Buffers::indices(const Json& accessor) {
    const Json& source = accessorOf(accessor);
    const Scalar scalar = scalarOf(source, source["componentType"]);
    if (scalar != Scalar::Uint8 && scalar != Scalar::Uint16 && scalar != Scalar::Uint32)
        _document.fail(accessor, fmt::format("accessor {} is used as indices, but does not hold unsigned integers",
                                             accessor.dump()));
    return readAccessor(accessor, 1, 0, readIndices);
}

std::vector<raster::Matrix> Buffers::matrices(const Json& accessor) {
    const Json& source = accessorOf(accessor);
    if (source["type"] != "MAT4" || source["count"].get<size_t>() > limits::kNodes)
        _document.fail(accessor, fmt::format("accessor {} does not hold a matrix for each joint", accessor.dump()));
    std::vector<raster::Matrix> matrices(source["count"].get<size_t>());
    for (size_t first = 0; first < 16; first += 4) {
        const Attribute columns = readAccessor(accessor, 4, first, readAttribute);
        for (size_t i = 0; i < columns.size(); ++i) std::ranges::copy(columns[i], &matrices[i][first]);
    }
    return matrices;
}

DracoJob Buffers::decodeDraco(const Json& compression) {
    DracoJob job{.encoded = bufferView(compression["bufferView"]), .mostVertices = limits::kMeshVertices};
    runCodec("dailiesDecodeDraco", "Draco", job);
    if (!job.error.empty()) _document.fail(compression, "a Draco mesh cannot be decoded: " + printable(job.error));
    countCopy(job.indices.size() * sizeof(uint32_t));
    return job;
}

Attribute Buffers::attribute(const Json& accessor, const DracoJob& mesh, const Json& id) {
    const auto found = mesh.attributes.find(id);
    if (found == mesh.attributes.end() || found->second.components > 4)
        _document.fail(id, fmt::format("the Draco mesh has no attribute {} of up to four numbers", id.dump()));
    const auto& [bytes, componentType, components] = found->second;
    const Scalar scalar = scalarOf(id, componentType);
    countCopy(mesh.vertexCount * sizeof(raster::Float4));
    return readAttribute(bytes, {.scalar = scalar,
                                 .components = components,
                                 .normalized = valueOr(accessorOf(accessor), "normalized", false),
                                 .stride = components * sizeOf(scalar),
                                 .count = mesh.vertexCount});
}

}  // namespace dailies::formats::gltf
