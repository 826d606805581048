#include <fmt/format.h>

#include <iterator>

#include "dailies/formats/shared/json.h"
#include "dailies/golden/trace/names.h"
#include "dailies/golden/trace/trace_text.h"

namespace dailies::golden {
namespace {

class TraceWriter {
public:
    explicit TraceWriter(const Trace& trace) : _trace(trace) {}

    std::string write() && {
        print("dailies-trace {}\nsize {}x{}", kTraceVersion, _trace.width, _trace.height);
        for (const Property& use : _trace.uses) print("\nuses {} {}", word(use.name), use.value);
        if (_trace.eventsFrom > 1) print("\nevents-from {}", _trace.eventsFrom);

        paragraph(_trace.events);
        for (const TraceEvent& event : _trace.events)
            print("\nframe {} {} {}", event.frame, word(event.subject), event.what);

        paragraph(_trace.nodes);
        for (const TraceNode& node : _trace.nodes) {
            print("\nnode {} {}", word(node.path), word(node.type));
            writeProperties(node.properties);
        }

        paragraph(_trace.materials);
        for (const TraceMaterial& material : _trace.materials) {
            print("\nmaterial {} {}", word(material.name), material.pass);
            writeProperties(material.properties);
        }

        for (const TracePass& pass : _trace.passes) writePass(pass);
        return std::move(_text += '\n');
    }

private:
    template <class... Arguments>
    void print(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
        fmt::format_to(std::back_inserter(_text), format, std::forward<Arguments>(arguments)...);
    }

    static std::string word(const std::string& name) {
        return name.empty() || name.find(' ') != std::string::npos ? '"' + name + '"' : name;
    }

    std::string path(NodeIndex node) const { return word(_trace.nodes[node].path); }

    void paragraph(const auto& items) {
        if (!items.empty()) _text += '\n';
    }

    void writeProperties(const Properties& properties) {
        for (const Property& property : properties) print(" {}={}", property.name, property.value);
    }

    void writePass(const TracePass& pass) {
        print("\n\n{}", pass.offscreen ? "offscreen" : "pass");
        if (pass.camera != kNoIndex) print(" {}", path(pass.camera));
        for (const TraceDraw& draw : pass.draws) writeDraw(draw);
        for (const NodeIndex node : pass.culled) print("\ncull {}", path(node));
    }

    void writeDraw(const TraceDraw& draw) {
        print("\ndraw {} {}", path(draw.node), boxText(draw.box));
        if (draw.queue != Queue::Zero) print(" queue={}", nameOf(draw.queue));
        if (const auto& place = draw.place) {
            print(" group={} priority={}", place->group, place->priority);
            if (place->part != 0) print(" part={}", place->part);
            if (place->pass != 0) print(" pass={}", place->pass);
            print(" material={}", word(place->material));
        }
        if (!draw.texels.empty()) print(" texels={}", draw.texels);
        for (const auto& [vertex, fragment, inputs] : draw.programs) {
            print("\nprogram {} {} {} {}", word(vertex.name), vertex.hash, word(fragment.name), fragment.hash);
            writeProperties(inputs);
        }
    }

    const Trace& _trace;
    std::string _text;
};

using TraceJson = nlohmann::ordered_json;

TraceJson propertiesJson(const Properties& properties) {
    TraceJson object = TraceJson::object();
    for (const auto& [name, value] : properties)
        object[name] = value.starts_with('"') ? value.substr(1, value.size() - 2) : value;
    return object;
}

/// The Director path knows a node by its path, and a world knows an object by its name.
std::string jsonName(const TraceNode& node) {
    const bool inWorld = node.type == "Entity" || node.type == "ManualObject";
    return inWorld ? unescape(stemOf(node.path)) : node.path;
}

TraceJson shaderJson(const TraceShader& shader) { return {{"name", unescape(shader.name)}, {"hash", shader.hash}}; }

TraceJson drawJson(const Trace& trace, const TraceDraw& draw) {
    const TraceNode& node = trace.nodes[draw.node];
    TraceJson json{{"node", jsonName(node)}, {"path", node.path}, {"queue", nameOf(draw.queue)}};
    if (const auto& place = draw.place) {
        json.update({{"group", place->group},
                     {"priority", place->priority},
                     {"part", place->part},
                     {"pass", place->pass},
                     {"material", unescape(place->material)}});
    }
    json["box"] = {draw.box.x, draw.box.y, draw.box.width, draw.box.height};
    if (!draw.texels.empty()) json["texels"] = draw.texels;
    for (const auto& [vertex, fragment, inputs] : draw.programs)
        json["programs"].push_back(
            {{"vertex", shaderJson(vertex)}, {"fragment", shaderJson(fragment)}, {"uniforms", propertiesJson(inputs)}});
    return json;
}

TraceJson passJson(const Trace& trace, const TracePass& pass) {
    TraceJson culled = TraceJson::array();
    TraceJson draws = TraceJson::array();
    for (const NodeIndex node : pass.culled) culled.push_back(jsonName(trace.nodes[node]));
    for (const TraceDraw& draw : pass.draws) draws.push_back(drawJson(trace, draw));
    return {{"camera", pass.camera == kNoIndex ? "" : unescape(stemOf(trace.nodes[pass.camera].path))},
            {"offscreen", pass.offscreen},
            {"culled", std::move(culled)},
            {"draws", std::move(draws)}};
}

}  // namespace

std::string writeTrace(const Trace& trace) { return TraceWriter(trace).write(); }

std::string traceJson(const Trace& trace) {
    TraceJson json{{"version", kTraceVersion}, {"size", {trace.width, trace.height}}};
    json["uses"] = propertiesJson(trace.uses);
    for (const char* list : {"events", "nodes", "passes"}) json[list] = TraceJson::array();
    for (const TraceEvent& event : trace.events)
        json["events"].push_back({{"frame", event.frame}, {"subject", event.subject}, {"what", event.what}});
    for (const TraceNode& node : trace.nodes)
        json["nodes"].push_back(
            {{"path", node.path}, {"type", node.type}, {"properties", propertiesJson(node.properties)}});
    for (const TracePass& pass : trace.passes) json["passes"].push_back(passJson(trace, pass));
    return formats::dumpJson(json);
}

}  // namespace dailies::golden
