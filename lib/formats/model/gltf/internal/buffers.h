// The bytes that a glTF file names, and the numbers that its accessors find in them.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/formats/model/gltf/internal/codecs.h"
#include "dailies/formats/model/gltf/internal/document.h"
#include "dailies/formats/model/internal/readers.h"
#include "dailies/formats/model/shared/vertex_arrays.h"

namespace dailies::formats::gltf {

/// Each argument that is JSON is the number of an image or an accessor, where the document gives it. Everything here
/// throws InputError.
class Buffers {
public:
    /// Reads every file that the document names, since a model that has lost one is broken even if it does not show.
    explicit Buffers(const Document& document);

    /// Its bytes last as long as this object.
    EncodedImage image(const Json& reference);

    Attribute attribute(const Json& accessor);
    std::vector<uint32_t> indices(const Json& accessor);
    std::vector<raster::Matrix> matrices(const Json& accessor);

    /// Takes a primitive's KHR_draco_mesh_compression.
    DracoJob decodeDraco(const Json& compression);
    /// The attribute of `mesh` with that id, which stands in for `accessor`.
    Attribute attribute(const Json& accessor, const DracoJob& mesh, const Json& id);

    /// Any number of users may share one range of a buffer, and each gets a copy. Fails once those are too many.
    void countCopy(size_t bytes);

private:
    const Json& accessorOf(const Json& reference) const;
    Scalar scalarOf(const Json& owner, int componentType) const;
    std::string_view readNamedFile(const Json& uri);
    /// Of a buffer or an image.
    std::string_view contentsOf(const Json& resource);
    std::string_view rangeOf(const Json& range, size_t view);
    std::string_view bufferView(const Json& reference);
    /// The bytes of `owner`'s view. Completes `layout` with the offset and stride that go with them.
    std::string_view locate(const Json& accessor, const Json& owner, AttributeLayout& layout);
    template <class Read>
    auto readAccessor(const Json& reference, size_t components, size_t firstComponent, Read read);

    const Document& _document;
    std::map<std::string, std::string> _files;        ///< By path.
    std::map<const Json*, std::string> _decoded;      ///< By data URI or compressed buffer view.
    std::map<const Json*, std::string_view> _inFile;  ///< By buffer or image.
    size_t _bytesRead = 0, _bytesCopied = 0;
};

}  // namespace dailies::formats::gltf
