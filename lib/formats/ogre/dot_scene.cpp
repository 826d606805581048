#include "dailies/formats/ogre/dot_scene.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "dailies/base/shared/files.h"
#include "dailies/formats/ogre/internal/branch_reader.h"
#include "dailies/formats/ogre/internal/node_runs.h"
#include "dailies/platform/shared/workers.h"

namespace dailies::formats {
namespace {

/// Small enough for a run and its parsed form to stay in the processor's cache.
constexpr size_t kRunBytes = size_t{64} << 10;
constexpr int64_t kRunNanoseconds = 300'000;
/// Twice the usual limit, so that a million entities leave room for their cameras, lights and groups.
constexpr size_t kMaxDotSceneNodes = 2 * limits::kNodes;

std::optional<raster::Fog::Mode> readDotSceneFogMode(const XmlElement& element) {
    const std::string mode = lowerCase(element.get("mode", "none"));
    if (mode == "none") return std::nullopt;
    if (mode == "linear") return raster::Fog::Mode::Linear;
    if (mode == "exp") return raster::Fog::Mode::Exponential;
    if (mode == "exp2") return raster::Fog::Mode::ExponentialSquared;
    element.fail(fmt::format("<fog> has mode={}, which should be one of none, linear, exp, exp2", quote(mode)));
}

std::optional<DotScene::Fog> readDotSceneFog(const XmlElement& element) {
    if (!element) return std::nullopt;
    const XmlElement colour = element.child(element.child("colour") ? "colour" : "colourDiffuse");
    return DotScene::Fog{.mode = readDotSceneFogMode(element),
                         .colour = readDotSceneColour(colour).value_or(raster::Float4{1, 1, 1, 1}),
                         .density = element.get("density", element.get("expDensity", 0.001F)),
                         .start = element.get("start", element.get("linearStart", 0.0F)),
                         .end = element.get("end", element.get("linearEnd", 1.0F))};
}

void readSceneElement(const XmlElement& root, DotSceneAngles angles, DotScene& scene) {
    BranchReader reader(scene.branches.emplace_back(), angles, 0);
    for (const XmlElement& child : root.children()) {
        if (child.name() == "nodes") {
            reader.readNodes(child);
        } else {
            reader.readAttachment(child, std::nullopt);
        }
    }
    const XmlElement environment = root.child("environment");
    for (const XmlElement& child : environment.children()) reader.readAttachment(child, std::nullopt);
    scene.ambient = readDotSceneColour(environment.child("colourAmbient"));
    if (const auto colour = readDotSceneColour(environment.child("colourBackground")))
        scene.background = {(*colour)[0], (*colour)[1], (*colour)[2]};
    scene.fog = readDotSceneFog(environment.child("fog"));
}

void checkNodeCount(size_t nodes, const std::string& path) {
    if (nodes > kMaxDotSceneNodes)
        throw InputError({path}, "has more than the limit of " + counted(kMaxDotSceneNodes, "node"));
}

/// Reads the runs side by side, and throws the first error in the file's order.
std::vector<DotSceneBranch> readRuns(const std::vector<NodeRuns::Siblings>& runs, const std::string& path,
                                     DotSceneAngles angles) {
    std::vector<DotSceneBranch> branches(runs.size());
    std::vector<std::optional<InputError>> errors(runs.size());
    std::atomic<size_t> nodes = 0;
    const auto readRun = [&](size_t i, int /*worker*/) {
        if (nodes > kMaxDotSceneNodes) return;
        try {
            const XmlDocument document(fmt::format("<nodes>{}</nodes>", runs[i].text), path);
            BranchReader(branches[i], angles, runs[i].linesBefore).readNodes(document.root());
            nodes += branches[i].nodes.size();
        } catch (const InputError& error) {
            errors[i] = InputError({path, error.location().line + runs[i].linesBefore}, error.cause());
        }
    };
    Workers workers(allowedThreads());
    workers.forEach(runs.size(), workers.countFor(runs.size(), std::ssize(runs) * kRunNanoseconds), readRun);

    checkNodeCount(nodes, path);
    for (const std::optional<InputError>& error : errors) {
        if (error) throw InputError(*error);
    }
    return branches;
}

}  // namespace

DotScene readDotScene(const std::string& path, DotSceneAngles angles) {
    const std::string text = decodeXml(readFile(path), path);
    NodeRuns split = splitNodeRuns(text, kRunBytes);
    DotScene scene{.branches = readRuns(split.runs, path, angles)};
    readSceneElement(XmlDocument(std::move(split.rest), path).root("scene"), angles, scene);
    return scene;
}

}  // namespace dailies::formats
