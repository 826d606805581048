#include "dailies/base/data.h"

#include <cstdlib>
#include <cstring>
#include <utility>

namespace cocos2d {

const Data Data::Null;

Data::Data(const Data& other) { copy(other._bytes, other._size); }

Data::Data(Data&& other) noexcept { _bytes = other.takeBuffer(&_size); }

Data& Data::operator=(Data other) noexcept {
    std::swap(_bytes, other._bytes);
    std::swap(_size, other._size);
    return *this;
}

Data::~Data() { clear(); }

ssize_t Data::copy(const unsigned char* bytes, ssize_t size) {
    if (size <= 0) return 0;
    // Games often treat the bytes as a C string, so a zero follows them.
    auto* copied = static_cast<unsigned char*>(std::malloc(size + 1));
    if (copied == nullptr) throw std::bad_alloc();
    std::memcpy(copied, bytes, size);
    copied[size] = 0;
    clear();
    fastSet(copied, size);
    return size;
}

void Data::fastSet(unsigned char* bytes, ssize_t size) {
    _bytes = bytes;
    _size = size;
}

unsigned char* Data::takeBuffer(ssize_t* size) {
    if (size) *size = _size;
    _size = 0;
    return std::exchange(_bytes, nullptr);
}

void Data::clear() { std::free(takeBuffer(nullptr)); }

}  // namespace cocos2d

cocos2d::Data dailies::toData(std::string_view bytes) {
    cocos2d::Data data;
    data.copy(reinterpret_cast<const unsigned char*>(bytes.data()), std::ssize(bytes));
    return data;
}
