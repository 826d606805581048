// dailies audit
#include "dailies/golden/audit/audit.h"

#include <fmt/core.h>

#include "command.h"
#include "dailies/formats/shared/json.h"
#include "inquiry.h"

namespace dailies::cli {
namespace {

nlohmann::ordered_json hazardsJson(const std::vector<golden::Hazard>& hazards) {
    auto list = nlohmann::ordered_json::array();
    for (const golden::Hazard& hazard : hazards) {
        list.push_back({{"kind", golden::nameOf(hazard.kind)},
                        {"nodes", hazard.nodes},
                        {"camera", hazard.camera},
                        {"cause", hazard.cause},
                        {"pixels", hazard.pixels},
                        {"pixel", nullptr}});
        if (hazard.pixel) list.back()["pixel"] = {hazard.pixel->x, hazard.pixel->y};
    }
    return {{"findings", std::move(list)}};
}

CommandBody defineAudit(CLI::App& command) {
    const auto inquiry = Inquiry::addTo(command);
    const auto allowed = std::make_shared<std::vector<golden::Allowance>>();
    command.add_option("--allow", "Pass over hazards that name this node or one below it; may repeat")
        ->type_name("[HAZARD:]PATH")
        ->take_all()
        ->each([=](const std::string& text) { allowed->push_back(golden::Allowance::parse(text)); });
    return [=] {
        const golden::TestSettings settings = inquiry->settings();
        const Inquiry::Halt halt = inquiry->run(settings);
        const golden::Snapshot snapshot = halt.source->snapshotAt(halt.frame);
        const std::vector<golden::Allowance>& own = settings.expectations.allowed;
        allowed->insert(allowed->end(), own.begin(), own.end());
        const std::vector<golden::Hazard> hazards = golden::audit(snapshot, *allowed);
        if (inquiry->json)
            printJson(hazardsJson(hazards));
        else if (hazards.empty())
            fmt::print("no hazards in frame {}\n", halt.frame);
        else
            for (const golden::Hazard& hazard : hazards) fmt::print("{}\n", hazard.toString());
        return hazards.empty() ? Status::Fine : Status::Different;
    };
}

const Command kAudit("audit", "Find order hazards in a scene, without a golden", defineAudit,
                     Command::AfterDashes::Program);

}  // namespace
}  // namespace dailies::cli
