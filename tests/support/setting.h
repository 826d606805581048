// Sets an environment variable while it lives.
#pragma once

#include <cstdlib>
#include <optional>
#include <string>

namespace dailies {

class Setting {
public:
    Setting(const char* name, const char* value) : _name(name) {
        if (const char* before = std::getenv(name)) _before = before;
        setenv(name, value, 1);
    }
    ~Setting() { _before ? setenv(_name, _before->c_str(), 1) : unsetenv(_name); }

private:
    const char* _name;
    std::optional<std::string> _before;
};

}  // namespace dailies
