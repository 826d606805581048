#include <gmock/gmock.h>

#include "dailies/app/network/canned_network.h"
#include "dailies/app/network/shared/network_file.h"
#include "dailies/render/recorder.h"
#include "network/CCDownloader.h"
#include "network/HttpClient.h"
#include "network/SocketIO.h"
#include "network/WebSocket.h"
#include "support/asset_stage.h"

namespace dailies::tests {
namespace {

using namespace cocos2d::network;
using testing::ElementsAre;
using testing::IsEmpty;

class Network : public AssetStage, public WebSocket::Delegate, public SocketIO::SIODelegate {
protected:
    void ask(const std::string& url, HttpRequest::Type type = HttpRequest::Type::GET, const std::string& body = "") {
        const auto request = newRef<HttpRequest>();
        request->setUrl(url);
        request->setRequestType(type);
        request->setRequestData(body.data(), body.size());
        request->setResponseCallback([this](HttpClient*, HttpResponse* response) {
            const std::vector<char>& data = *response->getResponseData();
            heard.push_back(std::to_string(response->getResponseCode()) + (response->isSucceed() ? " " : "! ") +
                            std::string(data.begin(), data.end()) + response->getErrorBuffer());
        });
        HttpClient::getInstance()->send(request);
    }

    void onOpen(WebSocket* /*socket*/) override { heard.emplace_back("open"); }
    void onMessage(WebSocket* /*socket*/, const WebSocket::Data& data) override { heard.emplace_back(data.bytes); }
    void onError(WebSocket* /*socket*/, const WebSocket::ErrorCode& /*error*/) override { heard.emplace_back("error"); }
    void onClose(WebSocket* /*socket*/) override {
        heard.emplace_back("close");
        socket.reset();
    }
    void onMessage(SIOClient* /*client*/, const std::string& /*data*/) override {}
    void onError(SIOClient* /*client*/, const std::string& data) override { heard.push_back(data); }
    void onClose(SIOClient* /*client*/) override { heard.emplace_back("close"); }

