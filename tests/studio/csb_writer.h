// Writes small .csb files, whose tables are given in FlatBuffers' JSON.
#pragma once

#include <csb_generated.h>
#include <flatbuffers/idl.h>
#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <vector>

#include "dailies/base/shared/files.h"

namespace dailies::tests {

struct StudioNode {
    std::string type, table, fields;
    std::vector<StudioNode> children;
    std::string customClass;
};

/// `common` and `own` are fields of the schema's Common and of `table`.
inline StudioNode studioNode(const std::string& type, const std::string& table, const std::string& common,
                             const std::string& own = "", std::vector<StudioNode> children = {}) {
    return {type, table, fmt::format("common: {{{}}}, {}", common, own), std::move(children)};
}

inline StudioNode studioRoot(std::vector<StudioNode> children, const std::string& size = "x: 100, y: 80") {
    return {"Node", "Common", fmt::format("name: 'root', tag: 1, size: {{{}}}", size), std::move(children)};
}

class CsbWriter {
public:
    CsbWriter() { require(_parser.Parse(readFile("lib/studio/file/csb.fbs").c_str())); }

    /// `action` and each of `clips` are the fields of those tables.
    std::string write(const StudioNode& root, const std::string& action = "",
                      const std::vector<std::string>& clips = {}) {
        _builder.Clear();
        std::vector<flatbuffers::Offset<csb::Clip>> clipTables;
        clipTables.reserve(clips.size());
        for (const std::string& clip : clips) clipTables.emplace_back(table("Clip", clip));
        const auto tree = treeOf(root);
        const flatbuffers::Offset<csb::Action> animation = table("Action", action);
        _builder.Finish(csb::CreateFileDirect(_builder, "2.1.0.0", nullptr, nullptr, tree, animation, &clipTables));
        return {_builder.GetBufferPointer(), _builder.GetBufferPointer() + _builder.GetSize()};
    }

private:
    void require(bool parsed) const {
        if (!parsed) throw std::invalid_argument(_parser.error_);
    }

    /// A buffer's offsets are relative, so one can stand inside another.
    flatbuffers::uoffset_t table(const std::string& type, const std::string& fields) {
        require(_parser.SetRootType(type.c_str()) && _parser.ParseJson(("{" + fields + "}").c_str()));
        const uint8_t* bytes = _parser.builder_.GetBufferPointer();
        _builder.Align(sizeof(flatbuffers::uoffset_t));
        _builder.PushBytes(bytes, _parser.builder_.GetSize());
        return _builder.GetSize() - flatbuffers::ReadScalar<flatbuffers::uoffset_t>(bytes);
    }

    flatbuffers::Offset<csb::Tree> treeOf(const StudioNode& node) {
        std::vector<flatbuffers::Offset<csb::Tree>> children;
        children.reserve(node.children.size());
        for (const StudioNode& child : node.children) children.push_back(treeOf(child));
        const auto options = csb::CreateOptions(_builder, table(node.table, node.fields));
        return csb::CreateTreeDirect(_builder, node.type.c_str(), &children, options, node.customClass.c_str());
    }

    flatbuffers::Parser _parser;
    flatbuffers::FlatBufferBuilder _builder;
};

}  // namespace dailies::tests
