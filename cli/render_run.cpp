#include "render_run.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

#include "command.h"
#include "dailies/app/shared/file_kinds.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/image/animated_png.h"
#include "dailies/golden/output/shared/overwriting.h"
#include "dailies/golden/picture/contact_sheet.h"
#include "dailies/raster/rasterizer.h"
#include "progress.h"
#include "scene_files.h"
#include "staged_files.h"

namespace dailies::cli {
namespace {

namespace fs = std::filesystem;

/// Puts the number before the name's ending, or if `atHashes`, in place of a run of # that the name has.
fs::path numbered(const fs::path& pattern, int number, int lastNumber, bool atHashes) {
    std::string name = pattern.filename();
    if (const size_t start = name.find('#'); atHashes && start != std::string::npos) {
        const size_t length = std::min(name.find_first_not_of('#', start), name.size()) - start;
        name.replace(start, length, fmt::format("{:0{}}", number, length));
    } else {
        const size_t digits = std::max<size_t>(4, std::to_string(lastNumber).size());
        name.insert(pattern.stem().native().size(), fmt::format("-{:0{}}", number, digits));
    }
    return pattern.parent_path() / name;
}

class RenderRun {
public:
    explicit RenderRun(const RenderRequest& request)
        : _request(request),
          _shots(request.shots),
          _isBatch(request.isBatch()),
          _scenes(findSceneFiles(request.paths)),
          _results(_scenes.size()),
          _staged(request.output),
          _progress(_scenes.size() * _shots.count, "pictures") {
        if (!request.sheet.empty()) prepareSheet();
    }

    std::vector<RenderedScene> run() && {
        if (_isBatch) {
            renderInParallel();
            commitStagedFiles();
        } else {
            render(0, _read);
        }
        if (_sheet) {
            requireReplaceable(_request.sheet, golden::kPngOutput, _read);
            writeFile(_request.sheet, formats::encodePng(std::move(*_sheet).finish()));
        }
        return std::move(_results);
    }

private:
    /// One for each shot, one for all of an animation, or none.
    std::vector<fs::path> filesOf(const SceneFile& scene) const {
        if (_request.output.empty()) return {};
        const fs::path file = _isBatch ? _request.output / (scene.name + ".png") : _request.output;
        if (_request.animated || _shots.kind == Shots::Kind::Still) return {file};
        std::vector<fs::path> files(_shots.count);
        for (int i = 0; i < _shots.count; ++i)
            files[i] = numbered(file, _shots.numberAt(i), _shots.numberAt(_shots.count - 1), !_isBatch);
        return files;
    }

    std::string captionOf(const SceneFile& scene, int shot) const {
        if (_shots.kind == Shots::Kind::Still) return scene.name;
        return fmt::format("{}@{}", scene.name, _shots.numberAt(shot));
    }

    void prepareSheet() {
        golden::requireKind(_request.sheet, golden::kPngOutput);
        const auto resolved = [](const fs::path& path) { return fs::weakly_canonical(fs::absolute(path)); };
        const fs::path sheet = resolved(_request.sheet);
        std::vector<std::string> captions;
        for (const SceneFile& scene : _scenes) {
            for (const fs::path& file : filesOf(scene))
                if (file.filename() == _request.sheet.filename() && resolved(file) == sheet)
                    throw InputError({file}, "cannot be both the sheet and the picture of " + quote(scene.path));
            for (int i = 0; i < _shots.count; ++i) captions.push_back(captionOf(scene, i));
        }
        _sheet.emplace(std::move(captions), _request.cell, _request.columns);
    }

    /// A model has no size of its own, so one that is only wanted for the sheet is drawn at the size of its cell.
    app::SceneOptions defaultsFor(const SceneFile& scene) const {
        if (!app::isBareModel(scene.path) || !_request.output.empty() || _request.options.crop) return {};
        return {.size = _sheet.value().cellSize()};
    }

