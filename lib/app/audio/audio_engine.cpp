#include "dailies/app/audio/audio_engine.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "dailies/app/audio/internal/audio_log.h"
#include "dailies/math/scalar.h"
#include "dailies/scene/director.h"
#include "dailies/scene/time/scheduler.h"
#include "dailies/scene/time/virtual_clock.h"

namespace cocos2d::experimental {
namespace {

constexpr float kSoundSeconds = 1;
constexpr int kMostSounds = 32;

struct Sound {
    std::string file, profile;
    bool loop = false;
    float volume = 1;
    float time = 0;
    bool paused = false;
    std::function<void(int, const std::string&)> onFinish;
};

struct Mixer {
    std::map<int, Sound> sounds;
    AudioProfile defaultProfile;
    std::map<std::string, double> lastStarts;  // In seconds, by profile.
    int nextId = 0;
    int maxSounds = kMostSounds;
    bool enabled = true;

    bool admits(const AudioProfile& profile, double now) const {
        const auto shares = [&](const auto& entry) { return entry.second.profile == profile.name; };
        if (std::ssize(sounds) >= maxSounds) return false;
        if (profile.maxInstances > 0 && std::ranges::count_if(sounds, shares) >= profile.maxInstances) return false;
        const auto last = lastStarts.find(profile.name);
        return last == lastStarts.end() || now - last->second >= profile.minDelay;
    }

    void update(float dt) {
        std::vector<int> finished;
        for (auto& [id, sound] : sounds) {
            if (!sound.paused) sound.time += dt;
            if (sound.loop) sound.time = std::fmod(sound.time, kSoundSeconds);
            if (sound.time >= kSoundSeconds) finished.push_back(id);
        }
        for (const int id : finished) {
            const auto entry = sounds.extract(id);
            if (entry && entry.mapped().onFinish) entry.mapped().onFinish(id, entry.mapped().file);
        }
    }
};

Mixer& mixer() { return dailies::service<Mixer>(); }

Sound* findSound(int audioID) {
    const auto found = mixer().sounds.find(audioID);
    return found == mixer().sounds.end() ? nullptr : &found->second;
}

/// Does nothing if the sound has ended.
template <class Value>
void setOnSound(int audioID, Value Sound::*member, Value value) {
    if (Sound* sound = findSound(audioID)) sound->*member = std::move(value);
}

template <class Value>
Value getFromSound(int audioID, Value Sound::*member) {
    const Sound* sound = findSound(audioID);
    return sound ? sound->*member : Value();
}

}  // namespace

void AudioEngine::end() {
    dailies::noteAudio("end");
    mixer().sounds.clear();
}

AudioProfile* AudioEngine::getDefaultProfile() { return &mixer().defaultProfile; }

int AudioEngine::play2d(const std::string& filePath, bool loop, float volume, const AudioProfile* profile) {
    dailies::noteAudio("play2d {}{}", filePath, loop ? " looped" : "");
    Mixer& device = mixer();
    if (!profile) profile = &device.defaultProfile;
    const double now =
        static_cast<double>(dailies::service<dailies::VirtualClock>().elapsed()) / dailies::VirtualClock::kSecond;
    if (!device.enabled || !dailies::checkSoundFile(filePath) || !device.admits(*profile, now)) return INVALID_AUDIO_ID;

    device.lastStarts[profile->name] = now;
    Director::getInstance()->getScheduler()->scheduleUpdate(&device, Scheduler::PRIORITY_NON_SYSTEM_MIN, false);
    device.sounds[device.nextId] = {filePath, profile->name, loop, clampf(volume, 0, 1)};
    return device.nextId++;
}

void AudioEngine::pause(int audioID) {
    dailies::noteAudio("pause {}", audioID);
    setOnSound(audioID, &Sound::paused, true);
}

void AudioEngine::resume(int audioID) {
    dailies::noteAudio("resume {}", audioID);
    setOnSound(audioID, &Sound::paused, false);
}

void AudioEngine::stop(int audioID) {
    dailies::noteAudio("stop {}", audioID);
    mixer().sounds.erase(audioID);
}

void AudioEngine::pauseAll() {
    dailies::noteAudio("pauseAll");
    for (auto& [id, sound] : mixer().sounds) sound.paused = true;
}

void AudioEngine::resumeAll() {
    dailies::noteAudio("resumeAll");
    for (auto& [id, sound] : mixer().sounds) sound.paused = false;
}

void AudioEngine::stopAll() {
    dailies::noteAudio("stopAll");
    mixer().sounds.clear();
}

void AudioEngine::setLoop(int audioID, bool loop) {
    dailies::noteAudio("setLoop {} {}", audioID, loop);
    setOnSound(audioID, &Sound::loop, loop);
}

bool AudioEngine::isLoop(int audioID) { return getFromSound(audioID, &Sound::loop); }

void AudioEngine::setVolume(int audioID, float volume) {
    dailies::noteAudio("setVolume {} {}", audioID, volume);
    setOnSound(audioID, &Sound::volume, clampf(volume, 0, 1));
}

float AudioEngine::getVolume(int audioID) { return getFromSound(audioID, &Sound::volume); }

bool AudioEngine::setCurrentTime(int audioID, float seconds) {
    dailies::noteAudio("setCurrentTime {} {}", audioID, seconds);
    setOnSound(audioID, &Sound::time, clampf(seconds, 0, kSoundSeconds));
    return findSound(audioID) != nullptr;
}

float AudioEngine::getCurrentTime(int audioID) { return getFromSound(audioID, &Sound::time); }

float AudioEngine::getDuration(int audioID) { return findSound(audioID) ? kSoundSeconds : TIME_UNKNOWN; }

AudioEngine::AudioState AudioEngine::getState(int audioID) {
    const Sound* sound = findSound(audioID);
    return !sound ? AudioState::ERROR : sound->paused ? AudioState::PAUSED : AudioState::PLAYING;
}

void AudioEngine::setFinishCallback(int audioID, const std::function<void(int, const std::string&)>& callback) {
    setOnSound(audioID, &Sound::onFinish, callback);
}

void AudioEngine::preload(const std::string& filePath, const std::function<void(bool)>& callback) {
    dailies::noteAudio("preload {}", filePath);
    const bool found = dailies::checkSoundFile(filePath);
    if (!callback) return;
    Director::getInstance()->getScheduler()->performFunctionInCocosThread([callback, found] { callback(found); });
}

void AudioEngine::uncache(const std::string& filePath) {
    dailies::noteAudio("uncache {}", filePath);
    std::erase_if(mixer().sounds, [&](const auto& entry) { return entry.second.file == filePath; });
}

void AudioEngine::uncacheAll() {
    dailies::noteAudio("uncacheAll");
    mixer().sounds.clear();
}

int AudioEngine::getPlayingAudioCount() { return static_cast<int>(mixer().sounds.size()); }

int AudioEngine::getMaxAudioInstance() { return mixer().maxSounds; }

bool AudioEngine::setMaxAudioInstance(int maxInstances) {
    if (maxInstances < 1 || maxInstances > kMostSounds) return false;
    mixer().maxSounds = maxInstances;
    return true;
}

void AudioEngine::setEnabled(bool isEnabled) {
    dailies::noteAudio("setEnabled {}", isEnabled);
    mixer().enabled = isEnabled;
    if (!isEnabled) mixer().sounds.clear();
}

bool AudioEngine::isEnabled() { return mixer().enabled; }

}  // namespace cocos2d::experimental
