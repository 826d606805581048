// What each of the engine's own programs is made of.
#pragma once

#include <span>

#include "dailies/render/shader.h"

namespace dailies {

struct StockRecipe {
    StockProgram program;
    const char* name;
    const char* vertex;
    const char* fragment;
    const char* defines = "";
};

std::span<const StockRecipe> stockRecipes();
/// `program` is not None.
const StockRecipe& recipeOf(StockProgram program);

}  // namespace dailies
