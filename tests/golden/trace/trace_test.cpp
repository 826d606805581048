#include "dailies/golden/trace/trace.h"

#include <nlohmann/json.hpp>

#include "dailies/golden/inspect/node_map.h"
#include "dailies/golden/trace/capture.h"
#include "dailies/golden/trace/snapshot_file.h"
#include "dailies/nodes/composition/clipping_node.h"
#include "dailies/nodes/composition/render_texture.h"
#include "dailies/nodes/transitions/transitions.h"
#include "golden/traced.h"
#include "support/temp_folder.h"

namespace dailies::tests {

using namespace cocos2d;
using namespace golden;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

namespace {

std::vector<std::string> pathsOf(const Trace& trace) {
    std::vector<std::string> paths;
    paths.reserve(trace.nodes.size());
    for (const TraceNode& node : trace.nodes) paths.push_back(node.path);
    return paths;
}

using Tracing = TracedStage;
using WorldTracing = TracedWorld;

}  // namespace

TEST_F(Tracing, ListsNodesInVisitOrderAndDrawsInDrawOrder) {
    Node* hud = group(scene, "hud");
    square(hud, "score", {10, 20})->setGlobalZOrder(1);
    square(scene, "board", {100, 100});
    square(scene, "sky", {0, 0})->setLocalZOrder(-1);
    square(scene, "far", {900, 0});

    const Trace trace = snap().trace;
    EXPECT_THAT(pathsOf(trace), ElementsAre("/", "sky", "Camera", "hud", "hud/score", "board", "far"));
    EXPECT_THAT(writeTrace(trace), testing::ContainsRegex("pass Camera\n"
                                                          "draw sky 0,280.40x40 texels=[0-9a-f]{8}\n"
                                                          "draw board 100,180.40x40 texels=[0-9a-f]{8}\n"
                                                          "draw hud/score 10,260.40x40 queue=above-zero .*\n"
                                                          "cull far\n$"));
    EXPECT_EQ(valueOf(trace.nodes[findNode(trace, "score")].properties, "globalZOrder"), "1");
    EXPECT_EQ(valueOf(trace.nodes[findNode(trace, "board")].properties, "globalZOrder"), "");
}

TEST_F(Tracing, NumbersNamesakesByAgeSoThatReorderingKeepsTheirPaths) {
    Node* oldest = square(scene, "", {0, 0});
    square(scene, "", {50, 0});
    oldest->setLocalZOrder(1);
    EXPECT_THAT(pathsOf(snap().trace), ElementsAre("/", "Camera", "Sprite[2]", "Sprite"));
}

TEST_F(Tracing, HangsStencilsAndScenesInTransitionUnderWhatVisitsThem) {
    ClippingNode* clip = add(scene, ClippingNode::create(LayerColor::create(Color4B::WHITE, 10, 10)), "clip");
    square(clip, "inside", {0, 0});
    EXPECT_THAT(pathsOf(snap().trace), ElementsAre("/", "Camera", "clip", "clip/LayerColor", "clip/inside"));

    Scene* next = Scene::create();
    next->setName("next");
    director->replaceScene(TransitionMoveInL::create(1, next));
    EXPECT_THAT(pathsOf(snap().trace), testing::IsSupersetOf({"Scene/clip/inside", "next"}));
}

TEST_F(Tracing, FoldsASweepOfASubtreeIntoOneEvent) {
    Node* ship = Node::create();
    square(ship, "hull", {0, 0});
    add(scene, ship, "ship");
    step();
    ship->removeFromParent();
    EXPECT_THAT(writeTrace(snap().trace), HasSubstr("\n\nframe 2 ship enter enterTransitionDidFinish\n"
                                                    "frame 3 ship exitTransitionDidStart exit cleanup\n\n"));
}

TEST_F(Tracing, AwkwardNamesStayOneLineAndReadBack) {
    for (const char* name : {"a b", "a/b", "a[2]", "\"", "x\ny", "\x1b[31m", "\xc2\x9b", "100%", "名前", "\xff", "="})
        square(square(scene, name, {0, 0}), name, {0, 0});
    const Trace trace = snap().trace;
    const std::string text = writeTrace(trace);
    EXPECT_THAT(text, HasSubstr("node \"a b/a b\" Sprite"));
    EXPECT_THAT(text, HasSubstr("node a%2Fb/a%2Fb Sprite"));
    EXPECT_EQ(text.find('\x1b'), std::string::npos);
    EXPECT_EQ(pathsOf(parseTrace(text, "t")), pathsOf(trace));
    EXPECT_EQ(writeTrace(parseTrace(text, "t")), text);
}

TEST_F(Tracing, ReadsATraceThatWasCheckedOutOnWindows) {
    square(scene, "hero", {0, 0});
    const std::string text = writeTrace(snap().trace);
    std::string saved = "\xef\xbb\xbf";
    for (const char c : text) saved += c == '\n' ? "\r\n" : std::string(1, c);
    EXPECT_EQ(writeTrace(parseTrace(saved, "t")), text);
}

TEST_F(Tracing, EveryTruncationParsesOrIsRefused) {
    square(group(scene, "a b"), "hero", {0, 0})->setGlobalZOrder(2);
    const std::string text = writeTrace(snap().trace);
    size_t refused = 0;
    for (size_t size = 0; size < text.size(); ++size) {
        try {
            EXPECT_FALSE(parseTrace(text.substr(0, size), "t").nodes.empty());
        } catch (const InputError&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 0);
}

TEST(TraceText, ErrorsNameTheFileTheLineAndTheCause) {
    const std::string head = "dailies-trace 1\nnode / Scene\n";
    const std::pair<std::string, std::string> cases[] = {
        {"dailies-trace 2\n", "t:1: this trace has version 2"},
        {"hello\n", "t:1: not a trace"},
        {"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"},
        {head + "<<<<<<< HEAD\n", "t:3: a merge conflict"},
        {head + "node a/b Node\n", "t:3: no node line declares \"a\""},
        {head + "node a Node\nnode a Node\n", "t:4: \"a\" is declared twice"},
        {head + "node a Node\nnode b Node\nnode a/c Node\n", "t:5: \"a/c\" is apart"},
        {head + "cull /\n", "t:3: this line needs a pass"},
        {head + "pass\ndraw / 0,0+2000000000x1\n", "t:4: expected X,Y+WIDTHxHEIGHT"},
        {head + "node \x1b Node\n", "t:3: this line holds a control character"},
    };
    for (const auto& entry : cases)
        EXPECT_THAT([&] { parseTrace(entry.first, "t"); }, ThrowsMessage<InputError>(HasSubstr(entry.second)));
}

TEST_F(Tracing, FindsNodesByTheEndOfTheirPath) {
    square(group(scene, "left"), "icon", {0, 0});
    square(group(scene, "right"), "icon", {0, 0});
    const Trace trace = snap().trace;
    EXPECT_EQ(trace.nodes[findNode(trace, "/right/icon")].path, "right/icon");
    EXPECT_THAT([&] { findNode(trace, "icon"); }, ThrowsMessage<InputError>(HasSubstr("fits 2 nodes")));
    EXPECT_THAT([&] { findNode(trace, "rigth"); }, ThrowsMessage<InputError>(HasSubstr("did you mean \"right\"")));
}

TEST_F(Tracing, TellsWhetherOneSubtreeDrawsBeforeAnother) {
    Node* back = group(scene, "back");
    square(back, "a", {0, 0});
    Node* b = square(back, "b", {0, 0});
    square(scene, "front", {0, 0});
    group(scene, "empty");
    EXPECT_TRUE(drawsBefore(snap().trace, "back", "front").holds);
    EXPECT_EQ(drawsBefore(snap().trace, "front", "back").reason, "front draws after back");
    EXPECT_EQ(drawsBefore(snap().trace, "a", "empty").reason, "empty draws nothing");
    b->setGlobalZOrder(1);
    EXPECT_FALSE(drawsBefore(snap().trace, "back", "front").holds);
}

TEST_F(Tracing, ASnapshotCrossesAProcessBoundaryWhole) {
    RenderTexture* canvas = add(scene, RenderTexture::create(64, 64), "canvas", {200, 200});
    Node* hero = square(scene, "hero", {5, 5}, {200, 0, 0, 255});
    canvas->begin();
    hero->visit();
    canvas->end();
    const Snapshot snapshot = snap();

    const std::string bytes = packSnapshot(snapshot);
    const Snapshot copy = unpackSnapshot(bytes, "pipe");
    EXPECT_EQ(writeTrace(copy.trace), writeTrace(snapshot.trace));
    EXPECT_TRUE(pictureOf(copy) == pictureOf(snapshot));
    EXPECT_EQ(mapNodes(copy).nodes, mapNodes(snapshot).nodes);
    EXPECT_THROW(unpackSnapshot(bytes.substr(0, bytes.size() - 1), "pipe"), InputError);
    EXPECT_THROW(unpackSnapshot("", "pipe"), InputError);

    CarriedTextures sent, received;
    const std::string first = packSnapshot(snapshot, &sent), second = packSnapshot(snapshot, &sent);
    EXPECT_LT(second.size(), first.size() / 2);
    EXPECT_THROW(unpackSnapshot(second, "pipe", &received), InputError);
    unpackSnapshot(first, "pipe", &received);
    EXPECT_TRUE(pictureOf(unpackSnapshot(second, "pipe", &received)) == pictureOf(snapshot));
}

TEST_F(WorldTracing, JsonNamesEntitiesWithTheirPlaceInTheQueue) {
    pane("glass pane", {0, 0, 0}, kRedGlass)->setRenderQueueGroupAndPriority(60, 7);
    pane("far_tree", {500, 0, 0}, kBlue);
    const auto pass = nlohmann::json::parse(traceJson(snap().trace)).at("passes").at(0);
    EXPECT_EQ(pass.at("camera"), "cam");
    EXPECT_EQ(pass.at("culled"), nlohmann::json({"far_tree"}));
    EXPECT_EQ(pass.at("draws").at(0), nlohmann::json::parse(R"({
        "node": "glass pane", "path": "glass pane_node/glass pane", "group": 60, "priority": 7, "queue": "transparent",
        "part": 0, "pass": 0, "material": "glass pane_paint", "box": [40, 40, 20, 20]})"));
}

TEST(Capturing, SnapshotsOutliveTheirRunAndDoNotDependOnEarlierOnes) {
    const TempFolder folder;
    const std::string path = folder.write("a.scene.json", R"({"size": [32, 32], "children": [
        {"type": "LayerColor", "name": "panel", "color": "#ff0000", "opacity": 255, "contentSize": [8, 8]}]})");
    const Snapshot direct = Capture(path, {}).at(5);
    EXPECT_EQ(pictureOf(direct).at(0, 31), (raster::Rgba8{255, 0, 0, 255}));

    Capture capture(path, {});
    capture.at(1);
    EXPECT_EQ(writeTrace(capture.at(5).trace), writeTrace(direct.trace));
}

}  // namespace dailies::tests
