#include "dailies/golden/game/shared/frame_server.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/limits.h"
#include "dailies/golden/game/internal/last_words.h"
#include "dailies/golden/game/internal/run_layout.h"
#include "dailies/golden/trace/snapshot_file.h"
#include "dailies/platform/shared/outside_sandbox.h"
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
    const OutsideSandbox outside;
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
    : _channel(std::move(channel)), _launch(std::move(launch)), _status(status), _timer(_launch.samples) {
    if (_launch.isRecorded) _recorder.emplace(_launch.recording);
}

FrameServer::Turn FrameServer::nextTurn(FrameProducer& producer) {
    const OutsideSandbox outside;
    while (true) {
        try {
            if (std::exchange(_isTiming, false)) finishTiming(producer);
            _script.finish(_frame);
            awaitRequest();
            if (!answerIfDue(producer)) return beginTurn(producer);
        } catch (const app::ScriptFailure& failure) {
            GameReply reply = replyWith(failure);
            reply.isScriptFailure = true;
            send(std::move(reply));
        } catch (const InputError& error) {
            reportError(error);
        } catch (const raster::ShaderError& error) {
            reportError(error);
        }
    }
}

FrameServer::Turn FrameServer::beginTurn(FrameProducer& producer) {
    using Kind = GameRequest::Kind;
    if (_frame == limits::kFrames && _request->kind == Kind::PlayScript)
        throw InputError({_launch.input}, fmt::format("the script goes past the limit of {} frames", limits::kFrames));
    if (std::exchange(_isUnrecorded, false) && producer.lastFrame()) producer.record(*_recorder, _script.step());
    const bool scriptStops = _script.prepare(_frame + 1);
    if (_hasSnapshot) producer.dropSnapshot();

    _status.frame = ++_frame;
    _isUnrecorded = _recorder.has_value();
    _hasSnapshot = _request->kind == Kind::PlayScript ? scriptStops
                                                      : _request->kind == Kind::Snapshot && _frame == _request->frame;
    _isTiming = _request->kind == Kind::Timings && _frame > _request->frame;
    if (_isTiming) service<StageClock>().start();
    return {_frame, _hasSnapshot};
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
    }
}

bool FrameServer::answerIfDue(FrameProducer& producer) {
    switch (_request->kind) {
        case GameRequest::Kind::AddToScript:
            _script.append(_request->entries);
            send({});
            return true;
        case GameRequest::Kind::PlayScript: {
            const std::optional<app::ScriptStop> stop = _script.stopAt(_frame);
            if (stop) send({}, stop->check);
            return stop.has_value();
        }
        case GameRequest::Kind::Screen: send({}, encodeMessage(_script.screen().contents())); return true;
        case GameRequest::Kind::Survey: send({}, encodeMessage(producer.takeSurvey(_frame))); return true;
        case GameRequest::Kind::Recording:
            _isUnrecorded = false;
            send({}, encodeMessage(_recorder ? _recorder->take(_frame, _script.step()) : Recording()));
            return true;
        case GameRequest::Kind::Timings:
            if (_frame < _request->frame + _request->count && _frame <= _request->frame + std::ssize(_times))
                return false;
            break;
        case GameRequest::Kind::Picture:
        case GameRequest::Kind::Lines:
        case GameRequest::Kind::Snapshot:
            if (_frame < _request->frame) return false;
    }
    answerAboutFrame(producer);
    return true;
}

void FrameServer::finishTiming(const FrameProducer& producer) {
    FrameTimes times = service<StageClock>().stop();
    if (!producer.lastFrame()) reportEnd("had drawn nothing");
    const FrameTimes drawing = _timer.time([&] { return producer.lastFrame(); });
    std::ranges::transform(times.milliseconds, drawing.milliseconds, times.milliseconds.begin(), std::plus());
    _times.push_back(times);
}

void FrameServer::answerAboutFrame(FrameProducer& producer) {
    if (_request->kind == GameRequest::Kind::Timings && std::ssize(_times) == _request->count)
        return send({}, bytesOfRecords<FrameTimes>(std::exchange(_times, {})));
    const bool isSnapshot = _request->kind == GameRequest::Kind::Snapshot;
    if (_request->frame < std::max(_frame, 1) || (isSnapshot && !std::exchange(_hasSnapshot, false)))
        return send(replyWith(InputError({}, fmt::format("frame {} of the game has passed", _request->frame))));
    if (!producer.lastFrame()) reportEnd("had drawn nothing");
    if (_request->kind == GameRequest::Kind::Lines) return send({}, encodeMessage(producer.sourceLines(_frame)));
    send({}, isSnapshot ? packSnapshot(producer.takeSnapshot(), &_carriedTextures)
                        : _patchMaker.patchFor(*producer.lastFrame()->screen));
}

void FrameServer::send(GameReply reply, std::string_view payload) {
    reply.frame = _frame;
    reply.problems = service<Problems>().take();
    reply.resources = std::exchange(_resources, {});
    std::fflush(stdout);
    _channel.send(encodeMessage(reply));
    _channel.send(payload);
    _request.reset();
}

void FrameServer::repeat(const GameReply& reply) {
    const OutsideSandbox outside;
    while (true) {
        awaitRequest();
        send(reply);
    }
}

}  // namespace dailies::golden
