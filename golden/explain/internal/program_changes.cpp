// The causes that lie in GLSL programs: the text of a shader, the choice of shaders, and what they are given.
#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "dailies/golden/explain/internal/comparison.h"
#include "dailies/golden/trace/shared/programs.h"

namespace dailies::golden {
namespace {

std::vector<const TraceProgram*> programsOf(const Outline& outline, NodeIndex node) {
    std::vector<const TraceProgram*> programs;
    for (const TraceDraw* draw : outline.draws[node])
        for (const TraceProgram& program : draw->programs) programs.push_back(&program);
    return programs;
}

std::string shadersText(const std::vector<const TraceProgram*>& programs) {
    return programs.empty() ? "built-in" : programs.front()->vertex.name + '+' + programs.front()->fragment.name;
}

class ProgramSearch {
public:
    explicit ProgramSearch(TraceComparison& comparison) : _c(comparison) {}

    void search(NodeIndex node) {
        const NodeIndex old = _c.toGolden[node];
        if (old == kNoIndex || _c.golden.draws[old].empty() || _c.actual.draws[node].empty()) return;
        const std::vector<const TraceProgram*> before = programsOf(_c.golden, old), after = programsOf(_c.actual, node);
        Changes changes;
        if (before.empty() != after.empty()) changes.shaders = {{"program", shadersText(before), shadersText(after)}};
        for (size_t i = 0; i < std::min(before.size(), after.size()); ++i) {
            compare(node, "vertexShader", before[i]->vertex, after[i]->vertex, changes);
            compare(node, "fragmentShader", before[i]->fragment, after[i]->fragment, changes);
            compare(before[i]->inputs, after[i]->inputs, changes);
        }
        // Where the node names its program among its properties, the change has been found already.
        if (valueOf(_c.golden[old].properties, "program") == valueOf(_c.actual[node].properties, "program"))
            addCause(node, std::move(changes.shaders), "", false);
        addCause(node, std::move(changes.uniforms), "has other uniforms", false);
        addCause(node, std::move(changes.builtIn), "is drawn with other state", true);
    }

private:
    struct Changes {
        std::vector<Change> shaders, uniforms, builtIn;
        std::set<std::string> named;  ///< A node that draws many times gives only the first change of each.
    };

    /// One edited shader is one cause, however many nodes draw with it.
    void compare(NodeIndex node, const char* stage, const TraceShader& before, const TraceShader& after,
                 Changes& changes) {
        if (before.hash == after.hash) return;
        if (before.name != after.name) {
            if (changes.named.insert(stage).second) changes.shaders.push_back({stage, before.name, after.name});
            return;
        }
        Cause*& cause = _edits[{after.name, before.hash, after.hash}];
        if (cause == nullptr)
            cause = &_c.causes.emplace_back(
                Cause{.finding = {Finding::Kind::Shader, after.name, "", {{"hash", before.hash, after.hash}}},
                      .withDescendants = false});
        if (!cause->after.empty() && cause->after.back() == node) return;
        cause->before.push_back(_c.toGolden[node]);
        cause->after.push_back(node);
    }

    static void compare(const Properties& before, const Properties& after, Changes& changes) {
        for (Change& change : changesBetween(before, after)) {
            const bool isState = change.property.starts_with("GL_");
            // A uniform comes and goes with the text of its shader.
            if (!isState && (change.before.empty() || change.after.empty())) continue;
            for (std::string* value : {&change.before, &change.after})
                if (value->empty()) *value = "off";
            if (changes.named.insert(change.property).second)
                (isBuiltInInput(change.property) ? changes.builtIn : changes.uniforms).push_back(std::move(change));
        }
    }

    void addCause(NodeIndex node, std::vector<Change> changes, const char* phrase, bool circumstantial) {
        constexpr size_t kMostChanges = 8;
        if (changes.empty()) return;
        changes.resize(std::min(changes.size(), kMostChanges));
        Cause& cause = _c.addCause(Finding::Kind::Program, node);
        cause.finding.changes = std::move(changes);
        cause.withDescendants = false;
        cause.circumstantial = circumstantial;
        cause.phrase = phrase;
    }

    TraceComparison& _c;
    std::map<std::tuple<std::string_view, std::string_view, std::string_view>, Cause*> _edits;
};

}  // namespace

void findProgramChanges(TraceComparison& comparison) {
    ProgramSearch search(comparison);
    for (NodeIndex node = 0; node < comparison.actual.size(); ++node) search.search(node);
}

}  // namespace dailies::golden
