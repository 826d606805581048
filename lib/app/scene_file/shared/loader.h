// Builds the engine's objects from a scene file and the files that it names.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <unordered_map>

#include "dailies/app/scene_file/shared/class_table.h"
#include "dailies/app/shared/node_lookup.h"
#include "dailies/scene/scene.h"
#include "dailies/scene/time/action.h"

namespace dailies::app {

/// One to a context. Everything that it returns is autoreleased, and every failure is an InputError.
class Loader {
public:
    /// Reads the first file, whose folder goes first on the search path.
    Field open(const std::string& path);
    /// Reads the scene file that `name` names, once.
    Field include(const Field& name);

    /// Looks beside the file that `name` stands in, and then along the search path.
    AssetName findAsset(const Field& name);

    /// From the root of a file, or an object like one.
    cocos2d::Scene* buildScene(const Field& object);
    /// Adds the nodes of a list, which take their parent's camera mask unless they have their own.
    void addChildren(cocos2d::Node& parent, const Field& list);
    cocos2d::Node* buildChild(const cocos2d::Node& parent, const Field& object);
    /// Adds the children of the scene file that `name` names.
    void addIncluded(cocos2d::Node& parent, const Field& name);

    /// Makes the member of `table` that `object` describes.
    cocos2d::Ref* build(const ClassTable& table, const Field& object);
    /// Applies the keys of `object` to something that exists. `alsoAllowed` are passed over.
    void configure(const Class& entry, cocos2d::Ref& target, const Field& object,
                   std::span<const std::string_view> alsoAllowed = {});

    // A node of an editor's file is built as the engine's own loader would. Its files come from the search path, its
    // enumerators may be numbers, a key that the class lacks is passed over, and one that fails is only reported.

    /// A plain Node if its class cannot be made.
    cocos2d::Node* buildFromEditor(const Field& object);
    void configureFromEditor(cocos2d::Node& node, const Field& object);
    bool isReadingEditorFile() const { return _readingEditorFile; }
    /// Counts objects that are made elsewhere towards the limit of the scene.
    void countObjects(size_t count, const Field& object);
    /// Such a file has no lines, so the node's name is the place.
    static InputError errorInEditorNode(const Field& object, const std::string& cause);

    /// Runs `change`, and then what it put off with `later`. Names are looked up under `root` meanwhile.
    void editing(cocos2d::Node& root, const std::function<void()>& change);
    /// For what must wait until the whole tree is there.
    void later(const Field& field, std::function<void()> work);
    /// Only for such work.
    cocos2d::Node& findNode(const Field& path);

    /// Runs `work`, whose actions and shapes are for `node`.
    void targeting(cocos2d::Node* node, const std::function<void()>& work);
    /// Null in a rehearsal that cannot know it yet. Throws if it is not a T, which messages call `name`.
    template <class T>
    T* target(std::string_view name) const {
        auto* typed = dynamic_cast<T*>(_target);
        if (typed == nullptr && _target != nullptr) throw InputError({}, "this works only on a " + std::string(name));
        return typed;
    }

    /// Runs `work`, whose actions are played `times` over. Nested repeats multiply, and all may fall in one frame.
    void repeating(int times, const std::function<void()>& work);
    /// Runs `work`, which reads the `parts` of a Sequence or Spawn. These nest as deep as they are long.
    void chaining(size_t parts, const std::function<void()>& work);

    /// Runs `build` for its errors alone, once for each `field`, so that a slip in a frame that is
    /// never reached still shows. Nothing that it makes is kept, and no observer hears of it.
    void rehearse(const Field& field, const std::function<void()>& build);
    bool isRehearsing() const { return _rehearsing; }

private:
    struct Vocabulary {
        std::vector<const Key*> settable;
        std::vector<std::string_view> names;      // Of those.
        std::vector<std::string_view> forCreate;  // With "type" and the arguments.
    };

    AssetName searchForAsset(const Field& name) const;
    const Vocabulary& vocabularyOf(const Class& entry);
    cocos2d::Ref* create(const Class& entry, const Field& object);
    void applyKeys(const Class& entry, cocos2d::Ref& target, const Field& object);
    void applyEditorKeys(const Class& entry, cocos2d::Node& node, const Field& object);

    std::filesystem::path _folder;
    std::map<std::filesystem::path, Field> _files;
    std::map<std::string, std::map<std::string, AssetName>> _assets;  // By the file that names them, and the name.
    std::map<const void*, Field> _includedBy;  // So that a name that is met again needs no search.
    std::vector<const void*> _including;
    std::unordered_map<const Class*, Vocabulary> _vocabularies;
    std::set<const void*> _rehearsed;
    bool _rehearsing = false, _readingEditorFile = false;
    cocos2d::Node *_root = nullptr, *_target = nullptr;
    std::optional<NamedNodes> _namedNodes;  // Those under the root, from the first search on.
    std::vector<std::function<void()>> _later;
    size_t _objects = 0, _chained = 0;
    int64_t _repeats = 1;
    int _depth = 0;
};

/// Runs `load`, and fails at `field` if the engine reports bad input meanwhile, or throws it from another file.
void loadingFor(const Field& field, const std::function<void()>& load);

/// For the codec of a pointer to a member of a table.
template <class T, const ClassTable& (*table)()>
struct ObjectCodec {
    static T* read(const Field& field);
    static std::string schema() { return R"({"$ref": "#/$defs/)" + std::string(table().family()) + "\"}"; }
};

/// Builds the object, and fails unless it is a `type`.
cocos2d::Ref* buildAs(const ClassTable& table, const Field& object, std::type_index type);

template <class T, const ClassTable& (*table)()>
T* ObjectCodec<T, table>::read(const Field& field) {
    return static_cast<T*>(buildAs(table(), field, typeid(T)));
}

// clang-format off
template <std::derived_from<cocos2d::Node> T> struct Codec<T*> : ObjectCodec<T, nodeClasses> {};
template <std::derived_from<cocos2d::Action> T> struct Codec<T*> : ObjectCodec<T, actionClasses> {};
// clang-format on

/// The name of a scene file, a scene written in place, or a transition to one.
template <>
struct Codec<cocos2d::Scene*> {
    static cocos2d::Scene* read(const Field& field);
    static std::string schema() { return R"({"$ref": "#/$defs/nextScene"})"; }
};

}  // namespace dailies::app
