// The one description of each class that drives loading, a trace's properties and the JSON Schema.
//
//     table.add<LayerColor, Layer>("LayerColor")
//         .create([] { return LayerColor::create(Color4B::BLACK); })
//         .key<BlendFunc>("blendFunc", &LayerColor::setBlendFunc, &LayerColor::getBlendFunc, BlendFunc::ADDITIVE);
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <typeindex>
#include <vector>

#include "dailies/app/scene_file/shared/codec.h"
#include "dailies/base/ref.h"

namespace dailies::app {

/// An argument of a class's `create`. It is required unless it has a fallback or is a std::optional.
template <class T>
struct Argument {
    Argument(std::string_view key) : name(key) {}
    Argument(std::string_view key, T otherwise) : name(key), fallback(std::move(otherwise)) {}

    static constexpr bool kIsOptional = requires(T value) { value.has_value(); };

    T readFrom(const Field& object) const {
        if (const std::optional<Field> field = object.find(name)) return Codec<T>::read(*field);
        if constexpr (kIsOptional) return std::nullopt;
        return fallback ? *fallback : Codec<T>::read(object.at(name));
    }

    std::string_view name;
    std::optional<T> fallback;
};

struct Class;

struct Key {
    std::string_view name;
    std::string (*schema)() = nullptr;  ///< Null for a property that only traces show.
    bool required = false;
    /// Empty for an argument of `create`.
    std::function<void(cocos2d::Ref&, const Field&)> apply;
    /// Gives nothing where the property has its default. Empty for a key that traces leave out.
    std::function<std::optional<std::string>(cocos2d::Ref&)> describe;
    std::function<std::string()> defaultText;
    const Class* owner = nullptr;
    /// It applies once the whole tree is there, and so do the keys of its owner that follow it.
    bool waitsForTree = false;
    /// For a property that traces show, the keys that set it, if that is not just the key of its own name.
    std::vector<std::string_view> setBy;
};

struct Class {
    std::string_view name;
    std::type_index type;
    const Class* base = nullptr;
    bool (*isInstance)(cocos2d::Ref&) = nullptr;
    /// Empty for a class that files cannot ask for.
    std::function<cocos2d::Ref*(const Field& object)> create;
    std::vector<Key> arguments;
    std::vector<Key> ownKeys;

    /// In the order in which they apply: its own, then those of its bases that it does not redefine.
    std::vector<const Key*> keys() const;
};

// These take plain `Ref`s, so that they are compiled once for each type of value, whatever the class.

template <class T>
void addKey(Class& entry, std::string_view name, std::function<void(cocos2d::Ref&, const T&)> set) {
    entry.ownKeys.push_back({.name = name, .schema = &Codec<T>::schema, .owner = &entry});
    entry.ownKeys.back().apply = [set = std::move(set)](cocos2d::Ref& object, const Field& field) {
        set(object, Codec<T>::read(field));
    };
}

template <class T>
void showKey(Key& key, std::function<T(cocos2d::Ref&)> get, const T& usual) {
    key.describe = [get = std::move(get), usual](cocos2d::Ref& object) -> std::optional<std::string> {
        const T value = get(object);
        if (sameValue(value, usual)) return std::nullopt;
        return Codec<T>::text(value);
    };
    key.defaultText = [usual] { return Codec<T>::text(usual); };
}

template <class C>
class ClassBuilder {
public:
    /// Picks the right one of an overloaded setter.
    template <class T>
    using Method = void (C::*)(std::conditional_t<std::is_scalar_v<T>, T, const T&>);

    explicit ClassBuilder(Class& entry) : _class(entry) {}

