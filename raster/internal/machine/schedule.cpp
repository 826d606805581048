#include "dailies/raster/internal/machine/schedule.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <queue>
#include <tuple>

namespace dailies::raster {
namespace {

std::vector<bool> findShared(std::span<const Instruction> code) {
    std::vector<bool> isShared(code.size());
    for (size_t id = 0; id < code.size(); ++id) {
        const Op op = code[id].op;
        isShared[id] = (op == Op::Constant || op == Op::Uniform || op == Op::Gather || isPrimitive(op)) &&
                       std::ranges::all_of(operandsOf(code[id]), [&](ValueId operand) { return isShared[operand]; });
    }
    return isShared;
}

/// Reorders straight code so that independent samples run together, which leaves the arithmetic in long stretches.
/// Phase n is the arithmetic that the samples at depth n need, and then those samples.
void groupSamples(std::span<const Instruction> code, std::span<ValueId> stretch, std::vector<uint32_t>& phases) {
    const auto isInside = [&](ValueId id) { return id >= stretch.front(); };
    const auto earliestPhase = [&](ValueId id) {
        uint32_t phase = 0;
        for (const ValueId operand : operandsOf(code[id]))
            if (isInside(operand)) phase = std::max(phase, phases[operand] + (isSample(code[operand].op) ? 1 : 0));
        return phase;
    };
    for (const ValueId id : stretch) phases[id] = earliestPhase(id);
    for (const ValueId id : stretch)
        if (!isSample(code[id].op)) phases[id] = UINT32_MAX;
    std::for_each(stretch.rbegin(), stretch.rend(), [&](ValueId id) {
        for (const ValueId operand : operandsOf(code[id])) phases[operand] = std::min(phases[operand], phases[id]);
    });
    std::ranges::stable_sort(stretch, {}, [&](ValueId id) { return std::pair(phases[id], isSample(code[id].op)); });
}

/// Fills the wait for each result with later steps that do not need it. The processor would do so itself, but it sees
/// too few instructions ahead. Steps move only a little way, or their values would crowd the registers.
void hideLatencies(std::span<const Instruction> code, std::span<ValueId> steps, std::vector<uint32_t>& readyAt) {
    constexpr ptrdiff_t kWindow = 32;
    for (const ValueId id : steps) readyAt[id] = UINT32_MAX;
    uint32_t now = 0;
    const auto startOf = [&](ValueId id) {
        uint32_t start = now;
        for (const ValueId operand : operandsOf(code[id])) start = std::max(start, readyAt[operand]);
        return start;
    };
    for (auto next = steps.begin(); next != steps.end(); ++next, ++now) {
        const auto soonest = std::ranges::min_element(next, next + std::min(kWindow, steps.end() - next), {}, startOf);
        std::rotate(next, soonest, soonest + 1);
        now = startOf(*next);
        readyAt[*next] = now + latencyOf(code[*next].op);
    }
    for (const ValueId id : steps) readyAt[id] = 0;
}

void orderSteps(std::span<const Instruction> code, std::span<ValueId> steps) {
    std::vector<uint32_t> phases(code.size());
    for (auto first = steps.begin(); first != steps.end();) {
        const auto end = std::find_if(first, steps.end(), [&](ValueId id) { return code[id].op >= Op::Guard; });
        if (first != end) groupSamples(code, {first, end}, phases);
        first = end == steps.end() ? end : end + 1;
    }
    std::vector<uint32_t> readyAt(code.size());
    const auto isArithmetic = [&](ValueId id) { return isPrimitive(code[id].op); };
    for (auto first = steps.begin(); first != steps.end();) {
        const auto end = std::find_if_not(first, steps.end(), isArithmetic);
        hideLatencies(code, {first, end}, readyAt);
        first = std::find_if(end, steps.end(), isArithmetic);
    }
}

void linkRegions(Schedule& schedule) {
    std::vector<Instruction>& code = schedule.instructions;
    std::vector<ValueId> open;
    for (ValueId id = schedule.firstStep; id < code.size(); ++id) {
        if (opensRegion(code[id].op) || code[id].op == Op::Carried) {
            if (code[id].op == Op::Carried) open.pop_back();
            open.push_back(id);
        }
        if (code[id].op == Op::EndGuard) code[open.back()].immediate = id;
        if (code[id].op == Op::Repeat) code[id].immediate = open.back() + 1;
        if (closesRegion(code[id].op)) open.pop_back();
    }
}

void findLastUses(Schedule& schedule) {
    const std::vector<Instruction>& code = schedule.instructions;
    std::vector<ValueId>& lastUses = schedule.lastUses;
    lastUses.resize(code.size());
    std::vector<ValueId> repeats;  // Of the loops around a step, the outermost first.
    for (auto id = static_cast<ValueId>(code.size()); id-- > 0;) {
        while (!repeats.empty() && id < code[repeats.back()].immediate) repeats.pop_back();
        if (code[id].op == Op::Repeat) repeats.push_back(id);
        lastUses[id] = std::max(lastUses[id], id);
        for (const ValueId operand : operandsOf(code[id])) {
            // What comes from before a loop is needed again in its next round.
            const auto loop =
                std::ranges::find_if(repeats, [&](ValueId repeat) { return operand < code[repeat].immediate; });
            const ValueId use = code[id].op == Op::Output ? UINT32_MAX : loop == repeats.end() ? id : *loop;
            lastUses[operand] = std::max(lastUses[operand], use);
        }
    }
}

void placeShared(Schedule& schedule, uint32_t tableEndStart) {
    for (const Instruction& instruction : schedule.shared()) {
        const bool isGiven = instruction.op == Op::Uniform;
        const auto next = static_cast<uint32_t>(tableEndStart + schedule.tableEnd.size());
        schedule.places.push_back({true, isGiven ? instruction.immediate : next});
        if (!isGiven) schedule.tableEnd.push_back(instruction.immediate);
    }
}

/// Finds the values that can be computed straight into the slot of the Carried value that they replace, because
/// nothing reads that after them. Gives the Carried value for each such one.
std::map<ValueId, ValueId> coalesceCarries(Schedule& schedule) {
    const std::vector<Instruction>& code = schedule.instructions;
    std::vector<ValueId> lastReads(code.size()), loopOf(code.size()), open{0};
    std::map<ValueId, ValueId> replaced;
    for (ValueId id = schedule.firstStep; id < code.size(); ++id) {
        const auto& [op, operands, immediate] = code[id];
        if (op == Op::Loop) open.push_back(id);
        loopOf[id] = open.back();
        if (op == Op::Repeat) open.pop_back();
        if (op != Op::Carry) {
            for (const ValueId operand : operandsOf(code[id])) lastReads[operand] = id;
        } else if (const ValueId carried = operands[0], next = operands[1];
                   loopOf[next] == loopOf[id] && lastReads[carried] <= next && replaced.emplace(next, carried).second) {
            schedule.lastUses[next] = schedule.lastUses[carried] =
                std::max(schedule.lastUses[next], schedule.lastUses[carried]);
        }
    }
    return replaced;
}

/// A slot is used again as soon as its value is dead, so that few are in the cache.
void placeInSlots(Schedule& schedule) {
    using Tenant = std::pair<ValueId, uint32_t>;  // The last use, and the slot.
    std::priority_queue<Tenant, std::vector<Tenant>, std::greater<>> taken;
    std::vector<uint32_t> free;
    const std::map<ValueId, ValueId> replaced = coalesceCarries(schedule);
    schedule.places.resize(schedule.instructions.size());
    for (ValueId id = schedule.firstInput; id < schedule.instructions.size(); ++id) {
        if (!givesValue(schedule.instructions[id].op)) continue;
        if (const auto carried = replaced.find(id); carried != replaced.end()) {
            schedule.places[id] = schedule.places[carried->second];
            continue;
        }
        for (; id >= schedule.firstStep && !taken.empty() && taken.top().first <= id; taken.pop())
            free.push_back(taken.top().second);
        if (free.empty()) free.push_back(schedule.slotCount++);
        schedule.places[id].index = free.back();
        taken.emplace(schedule.lastUses[id], free.back());
        free.pop_back();
    }
}

}  // namespace

uint32_t latencyOf(Op op) {
    if (op == Op::Divide || op == Op::Sqrt) return 8;
    return op >= Op::Floor && op <= Op::Multiply ? 2 : 1;
}

Schedule::Schedule(std::span<const Instruction> code, std::span<const uint32_t> constantArrays,
                   const TableLayout& layout)
    : tableEnd(constantArrays.begin(), constantArrays.end()) {
    const std::vector<bool> isShared = findShared(code);
    std::vector<ValueId> order(code.size());
    std::iota(order.begin(), order.end(), 0);
    const auto inputs = std::stable_partition(order.begin(), order.end(), [&](ValueId id) { return isShared[id]; });
    const auto steps = std::stable_partition(inputs, order.end(), [&](ValueId id) { return code[id].op == Op::Input; });
    const auto ends = std::stable_partition(steps, order.end(), [&](ValueId id) { return code[id].op != Op::Output; });
    std::sort(inputs, steps, [&](ValueId a, ValueId b) { return code[a].immediate < code[b].immediate; });
    orderSteps(code, {steps, ends});
    firstInput = inputs - order.begin();
    firstStep = steps - order.begin();

    std::vector<ValueId> positions(code.size());
    for (const ValueId id : order) {
        positions[id] = instructions.size();
        for (ValueId& operand : instructions.emplace_back(code[id]).operands) operand = positions[operand];
    }
    linkRegions(*this);
    findLastUses(*this);
    placeShared(*this, layout.constantArrays());
    placeInSlots(*this);

    outputs.resize(kFirstVaryingOutput);
    for (; !instructions.empty() && instructions.back().op == Op::Output; instructions.pop_back()) {
        const Instruction& output = instructions.back();
        outputs.resize(std::max<size_t>(outputs.size(), output.immediate + 1));
        outputs[output.immediate] = places[output.operands[0]];
    }
}

}  // namespace dailies::raster
