#include "dailies/app/network/canned_network.h"

#include <fmt/core.h>

#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/shared/text.h"
#include "dailies/render/recorder.h"

namespace dailies {
namespace {

/// Greater for a reply that fits the request more exactly, and nothing for one that does not fit.
std::optional<std::pair<size_t, bool>> exactness(const CannedReply& reply, const NetworkRequest& request) {
    if (!reply.method.empty() && !equalsIgnoringCase(reply.method, request.method)) return std::nullopt;
    if (reply.url == request.url) return std::pair(std::string::npos, !reply.method.empty());
    const std::string_view pattern = reply.url;
    if (!pattern.ends_with('*') || !request.url.starts_with(pattern.substr(0, pattern.size() - 1))) return std::nullopt;
    return std::pair(pattern.size(), !reply.method.empty());
}

}  // namespace

CannedNetwork& CannedNetwork::current() { return service<CannedNetwork>(); }

void CannedNetwork::add(CannedReply reply) {
    const std::lock_guard lock(_mutex);
    _entries.push_back({std::move(reply)});
}

std::vector<NetworkRequest> CannedNetwork::requests() const {
    const std::lock_guard lock(_mutex);
    return _requests;
}

CannedNetwork::Entry* CannedNetwork::find(const NetworkRequest& request) {
    Entry* chosen = nullptr;
    std::optional<std::pair<size_t, bool>> best;
    for (Entry& entry : _entries) {
        const auto fit = exactness(entry.reply, request);
        if (!fit || fit < best || (fit == best && chosen != nullptr && !chosen->used)) continue;
        best = fit;
        chosen = &entry;
    }
    return chosen;
}

std::optional<CannedReply> CannedNetwork::ask(const NetworkRequest& request) {
    const std::lock_guard lock(_mutex);
    Entry* entry = find(request);
    record(request, entry != nullptr ? fmt::format(" -> {}", entry->reply.status) : " -> offline");
    if (entry == nullptr) return std::nullopt;
    entry->used = true;
    return entry->reply;
}

void CannedNetwork::tell(const NetworkRequest& request) {
    const std::lock_guard lock(_mutex);
    record(request, "");
}

void CannedNetwork::record(const NetworkRequest& request, std::string_view outcome) {
    _requests.push_back(request);
    service<Recorder>().noteEvent("network",
                                  fmt::format("{} {}{}{}", request.method, printable(request.url),
                                              request.body.empty() ? "" : " " + quote(request.body), outcome));
}

}  // namespace dailies
