#include "dailies/formats/model/gltf/internal/animations.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "dailies/base/shared/text.h"

namespace dailies::formats::gltf {
namespace {

using raster::Float4;
using Interpolation = AnimationChannel::Interpolation;

/// What a pointer such as "/nodes/3/scale" names: an item of a list, and a path within that.
struct Pointee {
    size_t index = 0;
    std::string_view path;
};

template <class Item>
using Setters = std::initializer_list<std::pair<std::string_view, void (*)(Item&, const Float4&)>>;

template <class Item>
std::optional<PropertySetter> setterAmong(Setters<Item> setters, std::vector<Item> Model::*list, Pointee pointee) {
    for (const auto& [path, set] : setters) {
        if (path == pointee.path)
            return [list, index = pointee.index, set = set](Model& model, const Float4& value) {
                set((model.*list)[index], value);
            };
    }
    return std::nullopt;
}

std::optional<PropertySetter> cameraSetter(Pointee pointee) {
    const auto setNear = [](ModelCamera& camera, const Float4& value) { camera.nearPlane = value[0]; };
    const auto setFar = [](ModelCamera& camera, const Float4& value) { camera.farPlane = value[0]; };
    return setterAmong<ModelCamera>(
        {{"perspective/yfov", [](auto& camera, const auto& value) { camera.fovY = value[0]; }},
         {"perspective/aspectRatio", [](auto& camera, const auto& value) { camera.aspectRatio = value[0]; }},
         {"perspective/znear", setNear},
         {"perspective/zfar", setFar},
         {"orthographic/xmag", [](auto& camera, const auto& value) { camera.halfWidth = value[0]; }},
         {"orthographic/ymag", [](auto& camera, const auto& value) { camera.halfHeight = value[0]; }},
         {"orthographic/znear", setNear},
         {"orthographic/zfar", setFar}},
        &Model::cameras, pointee);
}

std::optional<PropertySetter> lightSetter(Pointee pointee) {
    return setterAmong<ModelLight>(
        {{"color", [](auto& light, const auto& value) { std::copy_n(value.begin(), 3, light.color.begin()); }},
         {"intensity", [](auto& light, const auto& value) { light.intensity = value[0]; }},
         {"range", [](auto& light, const auto& value) { light.range = value[0]; }},
         {"spot/innerConeAngle", [](auto& light, const auto& value) { light.innerAngle = value[0]; }},
         {"spot/outerConeAngle", [](auto& light, const auto& value) { light.outerAngle = value[0]; }}},
        &Model::lights, pointee);
}

class AnimationReader {
public:
    AnimationReader(const Document& document, Buffers& buffers, const Materials& materials,
                    std::span<const std::optional<size_t>> places, Model& model)
        : _document(document), _buffers(buffers), _materials(materials), _places(places), _model(model) {}

    void read(const Json& source) {
        _animation = {.name = nameOf(source)};
        for (const Json& channel : source["channels"]) {
            _sampler = &_document.item(source["samplers"], channel["sampler"], "animation sampler");
            const Json& target = channel["target"];
            const Json& pointer = member(extension(target, "KHR_animation_pointer"), "pointer");
            const std::string path = pointer.is_null() ? target["path"] : pointer;
            bool isKnown = true;
            if (!pointer.is_null()) {
                isKnown = addPointerChannel(pointer);
            } else if (target.contains("node")) {
                isKnown = addNodeChannel({_document.index(target["node"], _places.size(), "node"), path});
            }
            if (!isKnown) _model.leftOut.push_back(fmt::format("the animation of {} is left out", quote(path)));
        }
        _model.animations.push_back(std::move(_animation));
    }

private:
    /// The sampler's keys, of which each must hold `width` values, or any one number of them if that is not given.
    AnimationChannel readKeys(std::optional<size_t> width = 1) {
        const Json &input = (*_sampler)["input"], &output = (*_sampler)["output"];
        AnimationChannel keys{.values = _buffers.attribute(output)};
        if (member(*_sampler, "interpolation") == "STEP") keys.interpolation = Interpolation::Step;
        if (member(*_sampler, "interpolation") == "CUBICSPLINE") keys.interpolation = Interpolation::CubicSpline;
        for (const Float4& time : _buffers.attribute(input)) keys.times.push_back(time[0]);

        const bool finite = std::ranges::all_of(keys.times, [](float time) { return std::isfinite(time); });
        if (keys.times.empty() || !finite || !std::ranges::is_sorted(keys.times))
            _document.fail(input, fmt::format("the times in accessor {} do not ascend", input.dump()));
        const size_t rows = rowsOf(keys);
        if (keys.values.empty() || keys.values.size() != rows * width.value_or(keys.values.size() / rows))
            _document.fail(output, fmt::format("accessor {} has {} values for {} times", output.dump(),
                                               keys.values.size(), keys.times.size()));
        _animation.duration = std::max(_animation.duration, keys.times.back());
        return keys;
    }

