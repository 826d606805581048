// The animations of nodes and of morph targets.
#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "dailies/formats/model/importer/internal/translation.h"

namespace dailies::importer {
namespace {

void appendValue(std::vector<float>& values, const aiVector3D& v) { values.insert(values.end(), {v.x, v.y, v.z}); }
void appendValue(std::vector<float>& values, const aiQuaternion& q) {
    values.insert(values.end(), {q.x, q.y, q.z, q.w});
}

class ClipTranslator {
public:
    explicit ClipTranslator(Translation& translation) : _translation(translation) {}

    void add(const aiAnimation& animation) {
        constexpr double kUsualTicksPerSecond = 25;
        _ticksPerSecond = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : kUsualTicksPerSecond;
        for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
            const std::optional<size_t> node = nodeNamed(channel->mNodeName.C_Str());
            if (!node) continue;
            addKeys(*node, "translation", std::span(channel->mPositionKeys, channel->mNumPositionKeys));
            addKeys(*node, "rotation", std::span(channel->mRotationKeys, channel->mNumRotationKeys));
            addKeys(*node, "scale", std::span(channel->mScalingKeys, channel->mNumScalingKeys));
        }
        for (const aiMeshMorphAnim* channel : std::span(animation.mMorphMeshChannels, animation.mNumMorphMeshChannels))
            addWeights(*channel);
    }

    /// Makes one clip of all that was added since the last.
    void finish(const std::string& name) {
        if (_channels.empty()) return;
        _translation.glb.add(
            "animations",
            {{"name", name}, {"channels", std::exchange(_channels, {})}, {"samplers", std::exchange(_samplers, {})}});
    }

private:
    std::optional<size_t> nodeNamed(const std::string& name) {
        const auto found = _translation.named.find(name);
        if (found != _translation.named.end()) return found->second;
        _translation.leftOut.insert(fmt::format("the animation of \"{}\", which is no node, is left out", name));
        return std::nullopt;
    }

    template <class Key>
    void addChannel(size_t node, const char* path, std::span<Key> keys, const std::vector<float>& values,
                    size_t components) {
        std::vector<float> times;
        for (const Key& key : keys) times.push_back(static_cast<float>(key.mTime / _ticksPerSecond));
        Glb& glb = _translation.glb;
        _channels.push_back({{"sampler", _samplers.size()}, {"target", {{"node", node}, {"path", path}}}});
        _samplers.push_back({{"input", glb.addAccessor(times, 1)}, {"output", glb.addAccessor(values, components)}});
    }

    template <class Key>
    void addKeys(size_t node, const char* path, std::span<Key> keys) {
        std::vector<float> values;
        for (const Key& key : keys) appendValue(values, key.mValue);
        if (!keys.empty()) addChannel(node, path, keys, values, values.size() / keys.size());
    }

    void addWeights(const aiMeshMorphAnim& channel) {
        // For FBX, Assimp follows the node's name with a star and a number.
        const std::string name = channel.mName.C_Str();
        const auto node = nodeNamed(_translation.format == Format::Fbx ? name.substr(0, name.rfind('*')) : name);
        if (!node) return;
        size_t targets = 0;
        const aiNode& owner = *_translation.nodes[*node];
        for (const unsigned mesh : std::span(owner.mMeshes, owner.mNumMeshes))
            targets = std::max<size_t>(targets, _translation.meshes()[mesh]->mNumAnimMeshes);

        // A key may name only some targets, and the others then keep their weights.
        const std::span keys(channel.mKeys, channel.mNumKeys);
        std::vector<float> weights(targets), values;
        for (const aiMeshMorphKey& key : keys) {
            for (size_t i = 0; i < key.mNumValuesAndWeights; ++i)
                if (key.mValues[i] < targets) weights[key.mValues[i]] = static_cast<float>(key.mWeights[i]);
            values.insert(values.end(), weights.begin(), weights.end());
        }
        if (!values.empty()) addChannel(*node, "weights", keys, values, 1);
    }

    Translation& _translation;
    double _ticksPerSecond = 1;
    Json _channels, _samplers;
};

}  // namespace

void translateAnimations(Translation& translation) {
    ClipTranslator translator(translation);
    for (const aiAnimation* animation : std::span(translation.scene.mAnimations, translation.scene.mNumAnimations)) {
        translator.add(*animation);
        if (translation.hasClips) translator.finish(animation->mName.C_Str());
    }
    translator.finish("");
}

}  // namespace dailies::importer
