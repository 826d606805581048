#include <draco/compression/decode.h>
#include <draco/core/draco_version.h>

#include "dailies/formats/model/gltf/internal/codecs.h"

namespace {

using dailies::formats::gltf::DracoJob;

/// Zero for a type that glTF does not have.
int componentTypeOf(draco::DataType type) {
    switch (type) {
        case draco::DT_INT8: return 5120;
        case draco::DT_UINT8: return 5121;
        case draco::DT_INT16: return 5122;
        case draco::DT_UINT16: return 5123;
        case draco::DT_UINT32: return 5125;
        case draco::DT_FLOAT32: return 5126;
        default: return 0;
    }
}

DracoJob::Attribute unpacked(const draco::PointAttribute& source, uint32_t vertexCount) {
    const auto size = static_cast<size_t>(source.byte_stride());
    DracoJob::Attribute attribute{std::string(vertexCount * size, '\0'), componentTypeOf(source.data_type()),
                                  source.num_components()};
    for (uint32_t vertex = 0; vertex < vertexCount; ++vertex) {
        const draco::AttributeValueIndex value = source.mapped_index(draco::PointIndex(vertex));
        if (value.value() < source.size()) source.GetValue(value, &attribute.bytes[vertex * size]);
    }
    return attribute;
}

}  // namespace

void dailiesDecodeDraco(DracoJob& job) {
    job.version = draco::kDracoVersion;
    draco::DecoderBuffer buffer;
    buffer.Init(job.encoded.data(), job.encoded.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) {
        job.error = "it is damaged: " + decoded.status().error_msg_string();
        return;
    }
    const draco::Mesh& mesh = *decoded.value();
    job.vertexCount = mesh.num_points();
    if (job.vertexCount > job.mostVertices) {
        job.error = "it has more than " + std::to_string(job.mostVertices) + " vertices";
        return;
    }
    job.indices.reserve(size_t{3} * mesh.num_faces());
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face)
        for (const draco::PointIndex& corner : mesh.face(face)) job.indices.push_back(corner.value());
    for (int i = 0; i < mesh.num_attributes(); ++i)
        job.attributes[mesh.attribute(i)->unique_id()] = unpacked(*mesh.attribute(i), mesh.num_points());
}
