#include <gmock/gmock.h>

#include "dailies/app/audio/audio_engine.h"
#include "dailies/app/audio/simple_audio_engine.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/render/recorder.h"
#include "support/stage.h"
#include "support/temp_folder.h"

namespace dailies::tests {
namespace {

using cocos2d::experimental::AudioEngine;

class Audio : public Stage, private Observer {
protected:
    Audio() {
        folder.write("coin.wav", "");
        cocos2d::FileUtils::getInstance()->addSearchPath(folder.path());
        service<Recorder>().setObserver(this);
    }
    ~Audio() override { service<Recorder>().setObserver(nullptr); }

    TempFolder folder;
    std::vector<std::string> calls;

private:
    void event(std::string_view /*kind*/, std::string_view text) override { calls.emplace_back(text); }
};

TEST_F(Audio, EveryCallIsRecorded) {
    auto* engine = CocosDenshion::SimpleAudioEngine::getInstance();
    engine->playBackgroundMusic("coin.wav", true);
    EXPECT_TRUE(engine->isBackgroundMusicPlaying());
    engine->stopEffect(engine->playEffect("coin.wav"));
    EXPECT_THAT(calls,
                testing::ElementsAre("playBackgroundMusic coin.wav looped", "playEffect coin.wav", "stopEffect 1"));
}

TEST_F(Audio, MissingSoundIsReported) {
    EXPECT_EQ(AudioEngine::play2d("gone.ogg"), AudioEngine::INVALID_AUDIO_ID);
    const auto problems = service<Problems>().take();
    ASSERT_EQ(problems.size(), 1u);
    EXPECT_EQ(problems[0].location.file, "gone.ogg");
}

TEST_F(Audio, ProfileLimitsHowManyPlayAndHowOften) {
    const cocos2d::experimental::AudioProfile coins{"coins", 2, 0.15};
    const auto plays = [&] {
        return AudioEngine::play2d("coin.wav", false, 1, &coins) != AudioEngine::INVALID_AUDIO_ID;
    };
    std::vector<bool> played;
    for (int i = 0; i < 5; ++i) {
        played.push_back(plays());
        step(1, 0.1f);
    }
    EXPECT_THAT(played, testing::ElementsAre(true, false, true, false, false));
    EXPECT_NE(AudioEngine::play2d("coin.wav"), AudioEngine::INVALID_AUDIO_ID);
}

TEST_F(Audio, SoundFinishesAfterASecondOfPlaying) {
    std::string finished;
    const int id = AudioEngine::play2d("coin.wav");
    AudioEngine::setFinishCallback(id, [&](int, const std::string& file) { finished = file; });
    AudioEngine::pause(id);
    step(1, 5);
    AudioEngine::resume(id);
    step(1, 0.5f);
    EXPECT_EQ(AudioEngine::getState(id), AudioEngine::AudioState::PLAYING);
    step(1, 0.5f);
    EXPECT_EQ(finished, "coin.wav");
    EXPECT_EQ(AudioEngine::getPlayingAudioCount(), 0);
}

}  // namespace
}  // namespace dailies::tests
