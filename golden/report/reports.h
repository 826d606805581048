// A run as people and CI systems read it. Names stay text in every form.
#pragma once

#include <string>

#include "dailies/golden/report/results.h"
#include "dailies/golden/report/results_folder.h"

namespace dailies::golden {

/// The result's message and its first few findings and hazards, one to a line.
std::string explanationOf(const Result& result);

/// What to type into a shell to accept one test of the folder, or all of them.
std::string acceptCommand(const ResultsFolder& folder, const std::string& test = {});

/// Everything that did not simply pass, then the summary, then what to do next.
std::string toTerminal(const Run& run, const ResultsFolder& folder, bool coloured);

std::string toJunit(const Run& run);

/// Writes the folder's HTML page. It holds the pictures until it has about `embeddedBytes`, and links to the rest.
void writePage(const Run& run, const ResultsFolder& folder, size_t embeddedBytes);

}  // namespace dailies::golden
