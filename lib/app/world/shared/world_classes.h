// The "World" node of scene files.
#pragma once

namespace dailies::app {

class ClassTable;

void addWorldClasses(ClassTable& table);

}  // namespace dailies::app
