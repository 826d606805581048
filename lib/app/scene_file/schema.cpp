// The JSON Schema of scene files, written from the class tables.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "dailies/app/scene_file.h"
#include "dailies/app/scene_file/internal/settings.h"
#include "dailies/app/scene_file/internal/step.h"
#include "dailies/app/scene_file/shared/class_table.h"
#include "dailies/app/world/shared/world_objects.h"

namespace dailies::app {
namespace {

using Schema = nlohmann::ordered_json;

Schema referenceTo(std::string_view definition) { return {{"$ref", fmt::format("#/$defs/{}", definition)}}; }

/// A world has a Camera of its own, so its classes are told apart from those of the other tables.
std::string nameOfKeys(const ClassTable& table, const Class& entry) {
    return fmt::format("{}{}.keys", &table == &worldClasses() ? "world." : "", entry.name);
}

/// The keys that a class passes on, under the name "CLASS.keys".
Schema inheritedKeys(const ClassTable& table, const Class& entry) {
    Schema schema;
    if (entry.base != nullptr) schema = referenceTo(nameOfKeys(table, *entry.base));
    schema["properties"] = Schema::object();
    for (const Key& key : entry.ownKeys)
        if (key.apply) schema["properties"][std::string(key.name)] = Schema::parse(key.schema());
    return schema;
}

/// Where a class's keys are defined: with the class, or with the nearest base that has any.
const Class* keyHolder(const Class* entry) {
    while (entry != nullptr && entry->ownKeys.empty()) entry = entry->base;
    return entry;
}

Schema classSchema(const ClassTable& table, const Class& entry) {
    Schema schema = {{"properties", {{"type", {{"const", entry.name}}}}}};
    if (const Class* holder = keyHolder(&entry)) schema.update(referenceTo(nameOfKeys(table, *holder)));
    for (const Key& argument : entry.arguments) {
        schema["properties"][std::string(argument.name)] = Schema::parse(argument.schema());
        if (argument.required) schema["required"].push_back(argument.name);
    }
    schema["unevaluatedProperties"] = false;
    return schema;
}

void define(const ClassTable& table, Schema& definitions) {
    Schema family = {{"type", "object"}, {"required", {"type"}}};
    for (const Class& entry : table.classes()) {
        if (keyHolder(&entry) == &entry) {
            Class own = entry;
            own.base = keyHolder(entry.base);
            definitions[nameOfKeys(table, entry)] = inheritedKeys(table, own);
        }
        if (!entry.create) continue;
        const std::string name = fmt::format("{}.{}", table.family(), entry.name);
        definitions[name] = classSchema(table, entry);
        family["properties"]["type"]["enum"].push_back(entry.name);
        family["allOf"].push_back(
            {{"if", {{"properties", {{"type", {{"const", entry.name}}}}}}}, {"then", referenceTo(name)}});
    }
    definitions[std::string(table.family())] = std::move(family);
}

/// One definition to a line keeps the file small and its changes readable.
std::string layOut(const Schema& header, const Schema& definitions) {
    std::string text = "{\n";
    for (const auto& member : header.items()) text += fmt::format("\"{}\": {},\n", member.key(), member.value().dump());
    text += "\"$defs\": {";
    for (const auto& member : definitions.items())
        text += fmt::format("{}\n  \"{}\": {}", text.back() == '{' ? "" : ",", member.key(), member.value().dump());
    return text + "\n}\n}\n";
}

}  // namespace

std::string sceneFileSchema() {
    Schema scene = referenceTo("Scene.keys");
    scene["type"] = "object";
    for (const Setting& setting : settings())
        scene["properties"][std::string(setting.name)] = Schema::parse(setting.schema());
    scene["unevaluatedProperties"] = false;

    Schema definitions = {{"scene", std::move(scene)}};
    definitions["nextScene"] = {{"anyOf", {{{"type", "string"}}, referenceTo("scene"), referenceTo("transition")}}};
    definitions["step"] =
        Schema::parse(R"({"type": "object", "properties": {"frame": {"type": "integer", "minimum": 1}, )" +
                      stepSchemaProperties() + "}}");
    for (const ClassTable* table :
         {&nodeClasses(), &actionClasses(), &transitionClasses(), &shapeClasses(), &worldClasses()})
        define(*table, definitions);

    return layOut({{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                   {"title", fmt::format("dailies scene file, version {}", kSceneFileVersion)},
                   {"$ref", "#/$defs/scene"}},
                  definitions);
}

}  // namespace dailies::app
