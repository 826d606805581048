// Which scenes there are to test, and where their goldens lie.
//
//     menus/title.scene.json   ->   menus/goldens/title.png, title.trace; frame 30: title@30.png, title@30.trace
//     maps/level.tmx           ->   maps/goldens/level.tmx.png, level.tmx.trace
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "dailies/golden/report/results.h"
#include "dailies/golden/suite/golden_files.h"
#include "dailies/golden/suite/scene_names.h"

namespace dailies::golden {

/// Throws InputError if the result's names do not belong together, or would lead out of `root`.
GoldenFiles goldenOf(const Result& result, const std::filesystem::path& root);

/// The same, for a golden that is to be written: it also throws if a link leads its folder out of `root`.
GoldenFiles writableGoldenOf(const Result& result, const std::filesystem::path& root);

/// A run with no results yet, whose names start from `root`.
Run emptyRun(const std::filesystem::path& root);

class Suite {
public:
    /// Takes scene files, and folders to search. Without a `root`, names start from the working folder if that
    /// holds them all, and otherwise from the deepest folder that does. Throws InputError.
    explicit Suite(const std::vector<std::string>& paths, const std::filesystem::path& root = {});

    /// Empty if it is the working folder, so that `root() / name` reads well in a message.
    const std::filesystem::path& root() const { return _root; }
    /// From the root, in order. A settings file that belongs to no scene is among them, so that it fails as a test.
    const std::vector<std::string>& scenes() const { return _scenes; }
    /// Those found in the folders that were searched. Links are left out, as what they hold may be others' too.
    const std::vector<std::filesystem::path>& goldenFolders() const { return _goldenFolders; }

    /// The goldens there that no scene has any more. A scene whose settings cannot be read keeps all of its own.
    /// Those of `results` have just been tested, which saves asking their scenes.
    std::vector<Result> obsoleteGoldens(const std::vector<Result>& results = {}) const;

private:
    void addFolder(const std::filesystem::path& folder);
    void search(const std::filesystem::path& folder, std::vector<std::string>& models);
    void addNamed(const std::filesystem::path& file);
    void checkNames() const;

    std::filesystem::path _root;
    std::vector<std::string> _scenes;
    std::vector<std::filesystem::path> _goldenFolders;  ///< From the root.
};

}  // namespace dailies::golden
