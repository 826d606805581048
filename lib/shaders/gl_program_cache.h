// Programs by name, and the one shared state of each program.
#pragma once

#include <array>
#include <map>
#include <string>

#include "dailies/base/ref_ptr.h"
#include "dailies/shaders/gl_program_state.h"

namespace cocos2d {

/// It starts with the stock programs. Replacing one changes the nodes that are made afterwards.
class GLProgramCache : public Ref {
public:
    static GLProgramCache* getInstance();
    static GLProgramCache* sharedShaderCache() { return getInstance(); }
    /// Forgets what the game has added.
    static void destroyInstance();
    static void purgeSharedShaderCache() { destroyInstance(); }

    /// Null if there is none.
    GLProgram* getGLProgram(const std::string& key);
    GLProgram* getProgram(const std::string& key) { return getGLProgram(key); }
    GLProgram* programForKey(const std::string& key) { return getGLProgram(key); }
    void addGLProgram(GLProgram* program, const std::string& key);
    void addProgram(GLProgram* program, const std::string& key) { addGLProgram(program, key); }

    // The stock programs are always there, and no context is ever lost.
    void loadDefaultGLPrograms() {}
    void loadDefaultShaders() {}
    void reloadDefaultGLPrograms() {}
    void reloadDefaultGLProgramsRelativeToLights() {}
    void reloadDefaultShaders() {}

    // The rest is not the engine's.

    /// The stock program itself, even if a game has cached another under its name.
    GLProgram& original(dailies::StockProgram stock);
    /// The shared state of the program that now has the stock one's name.
    GLProgramState* sharedStateOf(dailies::StockProgram stock);

private:
    static constexpr size_t kStockCount = static_cast<size_t>(dailies::StockProgram::Skybox) + 1;

    std::map<std::string, RefPtr<GLProgram>> _programs;
    std::array<RefPtr<GLProgram>, kStockCount> _originals;
    std::array<RefPtr<GLProgramState>, kStockCount> _sharedStates;  // So that making a node needs no search.

    friend class GLProgramStateCache;
};

class GLProgramStateCache {
public:
    static GLProgramStateCache* getInstance();
    static void destroyInstance() { getInstance()->removeAllGLProgramState(); }

    GLProgramState* getGLProgramState(GLProgram* program);
    void removeAllGLProgramState();
    void removeUnusedGLProgramState();

private:
    struct Entry {
        RefPtr<GLProgram> program;  // Keeps the key's address from being reused, even if the state changes program.
        RefPtr<GLProgramState> state;
    };
    std::map<const GLProgram*, Entry> _states;
};

using ShaderCache = GLProgramCache;

}  // namespace cocos2d
