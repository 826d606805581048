#include <unordered_map>

#include "dailies/app/scene_file.h"
#include "dailies/app/scene_file/shared/class_table.h"
#include "dailies/scene/node.h"

namespace dailies::app {
namespace {

struct Describer {
    const Class* entry = nullptr;
    std::vector<const Key*> keys;
};

const Describer& describerOf(cocos2d::Node& node) {
    // Finding a node's class takes a cast for each one in the table. The answer holds for every scene of a suite.
    thread_local std::unordered_map<const std::type_info*, Describer> byType;
    Describer& describer = byType[&typeid(node)];
    if (describer.entry == nullptr) {
        describer.entry = &nodeClasses().classOf(node);
        describer.keys = describer.entry->keys();
        std::erase_if(describer.keys, [](const Key* key) { return !key->describe; });
    }
    return describer;
}

}  // namespace

std::string_view classNameOf(cocos2d::Node& node) { return describerOf(node).entry->name; }

NodeDescription describe(cocos2d::Node& node) {
    const Describer& describer = describerOf(node);
    NodeDescription description{describer.entry->name};
    for (const Key* key : describer.keys)
        if (std::optional<std::string> value = key->describe(node))
            description.properties.push_back({key->name, std::move(*value)});
    return description;
}

std::string defaultValueOf(std::string_view type, std::string_view property) {
    const Class* entry = nodeClasses().find(type);
    if (entry == nullptr) return {};
    for (const Key* key : entry->keys())
        if (key->name == property && key->defaultText) return key->defaultText();
    return {};
}

}  // namespace dailies::app
