// Where a frame's time goes. No clock is read unless somebody is measuring.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace dailies {

enum class FrameStage : uint8_t {
    Update,  ///< Actions, timers and a world's moved nodes.
    Visit,   ///< The walk, culling, and whatever belongs to no other stage.
    Sort,    ///< Ordering the queues and turning them into draws.
    Setup,
    Pixels,
    Encode,
};
inline constexpr std::array<std::string_view, 6> kFrameStageNames{"update", "visit",  "sort",
                                                                  "setup",  "pixels", "encode"};

struct FrameTimes {
    std::array<double, kFrameStageNames.size()> milliseconds{};

    double& operator[](FrameStage stage) { return milliseconds[static_cast<size_t>(stage)]; }
    double operator[](FrameStage stage) const { return milliseconds[static_cast<size_t>(stage)]; }
};

/// Times the stages of a frame. Each context has one.
class StageClock {
public:
    /// Counts the time during its lifetime towards `stage`, and not towards the enclosing stage.
    class Scope {
    public:
        explicit Scope(FrameStage stage);
        ~Scope() { _clock.enter(_outer); }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        StageClock& _clock;
        FrameStage _outer;
    };

    void start();
    /// The times since `start`.
    FrameTimes stop();

private:
    void enter(FrameStage stage);

    FrameStage _stage = FrameStage::Visit;
    std::optional<std::chrono::steady_clock::time_point> _since;
    FrameTimes _times;
};

}  // namespace dailies
