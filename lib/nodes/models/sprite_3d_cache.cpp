#include "dailies/nodes/models/sprite_3d_cache.h"

#include "dailies/base/context.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/nodes/models/internal/cached_model.h"

namespace cocos2d {

Sprite3DCache* Sprite3DCache::getInstance() { return &dailies::service<Sprite3DCache>(); }

void Sprite3DCache::destroyInstance() { dailies::Context::current().drop<Sprite3DCache>(); }

std::shared_ptr<const dailies::CachedModel> Sprite3DCache::load(const std::string& path) {
    if (const auto known = _models.find(path); known != _models.end()) return known->second;
    const auto endsWith = [&](std::string_view extension) { return dailies::endsWithIgnoringCase(path, extension); };
    if (!endsWith(".obj") && !endsWith(".c3b") && !endsWith(".c3t"))
        throw dailies::InputError({path}, "Sprite3D reads only .obj, .c3b and .c3t files");

    auto cached = std::make_shared<dailies::CachedModel>();
    cached->model = readModel(dailies::findAsset(path), dailies::formats::ModelReading::AsStored);
    for (const auto& mesh : cached->model.meshes) {
        auto& bounds = cached->partBounds.emplace_back();
        for (const dailies::formats::MeshPart& part : mesh->parts) bounds.push_back(part.measure());
    }
    return _models[path] = std::move(cached);
}

void Sprite3DCache::removeSprite3DData(const std::string& key) { _models.erase(key); }

void Sprite3DCache::removeAllSprite3DData() { _models.clear(); }

}  // namespace cocos2d
