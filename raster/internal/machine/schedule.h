// Specialised code in the order in which it runs, with a place in memory for each value.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "dailies/raster/internal/machine/conventions.h"

namespace dailies::raster {

/// Code runs on this many vectors at once, so that each step's overhead is spread over them.
inline constexpr size_t kMachineVectors = 64;
/// From one slot to the next, in vectors. A power of two would put the same vector of every slot in one set of the
/// cache.
inline constexpr size_t kSlotPitch = kMachineVectors + 2;

struct Place {
    /// A shared value is the same for the whole draw, and is one word of its table. Any other takes a slot, which
    /// holds kMachineVectors vectors.
    bool isShared = false;
    uint32_t index = 0;

    friend bool operator==(const Place&, const Place&) = default;
};

/// An instruction's ValueId is still its position. The shared values come first, then the inputs, then the steps.
///
/// The immediate of a Guard is the position of its EndGuard, and that of a Repeat is where its next round starts.
struct Schedule {
    Schedule(std::span<const Instruction> code, std::span<const uint32_t> constantArrays, const TableLayout& layout);

    std::span<const Instruction> shared() const { return std::span(instructions).first(firstInput); }

    std::vector<Instruction> instructions;
    ValueId firstInput = 0, firstStep = 0;
    std::vector<Place> places;
    /// The last step that needs each value, counting further rounds of loops. Past the end for an output.
    std::vector<ValueId> lastUses;
    std::vector<std::optional<Place>> outputs;  ///< By OutputId.
    uint32_t slotCount = 0;
    /// The table from its constant arrays on, with room for the shared values that each draw works out.
    std::vector<uint32_t> tableEnd;
};

/// Whether a Repeat goes back to this step.
inline bool startsRound(const Schedule& schedule, ValueId step) {
    const Op before = schedule.instructions[step - 1].op;
    return (before == Op::Loop || before == Op::Carried) && schedule.instructions[step].op != Op::Carried;
}

/// Roughly how long a step's result takes, where the quickest takes 1.
uint32_t latencyOf(Op op);

}  // namespace dailies::raster
