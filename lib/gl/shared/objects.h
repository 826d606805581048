// What OpenGL's kinds of named object have in common.
#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "dailies/gl/shared/error.h"

namespace dailies::gl {

struct Object {
    GLuint name = 0;
    std::string label;
};

template <class T>
GLuint nameOf(const std::shared_ptr<T>& object) {
    return object ? object->name : 0;
}

/// The array that a call such as glGenBuffers is given.
template <class T>
std::span<T> arrayOf(T* first, GLsizei count) {
    requireValue(count >= 0, "the count is negative");
    return {first, static_cast<size_t>(count)};
}

/// Copies as much of `text` as fits, with a terminator. `length`, if not null, gets the count without that.
inline void copyOut(std::string_view text, GLsizei room, GLsizei* length, GLchar* out) {
    requireValue(room >= 0, "the buffer's size is negative");
    size_t copied = 0;
    if (room > 0 && out != nullptr) {
        copied = text.copy(out, room - 1);
        out[copied] = '\0';
    }
    if (length != nullptr) *length = static_cast<GLsizei>(copied);
}

/// Text that is terminated if its length is negative.
inline std::string_view textOf(const GLchar* text, GLint length) {
    if (text == nullptr) return {};
    return length < 0 ? std::string_view(text) : std::string_view(text, length);
}

/// The names of one kind of object. A name is reserved first, and gets its object when it is first bound.
template <class T>
class Names {
public:
    GLuint reserve() {
        do {
            ++_last;
        } while (_last == 0 || _objects.contains(_last));
        reserve(_last);
        return _last;
    }
    void reserve(GLuint name) { _objects.try_emplace(name); }
    void reserve(std::span<GLuint> names) {
        std::ranges::generate(names, [this] { return reserve(); });
    }
    bool isReserved(GLuint name) const { return _objects.contains(name); }

    /// Null if the name has no object.
    std::shared_ptr<T> find(GLuint name) const {
        const auto found = _objects.find(name);
        return found == _objects.end() ? nullptr : found->second;
    }

    /// Makes the object if there is none. Null for the name 0.
    std::shared_ptr<T> obtain(GLuint name) {
        if (name == 0) return nullptr;
        std::shared_ptr<T>& object = _objects[name];
        if (!object) {
            object = std::make_shared<T>();
            object->name = name;
        }
        return object;
    }

    /// Frees the name. Its object, which may be null, lives on wherever it is bound or attached.
    std::shared_ptr<T> remove(GLuint name) {
        auto entry = _objects.extract(name);
        return entry ? std::move(entry.mapped()) : nullptr;
    }

    template <class Visit>
    void forEach(Visit visit) const {
        for (const auto& [name, object] : _objects)
            if (object) visit(*object);
    }

private:
    std::map<GLuint, std::shared_ptr<T>> _objects;
    GLuint _last = 0;
};

}  // namespace dailies::gl
