// Errors that the engine's API turns into a null or false result, kept for the harness to report.
#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "dailies/base/input_error.h"

namespace dailies {

struct Problem {
    enum class Kind {
        MissingFile,
        BadInput,
        Notice,  ///< Something was left out or replaced, as the real engine would; not a failure.
    };

    Kind kind = Kind::BadInput;
    Location location;
    std::string cause;

    /// "file:line: cause".
    std::string toString() const;
};

/// Each context has one: `service<Problems>()`.
class Problems {
public:
    void report(const InputError& error);
    void notice(Location location, std::string cause);

    /// Returns what was reported since the last call, each problem once.
    std::vector<Problem> take();
    /// Returns the problems that `take` would, without removing them.
    std::vector<Problem> pending();

    /// Whether each problem also goes to standard error as it is reported. On by default.
    void setLogged(bool logged) { _logged = logged; }

private:
    void add(Problem problem);

    std::mutex _mutex;
    std::vector<Problem> _problems;
    bool _logged = true;
};

void reportProblem(const InputError& error);

/// Runs `load`. If it throws an InputError, reports that and returns false.
template <class Load>
bool attempt(Load&& load) {
    try {
        load();
        return true;
    } catch (const InputError& error) {
        reportProblem(error);
        return false;
    }
}

}  // namespace dailies
