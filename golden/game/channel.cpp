#include "dailies/golden/game/shared/channel.h"

#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>

namespace dailies::golden {
namespace {

/// A longer message can only come from a game that has corrupted its memory.
constexpr uint64_t kLongestMessage = uint64_t{4} << 30;
constexpr size_t kLongestJoinedMessage = 64 << 10;

void sendFully(int socket, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t sent = ::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return;
        if (sent > 0) bytes.remove_prefix(sent);
    }
}

bool receiveFully(int socket, char* bytes, size_t size, const std::function<void()>& awaitData) {
    for (size_t done = 0; done < size;) {
        const ssize_t received = ::recv(socket, bytes + done, size - done, awaitData ? MSG_DONTWAIT : 0);
        if (received > 0)
            done += received;
        else if (received < 0 && errno == EAGAIN && awaitData)
            awaitData();
        else if (received == 0 || errno != EINTR)
            return false;
    }
    return true;
}

}  // namespace

std::string joinList(const std::vector<std::string>& list) {
    std::string joined;
    for (const std::string& item : list) (joined += item) += '\0';
    return joined;
}

std::vector<std::string> splitList(std::string_view joined) {
    std::vector<std::string> list;
    for (size_t end = 0; (end = joined.find('\0')) != std::string_view::npos; joined.remove_prefix(end + 1))
        list.emplace_back(joined.substr(0, end));
    return list;
}

Descriptor::~Descriptor() {
    if (_number >= 0) ::close(_number);
}

void Channel::send(std::string_view message) const {
    const uint64_t size = message.size();
    // Each piece that is sent wakes the other end, so a short message goes in one with its size.
    const std::string_view start = message.substr(0, kLongestJoinedMessage);
    sendFully(descriptor(), std::string(reinterpret_cast<const char*>(&size), sizeof size).append(start));
    sendFully(descriptor(), message.substr(start.size()));
}

std::optional<std::string> Channel::receive(const std::function<void()>& awaitData) const {
    uint64_t size = 0;
    if (!receiveFully(descriptor(), reinterpret_cast<char*>(&size), sizeof size, awaitData) || size > kLongestMessage) {
        return std::nullopt;
    }
    std::string message(size, '\0');
    if (!receiveFully(descriptor(), message.data(), size, awaitData)) return std::nullopt;
    return message;
}

}  // namespace dailies::golden
