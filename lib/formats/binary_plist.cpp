#include "dailies/formats/internal/binary_plist.h"

#include <bit>
#include <chrono>
#include <cmath>

#include "dailies/base/limits.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/compression.h"
#include "dailies/formats/internal/binary_cursor.h"

namespace dailies::formats {
namespace {

/// The file is a heap of objects that name one another by number, then a table of where each starts, then a trailer.
class BinaryPlistReader {
public:
    BinaryPlistReader(std::string_view bytes, const std::string& file) : _cursor(bytes, file), _size(bytes.size()) {}

    cocos2d::Value read() {
        constexpr size_t kTrailerFields = 26;
        if (!_cursor.take(8).starts_with("bplist0"))
            _cursor.fail("only version 0 of binary property lists is supported");
        if (_cursor.remaining() < kTrailerFields) _cursor.fail("the file is cut short: it has no trailer");
        _cursor.seek(_size - kTrailerFields);
        _offsetBytes = readNumber(1);
        _referenceBytes = readNumber(1);
        _objectCount = readNumber(8);
        const uint64_t root = readNumber(8);
        _tableStart = readNumber(8);
        const auto isWidth = [](uint64_t bytes) { return bytes >= 1 && bytes <= 8; };
        if (!isWidth(_offsetBytes) || !isWidth(_referenceBytes) || _objectCount > _size || _tableStart > _size)
            _cursor.fail("the trailer is damaged, or the file is cut short");
        return readObject(root, 0);
    }

private:
    enum Type : uint8_t { Constant, Integer, Real, Date, Data, Ascii, Utf16, Array = 10, Dictionary = 13 };

    uint64_t readNumber(uint64_t bytes) {
        uint64_t value = 0;
        for (const char byte : _cursor.take(bytes)) value = value << 8 | static_cast<uint8_t>(byte);
        return value;
    }

    /// One object may be named many times, so a small file could expand without end.
    void charge(uint64_t bytes) {
        constexpr uint64_t kLeastXmlBytes = 16;
        if (bytes > limits::kDocumentBytes || (_expanded += kLeastXmlBytes + bytes) > limits::kDocumentBytes)
            _cursor.fail(
                fmt::format("the values expand to more than the limit of {} MiB", limits::kDocumentBytes >> 20));
    }

    /// A length of 15 or more follows the marker, as an integer object.
    uint64_t readLength(uint8_t nibble) {
        const uint64_t length = nibble < 15 ? nibble : readNumber(1U << (readNumber(1) & 3));
        charge(length);
        return length;
    }

    std::vector<uint64_t> readReferences(uint64_t count) {
        std::vector<uint64_t> references;
        while (references.size() < count) references.push_back(readNumber(_referenceBytes));
        return references;
    }

    double readReal(uint8_t nibble) {
        if (nibble != 2 && nibble != 3) _cursor.fail("a real number has 4 or 8 bytes");
        const uint64_t bits = readNumber(1U << nibble);
        const double value =
            nibble == 2 ? std::bit_cast<float>(static_cast<uint32_t>(bits)) : std::bit_cast<double>(bits);
        if (!std::isfinite(value)) _cursor.fail("a real number is not finite");
        return value;
    }

    std::string readDate(uint8_t nibble) {
        using namespace std::chrono;
        constexpr double kLatest = 2.5e11;  // Near the year 9999.
        const seconds sinceEpoch(std::llround(std::clamp(readReal(nibble), -kLatest, kLatest)));
        const auto moment = sys_days(year(2001) / 1 / 1) + sinceEpoch;
        const year_month_day date(floor<days>(moment));
        const hh_mm_ss time(moment - floor<days>(moment));
        return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", int{date.year()}, unsigned{date.month()},
                           unsigned{date.day()}, time.hours().count(), time.minutes().count(), time.seconds().count());
    }

    cocos2d::Value readArray(uint64_t count, int depth) {
        cocos2d::ValueVector items;
        for (const uint64_t item : readReferences(count)) items.push_back(readObject(item, depth + 1));
        return cocos2d::Value(std::move(items));
    }

    cocos2d::Value readDictionary(uint64_t count, int depth) {
        const std::vector<uint64_t> keys = readReferences(count), values = readReferences(count);
        cocos2d::ValueMap map;
        for (size_t i = 0; i < count; ++i) {
            const cocos2d::Value key = readObject(keys[i], depth + 1);
            if (key.getType() != cocos2d::Value::Type::STRING) _cursor.fail("a dictionary's key is not a string");
            map[key.asString()] = readObject(values[i], depth + 1);
        }
        return cocos2d::Value(std::move(map));
    }

    cocos2d::Value readObject(uint64_t number, int depth) {
        using cocos2d::Value;
        constexpr uint8_t kFalse = 8, kTrue = 9;
        if (number >= _objectCount) _cursor.fail(fmt::format("there is no object {} among {}", number, _objectCount));
        if (depth > limits::kDocumentNesting)
            _cursor.fail(fmt::format("a value holds itself, or values nest deeper than the limit of {}",
                                     limits::kDocumentNesting));
        charge(0);
        _cursor.seek(_tableStart + number * _offsetBytes);
        _cursor.seek(readNumber(_offsetBytes));

        const auto marker = _cursor.read<uint8_t>();
        const uint8_t nibble = marker & 15;
        switch (marker >> 4) {
            case Constant: return nibble == kFalse || nibble == kTrue ? Value(nibble == kTrue) : Value();
            case Integer:
                return Value(
                    Value(static_cast<double>(static_cast<int64_t>(readNumber(1U << std::min<int>(nibble, 4)))))
                        .asInt());
            case Real: return Value(readReal(nibble));
            case Date: return Value(readDate(nibble));
            case Data: return Value(encodeBase64(_cursor.take(readLength(nibble))));
            case Ascii: return Value(std::string(_cursor.take(readLength(nibble))));
            case Utf16: return Value(decodeText(std::string("\xFE\xFF").append(_cursor.take(2 * readLength(nibble)))));
            case Array: return readArray(readLength(nibble), depth);
            case Dictionary: return readDictionary(readLength(nibble), depth);
            default: _cursor.fail(fmt::format("the marker {:#04x} does not belong in a property list", marker));
        }
    }

    BinaryCursor _cursor;
    uint64_t _size, _offsetBytes = 0, _referenceBytes = 0, _objectCount = 0, _tableStart = 0, _expanded = 0;
};

}  // namespace

cocos2d::Value parseBinaryPlist(std::string_view bytes, const std::string& file) {
    return BinaryPlistReader(bytes, file).read();
}

}  // namespace dailies::formats
