#include "dailies/golden/trace/shared/draft.h"

#include <algorithm>
#include <numeric>

#include "dailies/app/scene_file.h"
#include "dailies/golden/trace/names.h"
#include "dailies/golden/trace/shared/passes.h"

namespace dailies::golden {
namespace {

std::vector<std::string> childPaths(const Draft& parent, const std::string& parentPath) {
    const std::vector<const Draft*>& children = parent.children;
    std::vector<std::string> stems;
    stems.reserve(children.size());
    for (const Draft* child : children) stems.push_back(escapeSegment(child->name.empty() ? child->type : child->name));

    std::vector<size_t> byAge(children.size());
    std::iota(byAge.begin(), byAge.end(), 0);
    std::ranges::sort(byAge, {}, [&](size_t i) { return std::tie(stems[i], children[i]->facts.id); });
    std::vector<std::string> paths(children.size());
    uint32_t ordinal = 0;
    for (size_t i = 0; i < byAge.size(); ++i) {
        ordinal = i > 0 && stems[byAge[i]] == stems[byAge[i - 1]] ? ordinal + 1 : 1;
        paths[byAge[i]] = childPath(parentPath, stems[byAge[i]], ordinal);
    }
    return paths;
}

}  // namespace

void Draft::addProperties(const app::NodeDescription& description) {
    for (const auto& [key, value] : description.properties)
        if (key != "name") properties.push_back({std::string(key), valueText(value)});
}

void flatten(const Draft& root, Snapshot& snapshot) {
    struct Waiting {
        const Draft* draft;
        std::string path;
        NodeIndex parent;
    };
    std::vector<Waiting> waiting{{&root, "/", kNoIndex}};
    std::vector<const Draft*> drafts;
    while (!waiting.empty()) {
        auto [draft, path, parent] = std::move(waiting.back());
        waiting.pop_back();
        std::vector<std::string> paths = childPaths(*draft, path);
        for (size_t i = paths.size(); i-- > 0;)
            waiting.push_back({draft->children[i], std::move(paths[i]), static_cast<NodeIndex>(drafts.size())});
        drafts.push_back(draft);
        snapshot.trace.nodes.push_back({std::move(path), escapeName(draft->type), parent, draft->properties});
        snapshot.facts.push_back(draft->facts);
    }

    const NodeLookup nodes(snapshot);
    for (size_t i = 0; i < drafts.size(); ++i) {
        NodeFacts& facts = snapshot.facts[i];
        facts.captor = nodes.find(drafts[i]->captor);
        if (drafts[i]->stencil == kNoNode) continue;
        facts.clip->stencil = nodes.find(drafts[i]->stencil);
        if (facts.clip->stencil == kNoIndex) facts.clip.reset();
    }
}

}  // namespace dailies::golden
