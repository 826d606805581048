// How bad input is reported.
#pragma once

#include <stdexcept>
#include <string>

namespace dailies {

struct Location {
    std::string file;
    int line = 0, column = 0;  ///< From 1; 0 if unknown.

    /// "file:line:column", without what is unknown.
    std::string toString() const;
};

/// A file or argument that cannot be used. `what()` reads "art/hero.plist:41: the cause".
class InputError : public std::runtime_error {
public:
    InputError(Location location, std::string cause);

    const Location& location() const { return _location; }
    const std::string& cause() const { return _cause; }

private:
    Location _location;
    std::string _cause;
};

/// A file that is nowhere on the search path. The location's file is the name that was asked for.
class MissingFile : public InputError {
public:
    explicit MissingFile(const std::string& name);
};

}  // namespace dailies
