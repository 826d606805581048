#include "dailies/golden/trace/shared/passes.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "dailies/golden/trace/names.h"
#include "dailies/golden/trace/shared/boxes.h"
#include "dailies/golden/trace/shared/geometry_hashes.h"
#include "dailies/golden/trace/shared/programs.h"

namespace dailies::golden {
namespace {

std::string texelsOf(const raster::Draw* draw) {
    if (draw == nullptr || !draw->material || draw->material->units.empty()) return {};
    uint64_t hash = 0;
    for (const raster::TextureUnit& unit : draw->material->units)
        hash = hash * 31 + (unit.texture ? unit.texture->hash() : 0);
    return hashText(hash);
}

/// What a material's pass made of a draw, where that is not the default.
Properties materialProperties(const raster::Draw& draw) {
    Properties properties;
    const auto note = [&](bool unusual, const char* name, std::string value) {
        if (unusual) properties.push_back({name, std::move(value)});
    };
    const auto noteColour = [&](const char* name, const auto& colour, const auto& usual) {
        note(colour != usual, name, fmt::format("[{}]", fmt::join(colour, ",")));
    };
    const raster::State& state = draw.state;
    note(!state.blend.overwrites(), "blend", blendText(state.blend.color));
    note(state.depth.test == raster::Compare::Always, "depthCheck", "false");
    note(!state.depth.write, "depthWrite", "false");
    note(state.depth.biasUnits != 0, "depthBias", fmt::format("{}", -state.depth.biasUnits));
    note(state.alphaTest.test != raster::Compare::Always, "alphaReject", fmt::format("{}", state.alphaTest.reference));
    note(state.cull == raster::Cull::None, "culling", "none");
    note(state.polygonMode != raster::PolygonMode::Fill, "filled", "false");
    const raster::Material& material = raster::materialOf(draw);
    note(!material.lighting, "lighting", "false");
    noteColour("tint", material.tint, raster::Material().tint);
    if (const auto& lit = material.lighting) {
        const raster::Lighting usual;
        noteColour("ambient", lit->ambient, usual.ambient);
        noteColour("diffuse", lit->diffuse, usual.diffuse);
        noteColour("specular", lit->specular, usual.specular);
        noteColour("emissive", lit->emissive, usual.emissive);
        note(lit->shininess != 0, "shininess", fmt::format("{}", lit->shininess));
    }
    return properties;
}

class PassTracer {
public:
    explicit PassTracer(const Snapshot& snapshot) : _screen(snapshot.frame.screen.get()), _nodes(snapshot) {}

    TracePass trace(const CameraPass& pass) {
        TracePass traced{.camera = _nodes.find(pass.camera), .offscreen = pass.target.get() != _screen};
        for (size_t i = 0; i < pass.submissions.size(); ++i) addDraw(pass, i, traced.draws);
        for (const NodeId id : pass.culled) traced.culled.push_back(_nodes.findOrRoot(id));
        std::ranges::sort(traced.culled);
        traced.culled.erase(std::unique(traced.culled.begin(), traced.culled.end()), traced.culled.end());
        return traced;
    }

    std::vector<TraceMaterial> materials() const {
        std::vector<TraceMaterial> all;
        all.reserve(_materials.size());
        for (const auto& [key, draw] : _materials) all.push_back({key.first, key.second, materialProperties(*draw)});
        return all;
    }

private:
    void addDraw(const CameraPass& pass, size_t index, std::vector<TraceDraw>& draws) {
        const Submission& submission = pass.submissions[index];
        const auto* source = std::get_if<raster::Draw>(&pass.target->steps[submission.step]);
        TraceDraw draw{.node = _nodes.findOrRoot(submission.node),
                       .box = _boxes.of(*pass.target, submission),
                       .queue = submission.queue,
                       .texels = texelsOf(source)};
        if (source != nullptr && materialOf(*source).program) draw.programs.push_back(_programs.trace(*source));
        if (index < pass.worldPlaces.size()) {
            draw.place = pass.worldPlaces[index];
            draw.place->material = escapeName(draw.place->material);
            if (source != nullptr && draw.queue != Queue::Bounds)
                _materials.try_emplace({draw.place->material, draw.place->pass}, source);
        } else if (!draws.empty() && draws.back().node == draw.node) {
            // How many commands a node needs is a matter of its content, not of order.
            draws.back().box = hullOf(draws.back().box, draw.box);
            if (draws.back().texels.empty()) draws.back().texels = std::move(draw.texels);
            std::vector<TraceProgram>& programs = draws.back().programs;
            if (!draw.programs.empty() && (programs.empty() || programs.back() != draw.programs.front()))
                programs.push_back(std::move(draw.programs.front()));
            return;
        }
        draws.push_back(std::move(draw));
    }

    const raster::DrawList* _screen;
    NodeLookup _nodes;
    ProgramTracer _programs;
    SubmissionBoxes _boxes;
    std::map<std::pair<std::string, uint32_t>, const raster::Draw*> _materials;
};

}  // namespace

NodeLookup::NodeLookup(const Snapshot& snapshot) {
    _indices.reserve(snapshot.facts.size());
    for (NodeIndex i = 0; i < snapshot.facts.size(); ++i) _indices.emplace(snapshot.facts[i].id, i);
    _indices.erase(kNoNode);
}

NodeIndex NodeLookup::find(NodeId id) const {
    const auto found = _indices.find(id);
    return found == _indices.end() ? kNoIndex : found->second;
}

NodeIndex NodeLookup::findOrRoot(NodeId id) const {
    const NodeIndex index = find(id);
    return index == kNoIndex ? 0 : index;
}

void tracePasses(Snapshot& snapshot) {
    Trace& trace = snapshot.trace;
    trace.width = snapshot.frame.screen->width;
    trace.height = snapshot.frame.screen->height;
    PassTracer tracer(snapshot);
    for (const CameraPass& pass : snapshot.frame.passes) {
        TracePass traced = tracer.trace(pass);
        const bool usedCamera = traced.camera != kNoIndex && !traced.offscreen;
        if (usedCamera || !traced.draws.empty() || !traced.culled.empty()) trace.passes.push_back(std::move(traced));
    }
    trace.materials = tracer.materials();
    traceGeometry(snapshot);
}

}  // namespace dailies::golden
