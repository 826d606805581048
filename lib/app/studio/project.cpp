#include "dailies/app/studio/shared/project.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "dailies/app/scene_file/shared/loader.h"
#include "dailies/app/studio/cs_loader.h"
#include "dailies/app/studio/node_reader.h"
#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/scoped.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/studio/extension_data.h"
#include "dailies/studio/file/shared/studio_file.h"
#include "dailies/ui/scrolling/page_view.h"

namespace dailies::app {
namespace {

using cocos2d::Node;
using cocostudio::timeline::ActionTimeline;

// A reader's `options` are the node's keys.
const flatbuffers::Table* asOptions(const Field& keys) { return reinterpret_cast<const flatbuffers::Table*>(&keys); }
const Field& keysOf(const flatbuffers::Table* options) { return *reinterpret_cast<const Field*>(options); }

/// What building something takes, with each project counted as often as it is used.
struct Extent {
    void include(const Extent& part) {
        nodes += part.nodes;
        bytes += part.bytes;
        depth = std::max(depth, part.depth + 1);
    }

    size_t nodes = 1, bytes = 0;
    int depth = 0;
};

struct Project;

struct Plan {
    Field keys;
    std::string customClass;
    const Project* project = nullptr;
    float innerSpeed = 0;
    std::vector<Plan> children;
    Extent extent;
};

struct Project {
    Plan root;
    cocos2d::RefPtr<ActionTimeline> action;  // Only if another file uses this one.
};

/// Reads each file once, however often it is used.
class Planner {
public:
    Plan planFile(const studio::StudioFile& file) {
        file.loadSheets();
        studio::NodeRecord tree = file.readTree();
        _open.push_back(file.name());
        Plan root = plan(tree);
        _open.pop_back();
        root.extent.bytes += file.size();
        return root;
    }

private:
    Plan plan(studio::NodeRecord& record) {
        Plan node{Field::of(std::move(record.keys), _open.back()), record.customClass};
        const auto fail = [&](const std::string& cause) { throw Loader::errorInEditorNode(node.keys, cause); };
        const auto include = [&](const Extent& part) {
            node.extent.include(part);
            if (node.extent.nodes > limits::kNodes || node.extent.bytes > limits::kFileBytes)
                fail(fmt::format("with its projects, it has more than {} nodes or {} MiB", limits::kNodes,
                                 limits::kFileBytes >> 20));
        };
        const ScopedValue deeper(_depth, _depth + 1);
        const auto checkDepth = [&] {
            if (_depth + node.extent.depth > limits::kNesting)
                fail(fmt::format("nodes and projects are nested more than {} deep", limits::kNesting));
        };
        checkDepth();

        if (std::string path; !record.project.empty() && attempt([&] { path = findAsset(record.project); })) {
            if (std::ranges::count(_open, path) > 0) fail(fmt::format("{} includes itself", quote(record.project)));
            if (_open.size() > limits::kIncludeDepth)
                fail(fmt::format("projects are included more than {} deep", limits::kIncludeDepth));
            node.project = &projectAt(path);
            node.innerSpeed = record.innerSpeed;
            include(node.project->root.extent);
        }
        for (studio::NodeRecord& child : record.children) include(node.children.emplace_back(plan(child)).extent);
        checkDepth();
        return node;
    }

    const Project& projectAt(const std::string& path) {
        if (!_projects.contains(path)) {
            const studio::StudioFile file = readStudioFile(path);
            _projects.emplace(path, Project{planFile(file), file.createTimeline()});
        }
        return _projects.at(path);
    }

    std::map<std::string, Project> _projects;
    std::vector<std::string> _open;
    int _depth = 0;
};

/// Page views keep only panels, and lists only widgets.
bool canHold(Node& parent, Node& child) {
    if (dynamic_cast<cocos2d::ui::PageView*>(&parent)) return dynamic_cast<cocos2d::ui::Layout*>(&child) != nullptr;
    return !dynamic_cast<cocos2d::ui::ListView*>(&parent) || dynamic_cast<cocos2d::ui::Widget*>(&child);
}

struct Builder {
    /// Null if it is left out.
    Node* build(const Plan& plan) {
        Node* node = plan.project ? instantiate(plan) : make(plan);
        if (!node) return nullptr;
        for (const Plan& each : plan.children) {
            Node* child = build(each);
            if (!child) continue;
            if (canHold(*node, *child)) node->addChild(child);
            if (loaded) loaded(child);
        }
        return node;
    }