    CannedNetwork& network = CannedNetwork::current();
    std::unique_ptr<WebSocket> socket = std::make_unique<WebSocket>();
    std::vector<std::string> heard;
};

TEST_F(Network, AReplyArrivesOnItsFrame) {
    network.add({.url = "http://game.test/top", .body = "300", .after = 3});
    ask("http://game.test/top");
    step(3);
    EXPECT_THAT(heard, IsEmpty());
    step();
    EXPECT_THAT(heard, ElementsAre("200 300"));
}

TEST_F(Network, TheMostExactReplyWinsAndEqualOnesTakeTurns) {
    network.add({.url = "*", .status = 404, .body = "lost"});
    network.add({.url = "http://game.test/a", .status = 503});
    network.add({.url = "http://game.test/a", .body = "at last"});
    network.add({.url = "http://game.test/*", .method = "post", .body = "saved"});
    for (const char* path : {"a", "a", "a", "b"}) ask(std::string("http://game.test/") + path);
    ask("http://game.test/b", HttpRequest::Type::POST);
    step(2);
    EXPECT_THAT(heard, ElementsAre("503! ", "200 at last", "200 at last", "404! lost", "200 saved"));
}

TEST_F(Network, AnyOtherRequestFailsAsIfOfflineAndIsALineInTheTrace) {
    struct Listener : Observer {
        void event(std::string_view kind, std::string_view text) override {
            line.append(kind).append(" ").append(text);
        }
        std::string line;
    } listener;
    service<Recorder>().setObserver(&listener);
    ask("https://game.test:8080/save", HttpRequest::Type::PUT, "gold=5\n");
    service<Recorder>().setObserver(nullptr);
    step(2);
    EXPECT_THAT(heard, ElementsAre("-1! Could not resolve host: game.test"));
    EXPECT_EQ(listener.line, R"(network PUT https://game.test:8080/save "gold=5\n" -> offline)");
    EXPECT_EQ(network.requests().at(0).body, "gold=5\n");
}

TEST_F(Network, ADestroyedClientOrDownloaderHearsNothing) {
    ask("http://game.test/");
    HttpClient::destroyInstance();
    {
        Downloader downloader;
        downloader.onTaskError = [&](const DownloadTask&, int, int, const std::string& text) { heard.push_back(text); };
        downloader.createDownloadDataTask("http://game.test/");
    }
    step(3);
    EXPECT_THAT(heard, IsEmpty());
}

TEST_F(Network, ADownloadIsWrittenWhereTheGameAsks) {
    network.add({.url = "http://game.test/level", .body = std::string("a\0b", 3)});
    network.add({.url = "http://game.test/gone", .status = 404});
    Downloader downloader;
    downloader.onFileTaskSuccess = [&](const DownloadTask& task) { heard.push_back(task.identifier); };
    downloader.onTaskError = [&](const DownloadTask&, int, int, const std::string& text) { heard.push_back(text); };
    const std::string path = cocos2d::FileUtils::getInstance()->getWritablePath() + "packs/level";
    downloader.createDownloadFileTask("http://game.test/level", path, "first");
    downloader.createDownloadFileTask("http://game.test/gone", path);
    step(2);
    EXPECT_THAT(heard, ElementsAre("first", "The requested URL returned error: 404"));
    EXPECT_EQ(cocos2d::FileUtils::getInstance()->getStringFromFile(path), std::string("a\0b", 3));
}

TEST_F(Network, AWebSocketHoldsItsConversation) {
    network.add({.url = "ws://game.test",
                 .messages = {{.text = "hello"}, {.text = "pong", .on = "ping"}, {.text = "too late", .after = 9}}});
    socket->init(*this, "ws://game.test");
    socket->send("ping, too early");
    step(3);
    socket->send("a ping");
    step(2);
    socket->close();
    step(20);
    EXPECT_THAT(heard, ElementsAre("open", "hello", "pong", "close"));
}

TEST_F(Network, AWebSocketWithNoServerFailsAndCloses) {
    socket->init(*this, "ws://game.test");
    step(2);
    EXPECT_THAT(heard, ElementsAre("error", "close"));
}

TEST_F(Network, SocketIoFiresEvents) {
    network.add({.url = "game.test:3000", .messages = {{.text = "7", .event = "seat", .on = "join"}}});
    SIOClient* client = SocketIO::connect("game.test:3000", *this);
    client->on("connect", [](SIOClient* connected, const std::string&) { connected->emit("join", "{}"); });
    client->on("seat", [&](SIOClient*, const std::string& data) { heard.push_back("seat " + data); });
    client->send("too early");
    step(3);
    client->disconnect();
    EXPECT_THAT(heard, ElementsAre("Client not yet connected", "seat 7", "close"));
}

TEST_F(Network, AFileGivesRepliesAsTextJsonOrOtherFiles) {
    folder.write("Level One.bin", "bytes");
    folder.write("a.game.json", R"({"network": [
        {"url": "a", "body": {"top": [1, 2.5]}, "headers": "ETag: 7", "after": 4},
        {"url": "b", "file": "level one.bin", "method": "POST", "status": 201},
        {"url": "c", "messages": [{"event": "seat", "text": 7, "on": "join"}]}]})");
    const auto replies = app::readCannedReplies(folder.path() / "a.game.json");
    ASSERT_EQ(replies.size(), 3);
    EXPECT_EQ(replies[0].body, R"({"top":[1,2.5]})");
    EXPECT_EQ(replies[0].after, 4);
    EXPECT_EQ(replies[1].body, "bytes");
    EXPECT_EQ(replies[2].messages.at(0).text, "7");
}

TEST_F(Network, ASlipInTheFileIsNamedWithItsPlace) {
    const auto complaint = [&](const std::string& entry) {
        folder.write("replies.json", "[\n" + entry + "]");
        attempt([&] { app::readCannedReplies(folder.path() / "replies.json"); });
        return problems();
    };
    using testing::ContainsRegex;
    EXPECT_THAT(complaint(R"({"url": "a", "bdy": ""})"), ContainsRegex("replies.json:2.*did you mean \"body\""));
    EXPECT_THAT(complaint(R"({"url": "a", "file": "none"})"), ContainsRegex("there is no \"none\""));
    EXPECT_THAT(complaint(R"({"url": "a", "method": "PSOT"})"), ContainsRegex("GET, POST"));
    EXPECT_THAT(complaint(R"({"url": "a", "after": 0})"), ContainsRegex("after"));
}

}  // namespace
}  // namespace dailies::tests
