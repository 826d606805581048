#include "command.h"

#include <fmt/core.h>

#include "dailies/base/shared/text.h"
#include "dailies/formats/shared/json.h"

namespace dailies::cli {

Command::Command(const char* name, const char* summary, CommandBody (*define)(CLI::App&), AfterDashes afterDashes)
    : name(name), summary(summary), define(define), afterDashes(afterDashes) {
    all().push_back(this);
}

std::vector<const Command*>& Command::all() {
    static std::vector<const Command*> commands;
    return commands;
}

void allowWithoutValue(CLI::Option& option, const std::string& valueName, const std::string& implied) {
    option.expected(0, 1)->default_str(implied)->option_text("[" + valueName + "]");
}

std::vector<std::string> withImpliedValues(const CLI::App& command, std::vector<std::string> arguments) {
    for (size_t i = 0; i < arguments.size() && arguments[i] != "--"; ++i) {
        const CLI::Option* option =
            arguments[i].starts_with("--") ? command.get_option_no_throw(arguments[i]) : nullptr;
        if (option == nullptr || option->get_expected_min() > 0 || option->get_default_str().empty()) continue;
        const std::string next = i + 1 < arguments.size() ? arguments[i + 1] : "--";
        std::error_code unknown;
        if (next.starts_with('-') || (!parseNumber<int>(next) && std::filesystem::exists(next, unknown)))
            arguments[i] += "=" + option->get_default_str();
    }
    return arguments;
}

std::vector<std::string>& programAfterDashes() {
    static std::vector<std::string> words;
    return words;
}

std::shared_ptr<std::vector<std::string>> addProgram(CLI::App& command, const std::string& help) {
    auto words = std::make_shared<std::vector<std::string>>(programAfterDashes());
    if (words->empty()) command.add_option("PROGRAM", *words, help)->required()->type_name("");
    return words;
}

void requirePngName(const std::filesystem::path& output) {
    const std::string ending = lowerCase(output.extension().native());
    if (ending != ".png" && ending != ".apng" && !ending.empty())
        throw InputError({output}, "dailies writes PNG files, so the name must end in .png or .apng");
}

void printJson(const nlohmann::ordered_json& report) {
    nlohmann::ordered_json json{{"version", 1}};
    json.update(report);
    fmt::print("{}", formats::dumpJson(json));
}

void tell(const std::string& text) {
    std::string safe;
    for (const std::string_view line : lines(text)) safe += printable(line) + '\n';
    fmt::print(stderr, "dailies: {}", safe);
}

void tell(const std::vector<Problem>& notices) {
    for (const Problem& notice : notices) tell(notice.toString());
}

}  // namespace dailies::cli
