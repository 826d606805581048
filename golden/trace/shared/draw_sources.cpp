#include "dailies/golden/trace/shared/draw_sources.h"

#include <deque>
#include <unordered_map>

#include "dailies/golden/trace/shared/draft.h"

namespace dailies::golden {

void traceDrawSources(std::span<const gl::DrawSource> sources, Snapshot& snapshot) {
    std::deque<Draft> drafts{{.type = "Surface"}};
    std::unordered_map<NodeId, Draft*> byId{{kNoNode, &drafts.front()}};
    uint32_t draws = 0;
    for (const gl::DrawSource& source : sources) {
        Draft& draft = drafts.emplace_back(Draft{.name = source.name, .type = source.isGroup ? "Group" : "Draw"});
        draft.facts.id = source.id;
        if (!source.isGroup) draft.facts.drawRank = ++draws;
        byId.at(source.parent)->children.push_back(&draft);
        byId[source.id] = &draft;
    }
    flatten(drafts.front(), snapshot);
}

}  // namespace dailies::golden
