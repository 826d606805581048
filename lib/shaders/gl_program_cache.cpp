#include "dailies/shaders/gl_program_cache.h"

#include "dailies/base/context.h"
#include "dailies/shaders/shared/stock_programs.h"

namespace cocos2d {

GLProgramCache* GLProgramCache::getInstance() { return &dailies::service<GLProgramCache>(); }

void GLProgramCache::destroyInstance() {
    getInstance()->_programs.clear();
    getInstance()->_sharedStates = {};
}

GLProgram* GLProgramCache::getGLProgram(const std::string& key) {
    if (const auto added = _programs.find(key); added != _programs.end()) return added->second;
    for (const dailies::StockRecipe& recipe : dailies::stockRecipes()) {
        if (key == recipe.name) return &original(recipe.program);
    }
    return nullptr;
}

void GLProgramCache::addGLProgram(GLProgram* program, const std::string& key) {
    _programs[key] = program;
    _sharedStates = {};
}

GLProgram& GLProgramCache::original(dailies::StockProgram stock) {
    RefPtr<GLProgram>& program = _originals[static_cast<size_t>(stock)];
    // A game may have made the object into a program of its own.
    if (!program || program->_stock != stock) {
        const char* name = dailies::recipeOf(stock).name;
        if (program) _programs.try_emplace(name, program);
        program = dailies::newRef<GLProgram>();
        program->_stock = stock;
        program->_displayName = name;
    }
    return *program;
}

GLProgramState* GLProgramCache::sharedStateOf(dailies::StockProgram stock) {
    RefPtr<GLProgramState>& state = _sharedStates[static_cast<size_t>(stock)];
    if (!state) state = GLProgramState::getOrCreateWithGLProgramName(dailies::recipeOf(stock).name);
    return state;
}

GLProgramStateCache* GLProgramStateCache::getInstance() { return &dailies::service<GLProgramStateCache>(); }

GLProgramState* GLProgramStateCache::getGLProgramState(GLProgram* program) {
    if (program == nullptr) return nullptr;
    Entry& entry = _states[program];
    if (!entry.state) {
        entry = {program, dailies::newRef<GLProgramState>()};
        entry.state->setGLProgram(program);
    }
    return entry.state;
}

void GLProgramStateCache::removeAllGLProgramState() {
    GLProgramCache::getInstance()->_sharedStates = {};
    _states.clear();
}

void GLProgramStateCache::removeUnusedGLProgramState() {
    std::erase_if(_states, [](const auto& entry) { return entry.second.state->getReferenceCount() == 1; });
}

}  // namespace cocos2d
