// The file holds a signature, the Layout, a byte for the state of each slot, and an Entry for each slot.
#include "dailies/golden/report/internal/report_index.h"

#include <xxhash.h>

#include <cstring>
#include <type_traits>
#include <utility>

namespace dailies::golden {
namespace {

constexpr std::string_view kIndexSignature = "dailies-index 2\n", kChangingSignature = "dailies-index ?\n";
constexpr size_t kStatesOffset = kIndexSignature.size() + sizeof(ReportIndex::Layout);
constexpr char kFreeSlot = ' ', kRemovedSlot = '-', kFailedSlot = 'f', kOtherSlot = 'p';

template <class Record>
std::string_view asBytes(const Record& record) {
    static_assert(std::is_trivially_copyable_v<Record>);
    return {reinterpret_cast<const char*>(&record), sizeof record};
}

template <class Record>
Record readRecord(const EditableFile& file, uint64_t offset) {
    Record record;
    std::memcpy(&record, file.read(offset, sizeof record).data(), sizeof record);
    return record;
}

size_t entryOffset(size_t slots, size_t slot) { return kStatesOffset + slots + slot * sizeof(ReportIndex::Entry); }

size_t freeSlotFor(uint64_t key, std::string_view states) {
    const size_t slot = states.find(kFreeSlot, key % states.size());
    return slot != std::string_view::npos ? slot : states.find(kFreeSlot);
}

char slotStateOf(const Result& result) { return isFailure(result.status) ? kFailedSlot : kOtherSlot; }

}  // namespace

const OutputKind ReportIndex::kKind{"a report of dailies",
                                    [](std::string_view head) { return head.starts_with("dailies-index "); }};

uint64_t ReportIndex::keyOf(std::string_view sceneOrName) {
    return XXH3_64bits(sceneOrName.data(), sceneOrName.size());
}

uint64_t ReportIndex::keyOf(const Result& result) {
    return keyOf(result.frame == Result::kFromCode ? result.name : result.scene);
}

std::string ReportIndex::build(Layout layout, std::span<const Result> results, std::span<const Extents> extents) {
    std::string states(4 * results.size() + 64, kFreeSlot);
    std::vector<Entry> entries(states.size());
    for (size_t i = 0; i < results.size(); ++i) {
        const size_t slot = freeSlotFor(keyOf(results[i]), states);
        states[slot] = slotStateOf(results[i]);
        entries[slot] = {keyOf(results[i]), extents[i]};
    }
    layout.slotsUsed = results.size();
    std::string bytes = std::string(kIndexSignature).append(asBytes(layout)).append(states);
    for (const Entry& entry : entries) bytes += asBytes(entry);
    return bytes;
}

ReportIndex::ReportIndex(std::filesystem::path path) : _file(std::move(path)) {
    if (_file.size() <= kStatesOffset || _file.read(0, kIndexSignature.size()) != kIndexSignature) return;
    _states = _file.read(kStatesOffset, (_file.size() - kStatesOffset) / (1 + sizeof(Entry)));
    if (_states.find(kFreeSlot) != std::string::npos && entryOffset(_states.size(), _states.size()) == _file.size())
        _layout = readRecord<Layout>(_file, kIndexSignature.size());
}

std::vector<size_t> ReportIndex::slotsOf(uint64_t key) const {
    std::vector<size_t> slots;
    for (size_t slot = key % _states.size(); _states[slot] != kFreeSlot; slot = (slot + 1) % _states.size())
        if (_states[slot] != kRemovedSlot && entryAt(slot).key == key) slots.push_back(slot);
    return slots;
}

std::vector<size_t> ReportIndex::slotsWhere(bool failed, size_t most) const {
    const char wanted = failed ? kFailedSlot : kOtherSlot;
    std::vector<size_t> slots;
    for (size_t slot = _states.find(wanted); slot != std::string::npos && slots.size() < most;
         slot = _states.find(wanted, slot + 1))
        slots.push_back(slot);
    return slots;
}

ReportIndex::Entry ReportIndex::entryAt(size_t slot) const {
    return readRecord<Entry>(_file, entryOffset(_states.size(), slot));
}

void ReportIndex::beginChange() const { _file.write(0, kChangingSignature); }

void ReportIndex::insert(const Result& result, const Extents& extents) {
    const size_t slot = freeSlotFor(keyOf(result), _states);
    setState(slot, slotStateOf(result));
    _file.write(entryOffset(_states.size(), slot), asBytes(Entry{keyOf(result), extents}));
}

void ReportIndex::remove(size_t slot) { setState(slot, kRemovedSlot); }

void ReportIndex::commit(const Layout& layout) const {
    _file.write(0, std::string(kIndexSignature).append(asBytes(layout)));
}

void ReportIndex::setState(size_t slot, char state) {
    _states.at(slot) = state;
    _file.write(kStatesOffset + slot, asBytes(state));
}

}  // namespace dailies::golden
