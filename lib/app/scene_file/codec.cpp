#include "dailies/app/scene_file/shared/codec.h"

#include <fmt/format.h>

#include <array>

#include "dailies/app/color_text.h"
#include "dailies/app/scene_file/shared/loader.h"
#include "dailies/base/context.h"
#include "dailies/base/limits.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/image/decode.h"
#include "dailies/render/conversions.h"

namespace dailies::app {
namespace {

using cocos2d::BlendFunc;
using cocos2d::Color3B;
using cocos2d::Color4B;
using cocos2d::Color4F;
using cocos2d::Quaternion;
using cocos2d::Rect;
using cocos2d::Size;
using cocos2d::Vec2;
using cocos2d::Vec3;

/// Adding zero turns -0 into 0.
std::string numberText(float value) { return fmt::format("{}", value + 0.0f); }

std::string listText(std::initializer_list<float> values) {
    std::string text;
    for (const float value : values) text += (text.empty() ? "[" : ", ") + numberText(value);
    return text + ']';
}

const std::string kStringSchema = R"({"type": "string"})";
const std::string kColorSchema = R"({"type": ["string", "array"], "items": {"type": "integer"}})";

enum class GlFactor : GLenum {};

}  // namespace

template <>
Names<GlFactor> namesOf() {
    return {{"ZERO", GlFactor{GL_ZERO}},
            {"ONE", GlFactor{GL_ONE}},
            {"SRC_COLOR", GlFactor{GL_SRC_COLOR}},
            {"ONE_MINUS_SRC_COLOR", GlFactor{GL_ONE_MINUS_SRC_COLOR}},
            {"SRC_ALPHA", GlFactor{GL_SRC_ALPHA}},
            {"ONE_MINUS_SRC_ALPHA", GlFactor{GL_ONE_MINUS_SRC_ALPHA}},
            {"DST_COLOR", GlFactor{GL_DST_COLOR}},
            {"ONE_MINUS_DST_COLOR", GlFactor{GL_ONE_MINUS_DST_COLOR}},
            {"DST_ALPHA", GlFactor{GL_DST_ALPHA}},
            {"ONE_MINUS_DST_ALPHA", GlFactor{GL_ONE_MINUS_DST_ALPHA}},
            {"SRC_ALPHA_SATURATE", GlFactor{GL_SRC_ALPHA_SATURATE}}};
}

std::string numbersSchema(int fewest, int most) {
    return fmt::format(R"({{"type": "array", "items": {{"type": "number"}}, "minItems": {}, "maxItems": {}}})", fewest,
                       most);
}

std::string integerSchema(int64_t least, int64_t most) {
    return fmt::format(R"({{"type": "integer", "minimum": {}, "maximum": {}}})", least, most);
}

size_t readChoice(const Field& field, const std::vector<std::string_view>& names) {
    std::string_view given = field.isString() ? std::string_view(field.text()) : std::string_view();
    if (given.starts_with("GL_")) given.remove_prefix(3);
    const auto match =
        std::ranges::find_if(names, [&](std::string_view name) { return equalsIgnoringCase(name, given); });
    if (match == names.end()) field.expected(fmt::format("one of {}", fmt::join(names, ", ")));
    return match - names.begin();
}

std::optional<int> readEnumeratorValue(const Field& field) {
    return field.isNumber() && service<Loader>().isReadingEditorFile() ? std::optional(read<int>(field)) : std::nullopt;
}

std::string choiceSchema(const std::vector<std::string_view>& names) {
    return fmt::format(R"({{"enum": ["{}"]}})", fmt::join(names, R"(", ")"));
}

// clang-format off
template <> bool PlainCodec<bool>::read(const Field& field) { return field.boolean(); }
template <> std::string PlainCodec<bool>::text(const bool& value) { return value ? "true" : "false"; }
template <> std::string PlainCodec<bool>::schema() { return R"({"type": "boolean"})"; }

template <> float PlainCodec<float>::read(const Field& field) { return field.number(); }
template <> std::string PlainCodec<float>::text(const float& value) { return numberText(value); }
template <> std::string PlainCodec<float>::schema() { return R"({"type": "number"})"; }

template <> std::string PlainCodec<std::string>::read(const Field& field) { return field.text(); }
template <> std::string PlainCodec<std::string>::text(const std::string& value) { return value; }
template <> std::string PlainCodec<std::string>::schema() { return kStringSchema; }

template <> AssetName PlainCodec<AssetName>::read(const Field& field) { return service<Loader>().findAsset(field); }
template <> std::string PlainCodec<AssetName>::text(const AssetName& value) { return value.name; }
template <> std::string PlainCodec<AssetName>::schema() { return kStringSchema; }

template <> Vec2 PlainCodec<Vec2>::read(const Field& field) { return {field.numbers(2, 2).data()}; }
template <> std::string PlainCodec<Vec2>::text(const Vec2& value) { return listText({value.x, value.y}); }
template <> std::string PlainCodec<Vec2>::schema() { return numbersSchema(2, 2); }

template <> Vec3 PlainCodec<Vec3>::read(const Field& field) {
    const std::vector<float> v = field.numbers(2, 3);
    return {v[0], v[1], v.size() > 2 ? v[2] : 0};
}
template <> std::string PlainCodec<Vec3>::text(const Vec3& value) { return listText({value.x, value.y, value.z}); }
template <> std::string PlainCodec<Vec3>::schema() { return numbersSchema(2, 3); }

template <> Size PlainCodec<Size>::read(const Field& field) { return Size(app::read<Vec2>(field)); }
template <> std::string PlainCodec<Size>::text(const Size& value) { return listText({value.width, value.height}); }
template <> std::string PlainCodec<Size>::schema() { return numbersSchema(2, 2); }

template <> PixelSize PlainCodec<PixelSize>::read(const Field& field) {
    field.numbers(2, 2);
    const auto sides = app::read<std::vector<Bounded<1, limits::kImageSide>>>(field);
    loadingFor(field, [&] { formats::checkImageSize(sides[0], sides[1], {}); });
    return {sides[0], sides[1]};
}
template <> std::string PlainCodec<PixelSize>::schema() { return numbersSchema(2, 2); }

template <> Rect PlainCodec<Rect>::read(const Field& field) {
    const std::vector<float> v = field.numbers(4, 4);
    return {v[0], v[1], v[2], v[3]};
}
template <> std::string PlainCodec<Rect>::text(const Rect& value) {
    return listText({value.origin.x, value.origin.y, value.size.width, value.size.height});
}
template <> std::string PlainCodec<Rect>::schema() { return numbersSchema(4, 4); }

template <> Quaternion PlainCodec<Quaternion>::read(const Field& field) { return {field.numbers(4, 4).data()}; }
template <> std::string PlainCodec<Quaternion>::text(const Quaternion& value) {
    return listText({value.x, value.y, value.z, value.w});
}
template <> std::string PlainCodec<Quaternion>::schema() { return numbersSchema(4, 4); }

template <> Color4B PlainCodec<Color4B>::read(const Field& field) {
    if (field.isArray()) {
        const auto v = app::read<std::vector<GLubyte>>(field);
        if (v.size() == 3 || v.size() == 4) return {v[0], v[1], v[2], v.size() == 4 ? v[3] : GLubyte{255}};
    } else if (const auto color = field.isString() ? parseColor(field.text()) : std::nullopt) {
        return {color->r, color->g, color->b, color->a};
    }
    field.expected(fmt::format("a colour: [r, g, b] from 0 to 255, {}", kColorForms));
}
template <> std::string PlainCodec<Color4B>::text(const Color4B& value) { return colorText(toRaster(value)); }
template <> std::string PlainCodec<Color4B>::schema() { return kColorSchema; }

template <> Color3B PlainCodec<Color3B>::read(const Field& field) {
    const auto color = app::read<Color4B>(field);
    if (color.a != 255) field.expected("a colour without alpha (opacity has a key of its own)");
    return Color3B(color);
}
template <> std::string PlainCodec<Color3B>::text(const Color3B& value) { return Codec<Color4B>::text(Color4B(value)); }
template <> std::string PlainCodec<Color3B>::schema() { return kColorSchema; }

template <> Color4F PlainCodec<Color4F>::read(const Field& field) { return Color4F(app::read<Color4B>(field)); }
template <> std::string PlainCodec<Color4F>::text(const Color4F& value) { return colorText(toRaster(value)); }
template <> std::string PlainCodec<Color4F>::schema() { return kColorSchema; }
// clang-format on

namespace {

const std::vector<std::string_view> kBlendNames{"DISABLE", "ALPHA_PREMULTIPLIED", "ALPHA_NON_PREMULTIPLIED",
                                                "ADDITIVE"};
const std::array kNamedBlends{BlendFunc::DISABLE, BlendFunc::ALPHA_PREMULTIPLIED, BlendFunc::ALPHA_NON_PREMULTIPLIED,
                              BlendFunc::ADDITIVE};

}  // namespace

template <>
BlendFunc PlainCodec<BlendFunc>::read(const Field& field) {
    if (!field.isArray()) return kNamedBlends[readChoice(field, kBlendNames)];
    const auto factors = app::read<std::vector<GlFactor>>(field);
    if (factors.size() != 2) field.expected(R"(two factors, such as ["SRC_ALPHA", "ONE"])");
    return {static_cast<GLenum>(factors[0]), static_cast<GLenum>(factors[1])};
}

template <>
std::string PlainCodec<BlendFunc>::text(const BlendFunc& value) {
    for (size_t i = 0; i < kNamedBlends.size(); ++i)
        if (kNamedBlends[i] == value) return std::string(kBlendNames[i]);
    return fmt::format("[{}, {}]", Codec<GlFactor>::text(GlFactor{value.src}),
                       Codec<GlFactor>::text(GlFactor{value.dst}));
}

template <>
std::string PlainCodec<BlendFunc>::schema() {
    return fmt::format(R"({{"anyOf": [{}, {}]}})", choiceSchema(kBlendNames), Codec<std::vector<GlFactor>>::schema());
}

}  // namespace dailies::app
