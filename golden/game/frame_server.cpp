#include "dailies/golden/game/internal/frame_server.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <functional>

#include "dailies/base/context.h"
#include "dailies/golden/game/internal/last_words.h"
#include "dailies/golden/game/internal/run_layout.h"
#include "dailies/golden/trace/snapshot_file.h"
#include "dailies/raster/internal/outside_sandbox.h"
#include "dailies/scene/time/virtual_clock.h"

namespace dailies::golden {
namespace {

sandbox::RunStatus& mapStatus() {
    const Descriptor file(::openat(kFolderDescriptor, kStatusFile, O_RDWR | O_CLOEXEC));
    void* memory = ::mmap(nullptr, sizeof(sandbox::RunStatus), PROT_READ | PROT_WRITE, MAP_SHARED, file.get(), 0);
    if (memory == MAP_FAILED) throw std::system_error(errno, std::generic_category(), "cannot reach dailies' files");
    return *static_cast<sandbox::RunStatus*>(memory);
}

GameReply replyWith(const InputError& error) {
    return {.errors = {{.location = error.location(), .cause = error.cause()}}};
}

}  // namespace

std::unique_ptr<FrameServer> FrameServer::connect(uint64_t (*randomUpTo)(uint64_t)) {
    if (!std::getenv(kChannelVariable) || !sandbox::share) return nullptr;
    const raster::OutsideSandbox outside;
    // The programs that this one starts are not under test, and keep the real clock.
    ::unsetenv(kChannelVariable);
    ::unsetenv(sandbox::kSeedVariable);
    ::fcntl(kChannelDescriptor, F_SETFD, FD_CLOEXEC);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);  // So that a crash loses no lines.
    recordStackOnCrash();

    Channel channel{Descriptor(kChannelDescriptor)};
    channel.send(std::to_string(kGameProtocol));
    const auto launch = channel.receive();
    if (!launch) std::_Exit(EXIT_FAILURE);
    sandbox::RunStatus& status = mapStatus();
    sandbox::share({&service<VirtualClock>(), randomUpTo, &status});
    service<Problems>().setLogged(false);
    return std::make_unique<FrameServer>(std::move(channel), decodeMessage<GameLaunch>(*launch), status);
}

FrameServer::FrameServer(Channel channel, GameLaunch launch, sandbox::RunStatus& status)
    : _channel(std::move(channel)), _launch(std::move(launch)), _status(status) {}

FrameServer::Turn FrameServer::nextTurn(FrameProducer& producer) {
    const raster::OutsideSandbox outside;
    try {
        if (_isTiming) finishTiming(producer);
        for (awaitRequest(); _frame == lastFrameWanted(); awaitRequest()) answer(producer);
    } catch (const InputError& error) {
        reportError(error);
    } catch (const raster::ShaderError& error) {
        reportError(error);
    }
    _status.frame = ++_frame;
    _isTiming = _request->kind == GameRequest::Kind::Timings && _frame > _request->frame;
    if (_isTiming) service<StageClock>().start();
    return {_frame, _request->kind == GameRequest::Kind::Snapshot && _frame == _request->frame};
}

void FrameServer::reportEnd(std::string how) { repeat({.ended = std::move(how)}); }

void FrameServer::reportError(const InputError& error) { repeat(replyWith(error)); }

void FrameServer::reportError(const raster::ShaderError& error) {
    reportError(InputError({error.file(), error.line()}, error.cause()));
}

void FrameServer::awaitRequest() {
    while (!_request) {
        const auto message = _channel.receive();
        if (!message) leaveGame();
        _request = decodeMessage<GameRequest>(*message);
        const int firstFrame = _request->frame + (_request->kind == GameRequest::Kind::Timings ? 1 : 0);
        if (firstFrame <= _frame)
            send(replyWith(InputError({}, fmt::format("frame {} of the game has passed", _request->frame))));
    }
}

int FrameServer::lastFrameWanted() const {
    return _request->frame + (_request->kind == GameRequest::Kind::Timings ? _request->count : 0);
}

void FrameServer::finishTiming(const FrameProducer& producer) {
    FrameTimes times = service<StageClock>().stop();
    if (!producer.lastFrame()) reportEnd("had drawn nothing");
    const FrameTimes drawing = _timer.time([&] { return producer.lastFrame(); });
    std::ranges::transform(times.milliseconds, drawing.milliseconds, times.milliseconds.begin(), std::plus());
    _times.push_back(times);
}

void FrameServer::answer(FrameProducer& producer) {
    if (_request->kind == GameRequest::Kind::Timings)
        return send({}, bytesOfRecords<FrameTimes>(std::exchange(_times, {})));
    if (!producer.lastFrame()) reportEnd("had drawn nothing");
    if (_request->kind == GameRequest::Kind::Lines) return send({}, encodeMessage(producer.sourceLines(_frame)));
    if (_request->kind == GameRequest::Kind::Snapshot) return send({}, packSnapshot(producer.takeSnapshot()));

    raster::Bitmap picture;
    _rasterizer.draw(*producer.lastFrame()->screen, picture);
    send({.width = picture.width(), .height = picture.height()},
         bytesOfRecords<raster::Rgba8>({picture.data(), picture.pixelCount()}));
}

void FrameServer::send(GameReply reply, std::string_view payload) {
    reply.problems = service<Problems>().take();
    reply.resources = std::exchange(_resources, {});
    std::fflush(stdout);
    _channel.send(encodeMessage(reply));
    _channel.send(payload);
    _request.reset();
}

void FrameServer::repeat(const GameReply& reply) {
    const raster::OutsideSandbox outside;
    while (true) {
        awaitRequest();
        send(reply);
    }
}

}  // namespace dailies::golden
