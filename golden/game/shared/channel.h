// Messages between a game and the process that runs it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dailies::golden {

/// The environment variable that tells a game which descriptor is its end of the channel.
inline constexpr const char* kChannelVariable = "DAILIES_GAME_CHANNEL";
/// Both ends must speak the same one.
inline constexpr int kGameProtocol = 3;

/// A list of strings as one, with a zero byte after each.
std::string joinList(const std::vector<std::string>& list);
/// Leaves out what follows the last zero byte.
std::vector<std::string> splitList(std::string_view joined);

/// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : _number(number) {}
    Descriptor(Descriptor&& other) noexcept : _number(std::exchange(other._number, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(_number, other._number);
        return *this;
    }
    ~Descriptor();

    int get() const { return _number; }

private:
    int _number;
};

/// One end of a stream socket, carrying whole messages.
class Channel {
public:
    explicit Channel(Descriptor socket = Descriptor()) : _socket(std::move(socket)) {}

    int descriptor() const { return _socket.get(); }

    /// If the other end has gone, the next `receive` says so.
    void send(std::string_view message) const;
    /// Nothing if the other end has gone. Calls `awaitData` instead of waiting; that may throw to give up.
    std::optional<std::string> receive(const std::function<void()>& awaitData = nullptr) const;

private:
    Descriptor _socket;
};

}  // namespace dailies::golden