    /// `make` takes the arguments in order, and returns an autoreleased object or null.
    template <class Make, class... T>
    ClassBuilder& create(Make make, Argument<T>... arguments) {
        _class.arguments = {{arguments.name, &Codec<T>::schema, !arguments.fallback && !arguments.kIsOptional}...};
        _class.create = [=]([[maybe_unused]] const Field& object) -> cocos2d::Ref* {
            // Braces fix the order in which the arguments are read.
            return std::apply(make, std::tuple<T...>{arguments.readFrom(object)...});
        };
        return *this;
    }

    /// A key that can be set, and that traces leave out.
    template <class T, class Set>
    ClassBuilder& key(std::string_view name, Set set) requires(!std::is_convertible_v<Set, Method<T>>) {
        return settable<T>(name, set);
    }
    template <class T>
    ClassBuilder& key(std::string_view name, std::type_identity_t<Method<T>> set) {
        return settable<T>(name, set);
    }

    /// A key that traces show wherever `get` does not give `usual`.
    template <class T, class Set, class Get>
    ClassBuilder& key(std::string_view name, Set set, Get get,
                      T usual = T()) requires(!std::is_convertible_v<Set, Method<T>>) {
        return settable<T>(name, set).template shown<T>(get, usual);
    }
    template <class T, class Get>
    ClassBuilder& key(std::string_view name, std::type_identity_t<Method<T>> set, Get get, T usual = T()) {
        return key<T>(name, set).template shown<T>(get, usual);
    }

    /// A property that traces show and that no key sets, other than an argument of `create`.
    template <class T, class Get>
    ClassBuilder& property(std::string_view name, Get get, T usual = T()) {
        _class.ownKeys.push_back({.name = name});
        return shown<T>(get, usual);
    }

    /// For a last property that traces do not call by the name of its key, or that several keys set.
    ClassBuilder& setBy(std::vector<std::string_view> keys) {
        _class.ownKeys.back().setBy = std::move(keys);
        return *this;
    }

    /// For a last key that names another node.
    ClassBuilder& waitingForTree() {
        _class.ownKeys.back().waitsForTree = true;
        return *this;
    }

    /// Has traces show the last key, perhaps as another type than it is read as.
    template <class T, class Get>
    ClassBuilder& shown(Get get, const T& usual) {
        showKey<T>(
            _class.ownKeys.back(),
            [get](cocos2d::Ref& object) -> T { return std::invoke(get, static_cast<C&>(object)); }, usual);
        return *this;
    }

private:
    template <class T, class Set>
    ClassBuilder& settable(std::string_view name, Set set) {
        addKey<T>(_class, name,
                  [set](cocos2d::Ref& object, const T& value) { std::invoke(set, static_cast<C&>(object), value); });
        return *this;
    }

    Class& _class;
};

/// The classes of one family, such as nodes or actions.
class ClassTable {
public:
    /// `family` is what messages call a member, and what the schema calls the lot.
    explicit ClassTable(std::string_view family) : _family(family) {}

    /// `Base`, if given, is in the table already.
    template <class C, class Base = void>
    ClassBuilder<C> add(std::string_view name) {
        static_assert(std::is_void_v<Base> || std::is_base_of_v<Base, C>);
        _classes.push_back(
            {.name = name, .type = typeid(C), .base = find(typeid(Base)), .isInstance = [](cocos2d::Ref& object) {
                 return dynamic_cast<C*>(&object) != nullptr;
             }});
        return ClassBuilder<C>(_classes.back());
    }

    std::string_view family() const { return _family; }
    const std::deque<Class>& classes() const { return _classes; }
    const Class* find(std::string_view name) const;
    const Class* find(std::type_index type) const;
    /// The most derived class that `object` is an instance of.
    const Class& classOf(cocos2d::Ref& object) const;
    /// The class that an object's "type" names.
    const Class& classNamedBy(const Field& object) const;

private:
    std::string_view _family;
    std::deque<Class> _classes;
};

const ClassTable& nodeClasses();
const ClassTable& actionClasses();
const ClassTable& transitionClasses();
const ClassTable& shapeClasses();

}  // namespace dailies::app
