#include "dailies/app/network/shared/network_file.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "dailies/app/shared/field.h"
#include "dailies/base/limits.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"

namespace dailies::app {
namespace {

/// Most servers speak JSON, which is easier to write as it is than inside a string.
std::string payloadOf(const Field& value) { return value.isString() ? value.text() : value.json(); }

int delayIn(const Field& entry) {
    const auto after = entry.find("after");
    return after ? static_cast<int>(after->integer(1, limits::kFrames)) : 1;
}

CannedMessage readCannedMessage(const Field& entry) {
    constexpr std::array<std::string_view, 4> kKeys{"text", "event", "on", "after"};
    entry.allowOnly(kKeys, "a message");
    CannedMessage message{.after = delayIn(entry)};
    if (const auto text = entry.find("text")) message.text = payloadOf(*text);
    if (const auto event = entry.find("event")) message.event = event->text();
    if (const auto on = entry.find("on")) message.on = on->text();
    return message;
}

CannedReply readCannedReply(const Field& entry) {
    constexpr std::array<std::string_view, 8> kKeys{"url",  "method", "status",   "headers",
                                                    "body", "file",   "messages", "after"};
    entry.allowOnly(kKeys, "a reply");
    CannedReply reply{.url = entry.at("url").text(), .after = delayIn(entry)};
    if (const auto method = entry.find("method")) {
        constexpr std::array<std::string_view, 4> kMethods{"get", "post", "put", "delete"};
        reply.method = method->text();
        if (std::ranges::find(kMethods, lowerCase(reply.method)) == kMethods.end())
            method->expected("GET, POST, PUT or DELETE");
    }
    if (const auto status = entry.find("status")) reply.status = static_cast<int>(status->integer(100, 599));
    if (const auto headers = entry.find("headers"))
        for (const Field& header : headers->oneOrMore()) reply.headers.push_back(header.text());
    if (const auto body = entry.find("body")) reply.body = payloadOf(*body);
    if (const auto file = entry.find("file")) {
        if (entry.find("body")) file->fail(R"(a reply has a "body" or a "file", not both)");
        const auto found = findBeside(file->file(), file->text());
        if (!found) file->fail("there is no " + quote(file->text()));
        reply.body = readFile(*found);
    }
    if (const auto messages = entry.find("messages"))
        for (const Field& message : messages->elements()) reply.messages.push_back(readCannedMessage(message));
    return reply;
}

}  // namespace

std::vector<CannedReply> readCannedReplies(const std::string& path) {
    if (path.empty()) return {};
    const Field root = Field::read(path);
    std::vector<CannedReply> replies;
    for (const Field& entry : (root.isObject() ? root.at("network") : root).elements())
        replies.push_back(readCannedReply(entry));
    return replies;
}

}  // namespace dailies::app
