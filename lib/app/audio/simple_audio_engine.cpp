#include "dailies/app/audio/simple_audio_engine.h"

#include "dailies/app/audio/internal/audio_log.h"
#include "dailies/math/scalar.h"

namespace CocosDenshion {
namespace {

void noteSound(const char* call, const char* filePath, bool loop = false) {
    const std::string file = filePath ? filePath : "";
    dailies::noteAudio("{} {}{}", call, file, loop ? " looped" : "");
    dailies::checkSoundFile(file);
}

}  // namespace

SimpleAudioEngine* SimpleAudioEngine::getInstance() { return &dailies::service<SimpleAudioEngine>(); }

void SimpleAudioEngine::end() {
    dailies::noteAudio("end");
    *getInstance() = {};
}

void SimpleAudioEngine::preloadBackgroundMusic(const char* filePath) { noteSound("preloadBackgroundMusic", filePath); }

void SimpleAudioEngine::playBackgroundMusic(const char* filePath, bool loop) {
    noteSound("playBackgroundMusic", filePath, loop);
    _music = Music::Playing;
}

void SimpleAudioEngine::stopBackgroundMusic(bool /*releaseData*/) {
    dailies::noteAudio("stopBackgroundMusic");
    _music = Music::Stopped;
}

void SimpleAudioEngine::pauseBackgroundMusic() {
    dailies::noteAudio("pauseBackgroundMusic");
    if (_music == Music::Playing) _music = Music::Paused;
}

void SimpleAudioEngine::resumeBackgroundMusic() {
    dailies::noteAudio("resumeBackgroundMusic");
    if (_music == Music::Paused) _music = Music::Playing;
}

void SimpleAudioEngine::rewindBackgroundMusic() { dailies::noteAudio("rewindBackgroundMusic"); }

void SimpleAudioEngine::setBackgroundMusicVolume(float volume) {
    dailies::noteAudio("setBackgroundMusicVolume {}", volume);
    _musicVolume = cocos2d::clampf(volume, 0, 1);
}

void SimpleAudioEngine::preloadEffect(const char* filePath) { noteSound("preloadEffect", filePath); }

void SimpleAudioEngine::unloadEffect(const char* filePath) {
    dailies::noteAudio("unloadEffect {}", filePath ? filePath : "");
}

unsigned int SimpleAudioEngine::playEffect(const char* filePath, bool loop, float /*pitch*/, float /*pan*/,
                                           float /*gain*/) {
    noteSound("playEffect", filePath, loop);
    return ++_effectsPlayed;
}

void SimpleAudioEngine::pauseEffect(unsigned int soundId) { dailies::noteAudio("pauseEffect {}", soundId); }
void SimpleAudioEngine::resumeEffect(unsigned int soundId) { dailies::noteAudio("resumeEffect {}", soundId); }
void SimpleAudioEngine::stopEffect(unsigned int soundId) { dailies::noteAudio("stopEffect {}", soundId); }
void SimpleAudioEngine::pauseAllEffects() { dailies::noteAudio("pauseAllEffects"); }
void SimpleAudioEngine::resumeAllEffects() { dailies::noteAudio("resumeAllEffects"); }
void SimpleAudioEngine::stopAllEffects() { dailies::noteAudio("stopAllEffects"); }

void SimpleAudioEngine::setEffectsVolume(float volume) {
    dailies::noteAudio("setEffectsVolume {}", volume);
    _effectsVolume = cocos2d::clampf(volume, 0, 1);
}

}  // namespace CocosDenshion
