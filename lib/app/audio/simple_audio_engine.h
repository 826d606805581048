// The engine's older audio interface, as a silent device that records each call in the trace.
#pragma once

namespace CocosDenshion {

class SimpleAudioEngine {
public:
    virtual ~SimpleAudioEngine() = default;

    static SimpleAudioEngine* getInstance();
    static SimpleAudioEngine* sharedEngine() { return getInstance(); }
    static void end();

    virtual void preloadBackgroundMusic(const char* filePath);
    /// The music counts as playing until it is stopped or paused, even if it does not loop.
    virtual void playBackgroundMusic(const char* filePath, bool loop = false);
    virtual void stopBackgroundMusic(bool releaseData = false);
    virtual void pauseBackgroundMusic();
    virtual void resumeBackgroundMusic();
    virtual void rewindBackgroundMusic();
    virtual bool willPlayBackgroundMusic() { return true; }
    virtual bool isBackgroundMusicPlaying() { return _music == Music::Playing; }
    virtual float getBackgroundMusicVolume() { return _musicVolume; }
    virtual void setBackgroundMusicVolume(float volume);

    virtual void preloadEffect(const char* filePath);
    virtual void unloadEffect(const char* filePath);
    /// Returns the effect's id, counting from 1.
    virtual unsigned int playEffect(const char* filePath, bool loop = false, float pitch = 1, float pan = 0,
                                    float gain = 1);
    virtual void pauseEffect(unsigned int soundId);
    virtual void resumeEffect(unsigned int soundId);
    virtual void stopEffect(unsigned int soundId);
    virtual void pauseAllEffects();
    virtual void resumeAllEffects();
    virtual void stopAllEffects();
    virtual float getEffectsVolume() { return _effectsVolume; }
    virtual void setEffectsVolume(float volume);

private:
    enum class Music { Stopped, Playing, Paused };

    Music _music = Music::Stopped;
    float _musicVolume = 1, _effectsVolume = 1;
    unsigned int _effectsPlayed = 0;
};

}  // namespace CocosDenshion
