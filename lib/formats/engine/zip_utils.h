// The engine's names for decompression and base64. Every buffer that they return is the caller's to `free`.
#pragma once

#include "dailies/base/macros.h"

namespace cocos2d {

/// Each returns the size of the buffer it makes, or -1 after reporting why it could not.
class ZipUtils {
public:
    /// Takes zlib or gzip.
    static ssize_t inflateMemory(unsigned char* in, ssize_t size, unsigned char** out);
    static ssize_t inflateMemoryWithHint(unsigned char* in, ssize_t size, unsigned char** out, ssize_t /*hint*/) {
        return inflateMemory(in, size, out);
    }
    static int inflateCCZBuffer(const unsigned char* in, ssize_t size, unsigned char** out);
    static int inflateGZipFile(const char* name, unsigned char** out);
    static int inflateCCZFile(const char* name, unsigned char** out);

    static bool isGZipBuffer(const unsigned char* in, ssize_t size);
    static bool isCCZBuffer(const unsigned char* in, ssize_t size);
};

int base64Decode(const unsigned char* in, unsigned int size, unsigned char** out);
/// The text ends in a zero, which is not counted.
int base64Encode(const unsigned char* in, unsigned int size, char** out);

}  // namespace cocos2d
