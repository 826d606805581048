#include "dailies/golden/trace/shared/geometry_hashes.h"

#include <xxhash.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "dailies/app/color_text.h"
#include "dailies/formats/model/shared/vertex_arrays.h"
#include "dailies/golden/trace/names.h"
#include "dailies/golden/trace/shared/passes.h"

namespace dailies::golden {
namespace {

bool isDescribedByProperties(std::string_view type) {
    constexpr std::array kTypes{"Sprite",        "SpriteBatchNode",     "Scale9Sprite", "Label",    "LayerColor",
                                "LayerGradient", "LayerRadialGradient", "Sprite3D",     "BillBoard"};
    return std::ranges::find(kTypes, type) != kTypes.end();
}

class Fingerprint {
public:
    void add(const raster::Draw& draw, const Submission& submission) {
        const raster::Geometry& geometry = *draw.geometry;
        const size_t corners = formats::cornersOf(draw.topology);
        const size_t first = draw.first + submission.firstPrimitive * corners;
        for (size_t i = first; i < first + submission.primitiveCount * corners; ++i) {
            const size_t vertex = draw.topology == raster::Topology::Quads ? i : geometry.indices[i];
            if (!geometry.vertices.empty()) add(geometry.vertices[vertex]);
            for (const raster::AttributeArray& attribute : geometry.attributes) add((*attribute)[vertex]);
        }
    }

    void describe(Properties& properties) const {
        properties.push_back({std::string(kGeometry), hashText(_whole)});
        if (_shape == _whole) return;
        properties.push_back({std::string(kShape), hashText(_shape)});
        std::string colours;
        for (const raster::Rgba8 colour : _colours) colours += (colours.empty() ? "" : ",") + app::colorText(colour);
        properties.push_back({std::string(kColours), _colours.size() > kMostColours ? "many" : colours});
    }

private:
    static constexpr size_t kMostColours = 6;

    void add(const raster::Float4& attribute) {
        if (std::isnan(attribute[0] + attribute[1] + attribute[2] + attribute[3])) return;
        for (uint64_t* hash : {&_whole, &_shape}) *hash = XXH3_64bits_withSeed(&attribute, sizeof attribute, *hash);
    }

    void add(raster::Vertex vertex) {
        // Processors disagree on the bits of a NaN.
        if (std::isnan(vertex.position[0] + vertex.position[1] + vertex.position[2] + vertex.uv[0] + vertex.uv[1]))
            return;
        if (_colours.size() <= kMostColours && std::ranges::find(_colours, vertex.color) == _colours.end())
            _colours.push_back(vertex.color);
        _whole = XXH3_64bits_withSeed(&vertex, sizeof vertex, _whole);
        vertex.color = raster::Vertex().color;
        _shape = XXH3_64bits_withSeed(&vertex, sizeof vertex, _shape);
    }

    uint64_t _whole = 0, _shape = 0;
    std::vector<raster::Rgba8> _colours;
};

}  // namespace

void traceGeometry(Snapshot& snapshot) {
    const NodeLookup nodes(snapshot);
    std::map<NodeIndex, Fingerprint> fingerprints;
    for (const CameraPass& pass : snapshot.frame.passes) {
        for (const Submission& submission : pass.submissions) {
            const auto* draw = std::get_if<raster::Draw>(&pass.target->steps[submission.step]);
            const NodeIndex node = nodes.find(submission.node);
            if (draw == nullptr || node == kNoIndex) continue;
            const bool isDescribed =
                !pass.worldPlaces.empty() || isDescribedByProperties(snapshot.trace.nodes[node].type);
            if (!isDescribed || !draw->geometry->attributes.empty()) fingerprints[node].add(*draw, submission);
        }
    }
    for (const auto& [node, fingerprint] : fingerprints) fingerprint.describe(snapshot.trace.nodes[node].properties);
}

}  // namespace dailies::golden
