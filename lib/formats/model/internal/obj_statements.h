// The syntax that OBJ and MTL files share: lines of a keyword and its arguments.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "dailies/base/input_error.h"

namespace dailies::formats::obj {

/// Every failure throws InputError at the current line.
class Statements {
public:
    explicit Statements(const std::string& path);

    /// Moves to the next statement, joining lines that end in a backslash. False at the end of the file.
    bool next();
    std::string_view keyword() const { return _keyword; }
    int line() const { return _location.line; }
    [[noreturn]] void fail(std::string cause) const { throw InputError(_location, std::move(cause)); }

    /// All that is left of the statement, for a name that may hold spaces or a number sign.
    std::string_view rest() const;
    /// These two are empty at the end of the statement, or at a comment.
    std::string_view peekWord() const;
    std::string_view takeWord();
    /// The next word if it is a number, with a decimal point or the comma that some exporters write.
    std::optional<float> acceptNumber();
    float takeNumber();
    /// Says that the next word is not a number.
    [[noreturn]] void failNumber() const;

private:
    std::string _text;
    size_t _next = 0;
    int _linesRead = 0;
    Location _location;
    std::string_view _keyword, _rest;
};

/// A file's name without the quotes that some exporters put around it.
std::string_view unquoted(std::string_view name);

}  // namespace dailies::formats::obj
