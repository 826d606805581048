#include "dailies/app/playback.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "dailies/app/internal/director_playback.h"
#include "dailies/app/shared/file_kinds.h"
#include "dailies/app/world/shared/world_options.h"
#include "dailies/app/world/shared/world_playback.h"
#include "dailies/base/context.h"
#include "dailies/base/limits.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/tmx/map.h"
#include "dailies/raster/antialiasing.h"

namespace dailies::app {
namespace {

constexpr int kModelSamples = 4;

std::unique_ptr<Playback> openJsonFile(const std::string& path, const SceneOptions& options) {
    return (formats::tmx::isTiledJson(path) ? openTileMap : openSceneFile)(path, options);
}

constexpr std::array kFileKinds{
    FileKind{".scene.json", openSceneFile, FileKind::Usually::Scene},
    FileKind{".json", openJsonFile},
    FileKind{".csb", openStudioFile, FileKind::Usually::Scene},
    FileKind{".plist", openParticles},
    FileKind{".scene", openWorldFile, FileKind::Usually::Scene},
    FileKind{".gltf", openWorldFile, FileKind::Usually::Model},
    FileKind{".glb", openWorldFile, FileKind::Usually::Model},
    FileKind{".obj", openWorldFile, FileKind::Usually::Model},
    FileKind{".stl", openWorldFile, FileKind::Usually::Model},
    FileKind{".ply", openWorldFile, FileKind::Usually::Model},
    FileKind{".dae", openWorldFile, FileKind::Usually::Model},
    FileKind{".fbx", openWorldFile, FileKind::Usually::Model},
    FileKind{".mesh", openWorldFile, FileKind::Usually::Model},
    FileKind{".mesh.xml", openWorldFile, FileKind::Usually::Model},
    FileKind{".c3b", openWorldFile, FileKind::Usually::Model},
    FileKind{".c3t", openWorldFile, FileKind::Usually::Model},
    FileKind{".tmx", openTileMap, FileKind::Usually::Scene},
    FileKind{".tmj", openTileMap, FileKind::Usually::Scene},
};

/// Runs `work`, and sees to it that an error names the scene.
template <class Work>
auto blaming(const std::string& scene, Work work) {
    try {
        return work();
    } catch (const ScriptFailure&) {
        throw;
    } catch (const InputError& error) {
        const auto& [file, line, column] = error.location();
        if (file == scene) throw;
        std::error_code unknown;
        // The engine's loaders know a file by its name on the search path.
        if (file == std::filesystem::path(scene).filename() || std::filesystem::equivalent(file, scene, unknown))
            throw InputError({scene, line, column}, error.cause());
        throw InputError({scene}, error.what());
    } catch (const std::bad_alloc&) {
        throw InputError({scene}, "out of memory");
    }
}

void checkPaths(const std::string& path, const SceneOptions& options) {
    std::error_code unknown;
    if (std::filesystem::is_directory(path, unknown)) throw InputError({path}, "is a folder, not a scene");
    if (!std::filesystem::exists(path, unknown)) throw MissingFile(path);
    for (const std::string& assets : options.assets)
        if (!std::filesystem::exists(assets, unknown)) throw InputError({assets}, "no such folder of assets");
}

}  // namespace

std::span<const FileKind> fileKinds() { return kFileKinds; }

const FileKind* kindOf(const std::string& path) {
    const auto kind =
        std::ranges::find_if(kFileKinds, [&](FileKind k) { return endsWithIgnoringCase(path, k.ending); });
    return kind != kFileKinds.end() ? &*kind : nullptr;
}

bool isBareModel(const std::string& path) {
    const FileKind* kind = kindOf(path);
    return kind != nullptr && kind->usually == FileKind::Usually::Model;
}

std::unique_ptr<Playback> Playback::open(const std::string& path, const SceneOptions& options) {
    checkPaths(path, options);
    const FileKind* kind = kindOf(path);
    if (kind == nullptr) {
        std::array<std::string_view, kFileKinds.size()> endings;
        std::ranges::transform(kFileKinds, endings.begin(), &FileKind::ending);
        throw InputError({path}, fmt::format("not a kind of scene that dailies reads ({})", fmt::join(endings, ", ")));
    }
    service<Problems>().setLogged(false);
    return blaming(path, [&] {
        service<WorldOptions>().set(options);
        std::unique_ptr<Playback> playback = kind->open(path, options);
        playback->_path = path;
        playback->_options = options;
        playback->_samples = options.samples.value_or(isBareModel(path) ? kModelSamples : playback->_samples);
        playback->_script = InputScript::read(options.input);
        playback->collectProblems();
        return playback;
    });
}

void Playback::advanceTo(int frame) {
    blaming(_path, [&] {
        if (frame > limits::kFrames)
            throw InputError({}, fmt::format("frame {} is past the limit of {}", frame, limits::kFrames));
        while (_frame < frame) {
            _script.prepare(_frame + 1);
            ++_frame;
            step(_frame < frame);
            collectProblems();
            _script.finish(_frame);
        }
    });
}

const raster::Bitmap& Playback::picture() {
    advanceTo(1);
    blaming(_path, [&] {
        if (_samples == 1)
            _rasterizer.redraw(*lastFrame()->screen, _picture);
        else
            raster::drawAntialiased(_rasterizer, *lastFrame()->screen, _samples, _picture);
    });
    return _picture;
}

void Playback::collectProblems() {
    for (Problem& problem : service<Problems>().take()) {
        if (_options.isKnown(problem)) continue;
        if (problem.kind != Problem::Kind::Notice) throw InputError(problem.location, problem.cause);
        _notices.push_back(std::move(problem));
    }
}

}  // namespace dailies::app