    /// `read` is the log of the calling thread. Whatever can be wrong is found before the first file is written.
    void render(size_t index, const ReadLog& read) {
        const SceneFile& scene = _scenes[index];
        _results[index].scene = scene.path;
        const Rendering rendering(scene.path, defaultsFor(scene), _request.options, _shots, _request.debugView);
        const std::vector<fs::path> files = filesOf(scene);
        const auto requireFiles = [&] {
            for (const fs::path& file : files) requireReplaceable(file, golden::kPngOutput, read);
            if (_sheet && !_isBatch) requireReplaceable(_request.sheet, golden::kPngOutput, read);
        };
        if (_shots.count > 1 && !_request.animated) rendering.rehearse();

        std::optional<AtomicFile> film;
        formats::AnimatedPngWriter animation([&](std::string_view bytes) { film.value().write(bytes); }, _shots.count,
                                             _shots.step, rendering.alpha());
        app::PixelSize firstSize;
        rendering.draw([&](int shot, const raster::Bitmap& picture, golden::FrameSource& source) {
            if (shot == 0) {
                requireFiles();
                firstSize = {picture.width(), picture.height()};
                if (_request.animated) film.emplace(placeFor(files.front()));
            }
            if (film && (picture.width() != firstSize.width || picture.height() != firstSize.height))
                throw InputError({scene.path}, "the pictures of an animation differ in size; give --crop a rectangle");
            if (film)
                animation.add(picture);
            else if (!files.empty())
                writeFile(placeFor(files[shot]), formats::encodePng(picture, rendering.alpha()));
            if (_sheet)
                _sheet->place(index * _shots.count + shot, picture, rendering.alpha() == formats::PngAlpha::Keep);
            finishShot(source);
        });
        if (film) {
            requireFiles();  // A later frame may have read the file that the animation would replace.
            film->commit();
        }
        _results[index].files = files;
    }

    fs::path placeFor(const fs::path& file) { return _isBatch ? _staged.placeFor(file) : file; }

    void finishShot(golden::FrameSource& source) {
        const std::vector<Problem> notices = source.takeNotices();
        const std::string advice = source.advice();
        const std::lock_guard lock(_mutex);
        if (!notices.empty() || !advice.empty()) _progress.clear();
        tell(notices);
        if (!advice.empty()) tell(advice);
        _progress.update(++_shotsDone);
    }

    void fail(size_t index, const std::exception& error) {
        const std::string& scene = _scenes[index].path;
        const std::string message = dynamic_cast<const std::bad_alloc*>(&error) ? "out of memory" : error.what();
        const std::lock_guard lock(_mutex);
        _results[index].failure = message.starts_with(scene) ? message : InputError({scene}, message).what();
        _progress.clear();
        tell(_results[index].failure);
    }

    /// Each scene has a context of its own, which belongs to a thread, so this cannot use oneTBB's tasks.
    void renderInParallel() {
        std::vector<std::vector<fs::path>> inputs(
            std::min<size_t>(_request.jobs > 0 ? _request.jobs : raster::threadCount(), _scenes.size()));
        std::atomic<size_t> next = 0;
        const auto work = [&](std::vector<fs::path>& own) {
            const ReadLog read;
            for (size_t index = next++; index < _scenes.size(); index = next++) {
                try {
                    render(index, read);
                } catch (const std::exception& error) {
                    fail(index, error);
                }
            }
            own = read.paths();
        };
        std::vector<std::jthread> workers;
        workers.reserve(inputs.size());
        for (std::vector<fs::path>& own : inputs) workers.emplace_back(work, std::ref(own));
        workers.clear();
        for (const std::vector<fs::path>& own : inputs) std::ranges::for_each(own, ReadLog::note);
    }

    void commitStagedFiles() {
        for (size_t index = 0; index < _results.size(); ++index) {
            std::erase_if(_results[index].files, [&](const fs::path& file) {
                if (!_staged.holds(file)) return false;
                try {
                    requireReplaceable(file, golden::kPngOutput, _read);
                    _staged.commit(file);
                    return false;
                } catch (const InputError& error) {
                    fail(index, error);
                    return true;
                }
            });
        }
    }

    const RenderRequest& _request;
    const Shots& _shots;
    bool _isBatch;
    ReadLog _read;
    std::vector<SceneFile> _scenes;
    std::vector<RenderedScene> _results;
    std::optional<golden::ContactSheet> _sheet;
    StagedFiles _staged;

    std::mutex _mutex;  // Guards standard error and the two members below.
    Progress _progress;
    size_t _shotsDone = 0;
};

}  // namespace

bool RenderRequest::isBatch() const {
    std::error_code unknown;
    return paths.size() > 1 || fs::is_directory(paths.front(), unknown);
}

std::vector<RenderedScene> renderScenes(const RenderRequest& request) { return RenderRun(request).run(); }

}  // namespace dailies::cli
