// Cocos Studio's projects, bones, layouts and timelines in scene files.
#include <fmt/core.h>

#include "dailies/app/scene_file/internal/widget_values.h"
#include "dailies/app/studio/shared/project.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/studio/extension_data.h"
#include "dailies/studio/file/shared/studio_file.h"
#include "dailies/studio/timeline/bone_node.h"
#include "dailies/ui/layout/layout_component.h"

namespace dailies::app {

using namespace cocos2d;
using cocos2d::ui::LayoutComponent;

template <>
Names<LayoutComponent::HorizontalEdge> namesOf() {
    return countedNames<LayoutComponent::HorizontalEdge>({"None", "Left", "Right", "Center"});
}

template <>
Names<LayoutComponent::VerticalEdge> namesOf() {
    return countedNames<LayoutComponent::VerticalEdge>({"None", "Bottom", "Top", "Center"});
}

namespace {

using cocostudio::ComExtensionData;
using cocostudio::timeline::ActionTimeline;

const Class& layoutComponentClass() {
    using Rule = LayoutComponent;
    static const ClassTable table = [] {
        ClassTable components("component");
        components.add<Rule>("a layoutComponent")
            .key<bool>("positionPercentXEnabled", &Rule::setPositionPercentXEnabled, &Rule::isPositionPercentXEnabled)
            .key<bool>("positionPercentYEnabled", &Rule::setPositionPercentYEnabled, &Rule::isPositionPercentYEnabled)
            .key<float>("positionPercentX", &Rule::setPositionPercentX)
            .key<float>("positionPercentY", &Rule::setPositionPercentY)
            .key<bool>("percentWidthEnabled", &Rule::setPercentWidthEnabled, &Rule::isPercentWidthEnabled)
            .key<bool>("percentHeightEnabled", &Rule::setPercentHeightEnabled, &Rule::isPercentHeightEnabled)
            .key<float>("percentWidth", &Rule::setPercentWidth)
            .key<float>("percentHeight", &Rule::setPercentHeight)
            .key<bool>("stretchWidthEnabled", &Rule::setStretchWidthEnabled, &Rule::isStretchWidthEnabled)
            .key<bool>("stretchHeightEnabled", &Rule::setStretchHeightEnabled, &Rule::isStretchHeightEnabled)
            .key<Rule::HorizontalEdge>("horizontalEdge", &Rule::setHorizontalEdge, &Rule::getHorizontalEdge)
            .key<Rule::VerticalEdge>("verticalEdge", &Rule::setVerticalEdge, &Rule::getVerticalEdge)
            .key<float>("leftMargin", &Rule::setLeftMargin)
            .key<float>("rightMargin", &Rule::setRightMargin)
            .key<float>("topMargin", &Rule::setTopMargin)
            .key<float>("bottomMargin", &Rule::setBottomMargin);
        return components;
    }();
    return table.classes().front();
}

void setLayoutComponent(Node& node, const Field& keys) {
    Loader& loader = service<Loader>();
    LayoutComponent* component = LayoutComponent::bindLayoutComponent(&node);
    loader.configure(layoutComponentClass(), *component, keys);
    if (!loader.isReadingEditorFile()) loader.later(keys, [component] { component->refreshLayout(); });
}

/// Which rules are in force. Their numbers show in the node's size and position.
std::string layoutComponentText(Node& node) {
    LayoutComponent* component = LayoutComponent::of(node);
    if (!component) return "none";
    std::string text;
    for (const Key& key : layoutComponentClass().ownKeys)
        if (const auto value = key.describe ? key.describe(*component) : std::nullopt)
            text += fmt::format("{}{} {}", text.empty() ? "" : ", ", key.name, *value);
    return text.empty() ? "none" : text;
}

ComExtensionData& extensionDataOf(Node& node) {
    if (!ComExtensionData::of(node)) node.addComponent(ComExtensionData::create());
    return *ComExtensionData::of(node);
}

void setActionTag(Node& node, int tag) {
    extensionDataOf(node).setActionTag(tag);
    if (auto* widget = dynamic_cast<ui::Widget*>(&node)) widget->setActionTag(tag);
}

/// Gives the class table a name for the root of a .csb file, which may be of any class.
struct ProjectNode final : Node {};

size_t countBelow(const Node& node) {
    size_t count = 0;
    for (const Node* child : node.getChildren()) count += 1 + countBelow(*child);
    return count;
}

Node* createProjectNode(const Verbatim<AssetName>& name, const std::optional<std::string>& animation, bool loop) {
    const studio::StudioFile file = readStudioFile(read<AssetName>(name));
    searchAround(file.name());
    Node* root = buildProject(file, UnknownClasses::AsInTheEditor, nullptr);
    if (root) service<Loader>().countObjects(countBelow(*root), name);
    if (!root || !animation) return root;
    ActionTimeline* action = file.createTimeline();
    root->runAction(action);
    playAnimation(*action, *animation, loop);
    return root;
}

ActionTimeline* createActionTimeline(const Verbatim<AssetName>& name, const std::string& animation, bool loop) {
    const RefPtr<ActionTimeline> action = readStudioFile(read<AssetName>(name)).createTimeline();
    // Only an action that runs on a node can show its first frame.
    service<Loader>().later(name, [=] { playAnimation(*action, animation, loop); });
    return action;
}

}  // namespace

void addStudioKeys(ClassBuilder<Node>& node) {
    node.key<int>("actionTag", setActionTag)
        .key<std::string>("customProperty",
                          [](Node& n, const std::string& text) { extensionDataOf(n).setCustomProperty(text); })
        .key<Field>("layoutComponent", setLayoutComponent)
        .shown<std::string>(layoutComponentText, "none");
}

void addStudioClasses(ClassTable& nodes) {
    using cocostudio::timeline::BoneNode, cocostudio::timeline::SkeletonNode;
    nodes.add<ProjectNode, Node>("ProjectNode")
        .create(createProjectNode, Argument<Verbatim<AssetName>>("file"),
                Argument<std::optional<std::string>>("animation"), Argument<bool>("loop", true));
    addCascading(nodes.add<BoneNode, Node>("BoneNode").create([] { return BoneNode::create(); }))
        .key<float>("debugDrawLength", &BoneNode::setDebugDrawLength)
        .key<BlendFunc>("blendFunc", &BoneNode::setBlendFunc, &BoneNode::getBlendFunc,
                        BlendFunc::ALPHA_NON_PREMULTIPLIED);
    nodes.add<SkeletonNode, BoneNode>("SkeletonNode").create(&SkeletonNode::create);
}

void addStudioActions(ClassTable& actions) {
    actions.add<ActionTimeline, Action>("ActionTimeline")
        .create(createActionTimeline, Argument<Verbatim<AssetName>>("file"), Argument<std::string>("animation", "all"),
                Argument<bool>("loop", true))
        .key<float>("timeSpeed", &ActionTimeline::setTimeSpeed);
}

}  // namespace dailies::app
