#include "dailies/golden/report/internal/report_files.h"

#include <algorithm>
#include <utility>

#include "dailies/base/shared/files.h"
#include "dailies/golden/report/internal/result_json.h"
#include "dailies/golden/report/reports.h"

namespace dailies::golden {
namespace {

/// Smaller reports are as quickly written anew, which keeps them in order and needs no index.
constexpr uint64_t kLeastIndexedBytes = 64 << 10;
/// Lets the totals in a head grow.
constexpr size_t kSpareHeadBytes = 128;

uint64_t sizeOf(const Extents& extents) {
    uint64_t size = 0;
    for (const Extent& extent : extents) size += extent.size;
    return size;
}

std::string padded(std::string text, size_t size) {
    text.resize(size, ' ');
    return text;
}

/// Passes the entries to `write`, as a list that starts at `offset`, and gives their extents.
template <class Write>
std::vector<Extent> writeEntries(const ReportFormat& format, const std::vector<Result>& results,
                                 const ResultsFolder& folder, uint64_t offset, Write write) {
    std::vector<Extent> extents;
    for (const Result& result : results) {
        std::string entry = format.entry(result, folder, offset);
        entry += &result == &results.back() ? padded("", format.separator.size()) : std::string(format.separator);
        write(entry);
        offset = extents.emplace_back(Extent{offset, entry.size()}).end();
    }
    return extents;
}

}  // namespace

void writeReports(const Run& run, const ResultsFolder& folder) {
    const std::filesystem::path indexPath = folder.within(ReportIndex::kFileName);
    std::error_code absent;
    std::filesystem::remove(indexPath, absent);

    ReportIndex::Layout layout{.tally = run.tally()};
    std::vector<Extents> extents(run.results.size());
    for (size_t report = 0; report < kReportFormats.size(); ++report) {
        const ReportFormat& format = *kReportFormats[report];
        AtomicFile file(folder.within(format.fileName));
        const std::string head = format.head(run, layout.tally, folder) + padded("", kSpareHeadBytes);
        file.write(head);
        const std::vector<Extent> own =
            writeEntries(format, run.results, folder, head.size(), [&](const auto& entry) { file.write(entry); });
        file.write(format.tail);
        file.commit();
        layout.lists[report] = {head.size(), own.empty() ? 0 : own.back().end() - head.size()};
        for (size_t i = 0; i < own.size(); ++i) extents[i][report] = own[i];
    }
    writeFile(folder.within(kSummaryFileName), toMarkdown(layout.tally, run.results, folder));
    if (sizeOf(layout.lists) >= kLeastIndexedBytes)
        writeFile(indexPath, ReportIndex::build(layout, run.results, extents));
}

ReportEditor::ReportEditor(const ResultsFolder& folder)
    : _folder(folder),
      _index(folder.within(ReportIndex::kFileName)),
      _files{EditableFile(folder.within(kReportFormats[0]->fileName)),
             EditableFile(folder.within(kReportFormats[1]->fileName)),
             EditableFile(folder.within(kReportFormats[2]->fileName))} {}

bool ReportEditor::isUsable() const {
    if (!_index.layout()) return false;
    for (size_t report = 0; report < _files.size(); ++report) {
        const Extent list = _index.layout()->lists[report];
        const uint64_t size = _files[report].size();
        if (std::max(list.offset, list.size) > size || list.end() + kReportFormats[report]->tail.size() != size)
            return false;
    }
    return true;
}

Run ReportEditor::header() const {
    return parseRun(_files[0].read(0, _index.layout()->lists[0].offset).append(kJsonReport.tail), _files[0].path());
}

ReportEditor::Selection ReportEditor::resultsAt(const std::vector<size_t>& slots) const {
    Selection results;
    for (const size_t slot : slots) {
        const Extent extent = _index.entryAt(slot).extents[0];
        results[slot] =
            parseResult(_files[0].read(extent.offset, extent.size - kJsonReport.separator.size()), _files[0].path());
    }
    return results;
}

std::vector<Extent> ReportEditor::append(size_t report, const std::vector<Result>& results, Extent& list) const {
    const ReportFormat& format = *kReportFormats[report];
    std::string text(format.separator);
    std::vector<Extent> extents =
        writeEntries(format, results, _folder, list.end(), [&](const auto& entry) { text += entry; });
    const uint64_t added = extents.back().end() - list.end();
    // Growing by spaces first means that a full disk leaves the report whole.
    _files[report].write(list.end() + format.tail.size(), padded("", added));
    _files[report].write(list.end() - format.separator.size(), text.append(format.tail));
    list.size += added;
    return extents;
}

std::optional<Tally> ReportEditor::replace(const Selection& old, const Run& run) {
    ReportIndex::Layout layout = *_index.layout();
    std::vector<Extents> blanks;
    for (const auto& [slot, result] : old) {
        layout.blankBytes += sizeOf(blanks.emplace_back(_index.entryAt(slot).extents));
        layout.tally.remove(result);
    }
    for (const Result& result : run.results) layout.tally.add(result);
    layout.slotsUsed += run.results.size();
    if (run.results.empty() || !_index.hasRoomFor(run.results.size()) || 2 * layout.blankBytes > sizeOf(layout.lists))
        return std::nullopt;
    std::array<std::string, kReportFormats.size()> heads;
    for (size_t report = 0; report < heads.size(); ++report) {
        const Extent list = layout.lists[report];
        const auto isOutside = [&](const Extents& blank) {
            return std::max(blank[report].offset, blank[report].size) > list.end() || blank[report].end() > list.end();
        };
        heads[report] = kReportFormats[report]->head(run, layout.tally, _folder);
        if (heads[report].size() > list.offset || std::ranges::any_of(blanks, isOutside)) return std::nullopt;
    }

    // New entries come first. Then each old one is followed by another, and can go along with its separator.
    _index.beginChange();
    std::vector<Extents> extents(run.results.size());
    for (size_t report = 0; report < _files.size(); ++report) {
        const std::vector<Extent> own = append(report, run.results, layout.lists[report]);
        for (size_t i = 0; i < own.size(); ++i) extents[i][report] = own[i];
        for (const Extents& blank : blanks) _files[report].write(blank[report].offset, padded("", blank[report].size));
        _files[report].write(0, padded(std::move(heads[report]), layout.lists[report].offset));
    }
    for (const auto& [slot, result] : old) _index.remove(slot);

    std::vector<Result> shown = run.results;
    for (auto& [slot, result] : resultsAt(_index.slotsWhere(true, kFailuresInMarkdown)))
        shown.push_back(std::move(result));
    writeFile(_folder.within(kSummaryFileName), toMarkdown(layout.tally, shown, _folder));

    for (size_t i = 0; i < extents.size(); ++i) _index.insert(run.results[i], extents[i]);
    _index.commit(layout);
    return layout.tally;
}

}  // namespace dailies::golden
