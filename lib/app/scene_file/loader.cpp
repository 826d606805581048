#include "dailies/app/scene_file/shared/loader.h"

#include <fmt/core.h>

#include "dailies/app/internal/director_playback.h"
#include "dailies/app/scene_file/internal/settings.h"
#include "dailies/base/autorelease_pool.h"
#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/scoped.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/render/recorder.h"
#include "dailies/render/shared/origins.h"

namespace dailies::app {
namespace {

namespace fs = std::filesystem;

ScopedValue<int> descend(int& depth, const Field& object) {
    if (depth >= limits::kNesting) object.fail(fmt::format("this is nested more than {} deep", limits::kNesting));
    return {depth, depth + 1};
}

/// A relative name is the same on every machine, but `..` leads elsewhere from a folder that is a link.
fs::path nameFrom(const fs::path& folder, const fs::path& file) {
    const fs::path relative = file.lexically_normal().lexically_relative(folder.lexically_normal());
    std::error_code absent;
    return fs::equivalent(folder / relative, file, absent) ? relative : file;
}

void checkRepeatedParts(int64_t repeats, size_t parts) {
    if (repeats * static_cast<int64_t>(parts) > limits::kRepeatedActions)
        throw InputError({}, fmt::format("{} repeats of {} parts make more than the limit of {}", repeats, parts,
                                         counted(limits::kRepeatedActions, "action")));
}

/// Reports what goes wrong in `work`, and says for which node of an editor's file.
template <class Work>
void attemptForEditorNode(const Field& object, Work work) {
    try {
        work();
    } catch (const MissingFile& missing) {
        reportProblem(missing);
    } catch (const InputError& error) {
        const bool isOwn = error.location().file == object.file();
        reportProblem(Loader::errorInEditorNode(object, isOwn ? error.cause() : error.what()));
    }
}

/// Covers the properties whose setters have no hook, and those that are given to `create`.
void noteKeySet(cocos2d::Ref& target, std::string_view property, const Field& field) {
    if (OriginListener::current() == nullptr) return;
    const OriginScope scope(field);
    if (const auto* node = dynamic_cast<const cocos2d::Node*>(&target)) noteSet(*node, property);
}

}  // namespace

void loadingFor(const Field& field, const std::function<void()>& load) {
    // What a game's engine has reported stays there for the harness.
    if (service<Loader>().isReadingEditorFile()) return load();
    const OriginScope scope(field);
    try {
        load();
    } catch (const InputError& error) {
        if (error.location().file == field.file()) throw;
        field.fail(error.what());
    } catch (const std::invalid_argument& refusal) {
        field.fail(refusal.what());
    }
    for (Problem& problem : service<Problems>().take()) {
        if (problem.kind != Problem::Kind::Notice) field.fail(problem.toString());
        service<Problems>().notice(std::move(problem.location), std::move(problem.cause));
    }
}

cocos2d::Scene* Codec<cocos2d::Scene*>::read(const Field& field) {
    Loader& loader = service<Loader>();
    if (field.isObject() && field.find("type"))
        return static_cast<cocos2d::Scene*>(loader.build(transitionClasses(), field));
    if (!field.isString() && !field.isObject()) field.expected("the name of a scene file, a scene or a transition");
    const Field object = field.isString() ? loader.include(field) : field;
    cocos2d::Scene* scene = nullptr;
    loadingFor(field, [&] { scene = loader.buildScene(object); });
    if (const std::optional<Field> timeline = object.find("timeline"))
        service<Problems>().notice({timeline->file()}, "its timeline is left out: only the first scene's is played");
    return scene;
}

cocos2d::Ref* buildAs(const ClassTable& table, const Field& object, std::type_index type) {
    const Class& wanted = *table.find(type);
    cocos2d::Ref* built = service<Loader>().build(table, object);
    if (!wanted.isInstance(*built))
        object.fail(fmt::format("this must be a kind of {}, which {} is not", wanted.name, object.at("type").text()));
    return built;
}

Field Loader::open(const std::string& path) {
    Field root = Field::read(path);
    checkVersion(root);
    _folder = fs::absolute(path).parent_path();
    _files.insert_or_assign(fs::weakly_canonical(path), root);
    _including = {root.identity()};
    _objects = 0;
    _rehearsed.clear();
    _assets.clear();
    _includedBy.clear();
    nameOnSearchPath(path);
    return root;
}

Field Loader::include(const Field& name) {
    if (const auto known = _includedBy.find(name.identity()); known != _includedBy.end()) return known->second;
    const std::optional<fs::path> beside = findBeside(name.file(), name.text());
    const fs::path path = beside ? *beside : fs::path(dailies::findAsset(findAsset(name)));
    const fs::path key = fs::weakly_canonical(path);
    if (!_files.contains(key)) {
        loadingFor(name, [&] { checkVersion(_files.emplace(key, Field::read(path)).first->second); });
    }
    return _includedBy.emplace(name.identity(), _files.at(key)).first->second;
}

AssetName Loader::findAsset(const Field& name) {
    if (_readingEditorFile) return {name.text()};
    AssetName& known = _assets[name.file()][name.text()];
    if (known.name.empty()) known = searchForAsset(name);
    return known;
}

AssetName Loader::searchForAsset(const Field& name) const {
    const std::string& text = name.text();
    if (text.empty()) name.expected("the name of a file");
    if (const std::optional<fs::path> beside = findBeside(name.file(), text))
        return {nameFrom(_folder, fs::absolute(*beside))};
    if (!cocos2d::FileUtils::getInstance()->isFileExist(text)) name.fail(fmt::format("no such file: {}", quote(text)));
    return {text};
}

cocos2d::Scene* Loader::buildScene(const Field& object) {
    const auto level = descend(_depth, object);
    loadSheets(object);
    const OriginScope scope(object);
    auto* scene = cocos2d::Scene::create();
    editing(*scene, [&] { configure(*nodeClasses().find("Scene"), *scene, object, settingNames()); });
    return scene;
}

cocos2d::Node* Loader::buildChild(const cocos2d::Node& parent, const Field& object) {
    const auto level = descend(_depth, object);
    const Class& entry = nodeClasses().classNamedBy(object);
    auto* node = static_cast<cocos2d::Node*>(create(entry, object));
    if (parent.getCameraMask() != node->getCameraMask()) node->setCameraMask(parent.getCameraMask());
    applyKeys(entry, *node, object);
    return node;
}

void Loader::addChildren(cocos2d::Node& parent, const Field& list) {
    for (const Field& object : list.elements())
        loadingFor(object, [&] { parent.addChild(buildChild(parent, object)); });
}

void Loader::addIncluded(cocos2d::Node& parent, const Field& name) {
    const Field root = include(name);
    if (std::ranges::find(_including, root.identity()) != _including.end())
        name.fail(fmt::format("{} includes itself", quote(name.text())));
    if (_including.size() > limits::kIncludeDepth)
        name.fail(fmt::format("files are included more than {} deep", limits::kIncludeDepth));

    std::vector<std::string_view> allowed(settingNames().begin(), settingNames().end());
    allowed.insert(allowed.end(), {"children", "include"});
    _including.push_back(root.identity());
    const AtScopeEnd included([this] { _including.pop_back(); });
    loadingFor(name, [&] {
        root.allowOnly(allowed, "an included file");
        loadSheets(root);
        if (const std::optional<Field> further = root.find("include")) addIncluded(parent, *further);
        if (const std::optional<Field> children = root.find("children")) addChildren(parent, *children);
    });
}

cocos2d::Ref* Loader::build(const ClassTable& table, const Field& object) {
    const auto level = descend(_depth, object);
    const Class& entry = table.classNamedBy(object);
    cocos2d::Ref* built = create(entry, object);
    applyKeys(entry, *built, object);
    return built;
}

void Loader::configure(const Class& entry, cocos2d::Ref& target, const Field& object,
                       std::span<const std::string_view> alsoAllowed) {
    std::vector<std::string_view> allowed = vocabularyOf(entry).names;
    allowed.insert(allowed.end(), alsoAllowed.begin(), alsoAllowed.end());
    object.allowOnly(allowed, entry.name);
    applyKeys(entry, target, object);
}

InputError Loader::errorInEditorNode(const Field& object, const std::string& cause) {
    return {{object.file()}, fmt::format("node {}: {}", quote(object.at("name").text()), cause)};
}

cocos2d::Node* Loader::buildFromEditor(const Field& object) {
    const ScopedValue reading(_readingEditorFile, true);
    const Class* entry = &nodeClasses().classNamedBy(object);
    cocos2d::Node* node = nullptr;
    attemptForEditorNode(object, [&] { node = static_cast<cocos2d::Node*>(entry->create(object)); });
    if (node == nullptr) entry = &nodeClasses().classOf(*(node = cocos2d::Node::create()));
    applyEditorKeys(*entry, *node, object);
    return node;
}

void Loader::configureFromEditor(cocos2d::Node& node, const Field& object) {
    const ScopedValue reading(_readingEditorFile, true);
    applyEditorKeys(nodeClasses().classOf(node), node, object);
}

void Loader::applyEditorKeys(const Class& entry, cocos2d::Node& node, const Field& object) {
    for (const Key* key : vocabularyOf(entry).settable)
        if (const std::optional<Field> field = object.find(key->name))
            attemptForEditorNode(object, [&] { key->apply(node, *field); });
}

void Loader::editing(cocos2d::Node& root, const std::function<void()>& change) {
    const ScopedValue outerRoot(_root, &root);
    const ScopedValue outerWork(_later, {});
    const ScopedValue outerNames(_namedNodes, std::nullopt);
    change();
    while (!_later.empty())
        for (const std::function<void()>& work : std::exchange(_later, {})) work();
}

void Loader::later(const Field& field, std::function<void()> work) {
    _later.emplace_back([field, work = std::move(work)] { loadingFor(field, work); });
}

cocos2d::Node& Loader::findNode(const Field& path) {
    // The nodes that a later step names need not be there yet.
    if (_rehearsing && _target == nullptr) return *_root;
    if (!_namedNodes) _namedNodes.emplace(*_root);
    return _namedNodes->find(path);
}

void Loader::targeting(cocos2d::Node* node, const std::function<void()>& work) {
    const ScopedValue outer(_target, node);
    work();
}

void Loader::repeating(int times, const std::function<void()>& work) {
    const ScopedValue outer(_repeats, _repeats * times);
    if (_repeats > limits::kRepeats)
        throw InputError({}, fmt::format("nested repeats multiply to more than the limit of {}", limits::kRepeats));
    checkRepeatedParts(_repeats, _chained);
    work();
}

void Loader::chaining(size_t parts, const std::function<void()>& work) {
    const ScopedValue outer(_chained, _chained + parts);
    if (_chained > limits::kChainedActions)
        throw InputError({}, fmt::format("with those around them, these are more than the limit of {} actions",
                                         limits::kChainedActions));
    checkRepeatedParts(_repeats, _chained);
    work();
}

void Loader::rehearse(const Field& field, const std::function<void()>& build) {
    if (!_rehearsed.insert(field.identity()).second) return;
    const ScopedValue rehearsing(_rehearsing, true);
    const ScopedValue including(_including, {});
    const ScopedValue silenced(service<Recorder>(), {});
    const cocos2d::AutoreleasePool pool;
    editing(*cocos2d::Node::create(), build);
}

const Loader::Vocabulary& Loader::vocabularyOf(const Class& entry) {
    const auto [found, isNew] = _vocabularies.try_emplace(&entry);
    Vocabulary& vocabulary = found->second;
    if (!isNew) return vocabulary;
    for (const Key* key : entry.keys()) {
        if (!key->apply) continue;
        vocabulary.settable.push_back(key);
        vocabulary.names.push_back(key->name);
    }
    vocabulary.forCreate = vocabulary.names;
    vocabulary.forCreate.emplace_back("type");
    for (const Key& argument : entry.arguments) vocabulary.forCreate.push_back(argument.name);
    return vocabulary;
}

void Loader::countObjects(size_t count, const Field& object) {
    if ((_objects += count) > limits::kNodes)
        object.fail(fmt::format("the scene has more than {} nodes", limits::kNodes));
}

cocos2d::Ref* Loader::create(const Class& entry, const Field& object) {
    countObjects(1, object);
    object.allowOnly(vocabularyOf(entry).forCreate, entry.name);
    cocos2d::Ref* created = nullptr;
    loadingFor(object, [&] { created = entry.create(object); });
    if (created == nullptr) object.fail(fmt::format("a {} cannot be made from these values", entry.name));
    if (OriginListener::current() == nullptr) return created;
    for (const Key& argument : entry.arguments) {
        const std::optional<Field> field = object.find(argument.name);
        if (field) noteKeySet(*created, argument.name, *field);
        if (field && argument.name == "file") noteKeySet(*created, "texture", *field);
    }
    return created;
}

void Loader::applyKeys(const Class& entry, cocos2d::Ref& target, const Field& object) {
    const Class* waiting = nullptr;
    for (const Key* key : vocabularyOf(entry).settable) {
        const std::optional<Field> field = object.find(key->name);
        if (!field) continue;
        noteKeySet(target, key->name, *field);
        if (key->waitsForTree) waiting = key->owner;
        if (key->owner == waiting)
            later(*field, [key, &target, value = *field] { key->apply(target, value); });
        else
            loadingFor(*field, [&] { key->apply(target, *field); });
    }
}

}  // namespace dailies::app
