// A fixture that uses the command line as a user would, in a folder of scenes of its own.
#pragma once

#include <fcntl.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <map>

#include "dailies/golden/report/results_folder.h"
#include "support/temp_folder.h"

namespace dailies::tests {

/// Two overlapping squares, and whatever `extra` keys are given.
inline std::string squares(int redZ = 0, std::string_view redColour = "#ff0000", std::string_view extra = "") {
    return fmt::format(R"({{"size": [64, 48], {} "children": [
        {{"type": "LayerColor", "name": "red", "color": "{}", "contentSize": [20, 20], "position": [10, 10], "localZOrder": {}}},
        {{"type": "LayerColor", "name": "blue", "color": "#0000ff", "contentSize": [20, 20], "position": [20, 20]}}]}})",
                       extra, redColour, redZ);
}

class Project : public testing::Test {
protected:
    using Arguments = std::vector<std::string>;
    using Files = std::map<std::string, std::string>;

    pid_t start(Arguments arguments, const std::filesystem::path& workingFolder = "") const {
        arguments.insert(arguments.begin(), DAILIES_PROGRAM);
        return startProgram(std::move(arguments), workingFolder);
    }

    pid_t startProgram(Arguments arguments, const std::filesystem::path& workingFolder = "") const {
        std::vector<char*> pointers;
        for (std::string& argument : arguments) pointers.push_back(argument.data());
        pointers.push_back(nullptr);
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addchdir_np(&actions, (folder / workingFolder).c_str());
        posix_spawn_file_actions_addopen(&actions, 1, (_logs / "out").c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_APPEND,
                                         0600);
        posix_spawn_file_actions_adddup2(&actions, 1, 2);
        pid_t process = 0;
        const int error = posix_spawn(&process, pointers[0], &actions, nullptr, pointers.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        if (error != 0) throw std::system_error(error, std::generic_category());
        return process;
    }

    /// The exit status, or -1 if it was killed.
    static int finish(pid_t process) {
        int status = 0;
        waitpid(process, &status, 0);
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    int dailies(Arguments arguments, const std::filesystem::path& workingFolder = "") const {
        return finish(start(std::move(arguments), workingFolder));
    }
    /// What the last command printed.
    std::string output() const { return readFile(_logs / "out"); }

    /// "name status", for each result.
    std::vector<std::string> results(const std::string& out = "dailies-results") const {
        std::vector<std::string> lines;
        for (const golden::Result& result : golden::ResultsFolder(folder / out).load().results)
            lines.push_back(fmt::format("{} {}", result.name, nameOf(result.status)));
        return lines;
    }

    Files filesIn(const std::string& subfolder) const {
        Files files;
        for (const auto& entry : std::filesystem::directory_iterator(folder / subfolder))
            files[entry.path().filename()] = readFile(entry);
        return files;
    }

    /// Writes scenes of squares, and their goldens.
    void record(std::initializer_list<std::string> names) const {
        for (const std::string& name : names) folder.write(name + ".scene.json", squares());
        ASSERT_EQ(dailies({"test", ".", "--update"}), 0) << output();
    }

    TempFolder folder;

private:
    TempFolder _logs;
};

}  // namespace dailies::tests
