// A block of bytes.
#pragma once

#include <string_view>

#include "dailies/base/macros.h"

namespace cocos2d {

/// The bytes come from `malloc`, since callers hand them over and take them back.
class Data {
public:
    static const Data Null;

    Data() = default;
    Data(const Data& other);
    Data(Data&& other) noexcept;
    Data& operator=(Data other) noexcept;
    ~Data();

    unsigned char* getBytes() const { return _bytes; }
    ssize_t getSize() const { return _size; }
    bool isNull() const { return _bytes == nullptr || _size == 0; }
    std::string_view view() const { return {reinterpret_cast<const char*>(_bytes), static_cast<size_t>(_size)}; }

    ssize_t copy(const unsigned char* bytes, ssize_t size);
    /// Takes ownership of `bytes`. As in the engine, the previous buffer is not freed; the caller must free it.
    void fastSet(unsigned char* bytes, ssize_t size);
    /// The caller frees the result.
    unsigned char* takeBuffer(ssize_t* size);
    void clear();

private:
    unsigned char* _bytes = nullptr;
    ssize_t _size = 0;
};

}  // namespace cocos2d

namespace dailies {

cocos2d::Data toData(std::string_view bytes);

}  // namespace dailies