    static size_t rowsOf(const AnimationChannel& keys) {
        return keys.times.size() * (keys.interpolation == Interpolation::CubicSpline ? 3 : 1);
    }

    /// An empty setter stands for something that is not shown.
    bool add(std::optional<PropertySetter> setter) {
        if (setter && *setter) _animation.properties.push_back({readKeys(), std::move(*setter)});
        return setter.has_value();
    }

    static PropertySetter weightSetter(size_t node, size_t target) {
        return [=](Model& model, const Float4& value) {
            if (std::vector<float>& weights = model.nodes[node].weights; target < weights.size())
                weights[target] = value[0];
        };
    }

    /// Each key holds the weights of all the targets, which get a channel each.
    void addWeightChannels(size_t node) {
        const AnimationChannel all = readKeys(std::nullopt);
        const size_t width = all.values.size() / rowsOf(all);
        for (size_t target = 0; target < std::min(width, _model.nodes[node].weights.size()); ++target) {
            AnimationChannel keys{.interpolation = all.interpolation, .times = all.times};
            for (size_t i = target; i < all.values.size(); i += width) keys.values.push_back(all.values[i]);
            _animation.properties.push_back({std::move(keys), weightSetter(node, target)});
        }
    }

    /// These two return false if the target is of an unknown kind.
    bool addNodeChannel(Pointee pointee) {
        const auto [index, path] = pointee;
        if (!_places[index]) return true;
        const size_t node = *_places[index];
        if (path == "translation" || path == "rotation" || path == "scale") {
            using enum AnimationChannel::Property;
            AnimationChannel& channel = _animation.channels.emplace_back(readKeys());
            channel.node = node;
            channel.property = path == "translation" ? Translation : path == "rotation" ? Rotation : Scale;
        } else if (path == "weights") {
            addWeightChannels(node);
        } else if (path == "extensions/KHR_node_visibility/visible") {
            add([node](Model& model, const Float4& value) { model.nodes[node].visible = value[0] != 0; });
        } else {
            constexpr std::string_view kOneWeight = "weights/";
            const auto target =
                path.starts_with(kOneWeight) ? parseNumber<size_t>(path.substr(kOneWeight.size())) : std::nullopt;
            return target && add(weightSetter(node, *target));
        }
        return true;
    }

    bool addPointerChannel(const Json& pointer) {
        const auto within = [&](std::string_view list, size_t count) -> std::optional<Pointee> {
            std::string_view rest = pointer.get_ref<const std::string&>();
            if (!rest.starts_with(list)) return std::nullopt;
            rest.remove_prefix(list.size());
            const auto index = takeNumber<size_t>(rest);
            if (!index || *index >= count || !rest.starts_with('/'))
                _document.fail(pointer, fmt::format("the pointer {} leads nowhere", quote(pointer.get<std::string>())));
            return Pointee{*index, rest.substr(1)};
        };
        if (const auto node = within("/nodes/", _places.size())) return addNodeChannel(*node);
        if (const auto material = within("/materials/", _document["materials"].size()))
            return add(_materials.setterOf(material->index, material->path));
        if (const auto camera = within("/cameras/", _model.cameras.size())) return add(cameraSetter(*camera));
        const auto light = within("/extensions/KHR_lights_punctual/lights/", _model.lights.size());
        return light && add(lightSetter(*light));
    }

    const Document& _document;
    Buffers& _buffers;
    const Materials& _materials;
    std::span<const std::optional<size_t>> _places;
    Model& _model;
    ModelAnimation _animation;
    const Json* _sampler = nullptr;  ///< Of the channel at hand.
};

}  // namespace

void readAnimations(const Document& document, Buffers& buffers, const Materials& materials,
                    std::span<const std::optional<size_t>> places, Model& model) {
    AnimationReader reader(document, buffers, materials, places, model);
    for (const Json& animation : document["animations"]) reader.read(animation);
}

}  // namespace dailies::formats::gltf