    Node* make(const Plan& plan) {
        Node* node = plan.customClass.empty() ? service<Loader>().buildFromEditor(plan.keys) : makeCustom(plan);
        if (auto* widget = dynamic_cast<cocos2d::ui::Widget*>(node))
            cocos2d::CSLoader().bindCallback(widget->getCallbackName(), widget->getCallbackType(), widget, handler);
        if (dynamic_cast<cocostudio::WidgetCallBackHandlerProtocol*>(node)) handler = node;
        return node;
    }

    Node* makeCustom(const Plan& plan) const {
        cocos2d::Ref* registered = cocos2d::ObjectFactory::getInstance()->createObject(plan.customClass + "Reader");
        if (auto* reader = dynamic_cast<cocostudio::NodeReaderProtocol*>(registered))
            return reader->createNodeWithFlatBuffers(asOptions(plan.keys));
        if (unknownClasses == UnknownClasses::AsInTheEditor) return service<Loader>().buildFromEditor(plan.keys);
        const InputError absence = Loader::errorInEditorNode(
            plan.keys,
            fmt::format("its class {} has no registered reader, so it is left out", quote(plan.customClass)));
        service<Problems>().notice(absence.location(), absence.cause());
        return nullptr;
    }

    /// A project node is the other file's root, with this file's settings.
    Node* instantiate(const Plan& plan) {
        const ScopedValue outerHandler(handler, handler);
        Node* root = build(plan.project->root);
        if (!root) return nullptr;
        service<Loader>().configureFromEditor(*root, plan.keys);
        ActionTimeline* action = plan.project->action->clone();
        action->setTimeSpeed(plan.innerSpeed);
        root->runAction(action);
        action->gotoFrameAndPause(0);
        return root;
    }

    UnknownClasses unknownClasses;
    const cocos2d::ccNodeLoadCallback& loaded;
    Node* handler = nullptr;
};

}  // namespace

Node* StockReader::createNodeWithFlatBuffers(const flatbuffers::Table* options) {
    return service<Loader>().buildFromEditor(keysOf(options));
}

void StockReader::setPropsWithFlatBuffers(Node* node, const flatbuffers::Table* options) {
    if (node) service<Loader>().configureFromEditor(*node, keysOf(options));
}

studio::StudioFile readStudioFile(const std::string& name) {
    if (!endsWithIgnoringCase(name, ".csb"))
        throw InputError({name}, "of Cocos Studio's files, dailies reads only those published as .csb");
    Asset asset = readAsset(name, limits::kDocumentBytes);
    return {std::move(asset.bytes), std::move(asset.path)};
}

Node* buildProject(const studio::StudioFile& file, UnknownClasses unknownClasses,
                   const cocos2d::ccNodeLoadCallback& loaded) {
    Planner planner;
    return Builder{unknownClasses, loaded}.build(planner.planFile(file));
}

void searchAround(const std::string& path) {
    constexpr int kFoldersAbove = 3;
    cocos2d::FileUtils& files = *cocos2d::FileUtils::getInstance();
    std::filesystem::path folder = std::filesystem::absolute(path).lexically_normal();
    for (int level = 0; level <= kFoldersAbove; ++level) {
        folder = folder.parent_path();
        if (const std::string name = folder / ""; std::ranges::count(files.getSearchPaths(), name) == 0)
            files.addSearchPath(name);
    }
}

std::string animationNames(const ActionTimeline& action) {
    std::string names = quote("all");
    for (const auto& [name, clip] : action.getAnimationInfos()) names += ", " + quote(name);
    return names;
}

void playAnimation(ActionTimeline& action, const std::string& name, bool loop) {
    if (action.IsAnimationInfoExists(name)) return action.play(name, loop);
    if (name == "all") return action.gotoFrameAndPlay(0, loop);
    throw InputError({}, fmt::format("there is no animation {}; the file has {}", quote(name), animationNames(action)));
}

}  // namespace dailies::app
