#include <meshoptimizer.h>

#include "dailies/formats/model/gltf/internal/codecs.h"

namespace {

using dailies::formats::gltf::MeshoptJob;

/// The library only asserts these rules of the extension.
bool hasValidLayout(const MeshoptJob& job) {
    if (job.mode != "ATTRIBUTES")
        return job.filter == "NONE" && (job.stride == 2 || job.stride == 4) &&
               (job.mode == "INDICES" || job.count % 3 == 0);
    if (job.filter == "OCTAHEDRAL") return job.stride == 4 || job.stride == 8;
    if (job.filter == "QUATERNION") return job.stride == 8;
    return job.stride > 0 && job.stride <= 256 && job.stride % 4 == 0;
}

}  // namespace

void dailiesDecodeMeshopt(MeshoptJob& job) {
    job.version =
        std::to_string(MESHOPTIMIZER_VERSION / 1000) + '.' + std::to_string(MESHOPTIMIZER_VERSION % 1000 / 10);
    if (!hasValidLayout(job)) {
        job.error = "its mode, filter, count and stride do not go together";
        return;
    }
    auto* decode = meshopt_decodeVertexBuffer;
    if (job.mode == "TRIANGLES") decode = meshopt_decodeIndexBuffer;
    if (job.mode == "INDICES") decode = meshopt_decodeIndexSequence;
    job.decoded.resize(job.count * job.stride);
    void* const decoded = job.decoded.data();
    if (decode(decoded, job.count, job.stride, reinterpret_cast<const unsigned char*>(job.encoded.data()),
               job.encoded.size()) != 0) {
        job.error = "it is damaged";
        return;
    }
    if (job.filter == "OCTAHEDRAL") meshopt_decodeFilterOct(decoded, job.count, job.stride);
    if (job.filter == "QUATERNION") meshopt_decodeFilterQuat(decoded, job.count, job.stride);
    if (job.filter == "EXPONENTIAL") meshopt_decodeFilterExp(decoded, job.count, job.stride);
}
