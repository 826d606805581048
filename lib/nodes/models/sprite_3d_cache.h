// Models by file, each read once and shared by the sprites that show it.
#pragma once

#include <map>
#include <memory>
#include <string>

namespace dailies {
struct CachedModel;
}

namespace cocos2d {

class Sprite3DCache {
public:
    static Sprite3DCache* getInstance();
    static void destroyInstance();

    /// Sprites that show the model go on doing so.
    void removeSprite3DData(const std::string& key);
    void removeAllSprite3DData();

    /// Not the engine's. The key is the path as given. Throws InputError.
    std::shared_ptr<const dailies::CachedModel> load(const std::string& path);

private:
    std::map<std::string, std::shared_ptr<const dailies::CachedModel>> _models;
};

}  // namespace cocos2d
