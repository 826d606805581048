// Has the kernel refuse a process's writes outside one folder.
#pragma once

#include <string>
#include <vector>

namespace dailies::golden {

/// From now on this process and all that it starts can create, change, move or remove files only beneath the open
/// `folder`, and otherwise change only the existing `files`. Does nothing on a kernel without Landlock.
void confineWritesTo(int folder, const std::vector<std::string>& files);

}  // namespace dailies::golden
