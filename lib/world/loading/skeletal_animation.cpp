#include "dailies/world/loading/skeletal_animation.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/ogre/ogre_mesh.h"
#include "dailies/formats/ogre/skeleton.h"
#include "dailies/world/resources/mesh_manager.h"
#include "dailies/world/resources/resource_group_manager.h"
#include "dailies/world/scene/scene_manager.h"

namespace dailies::world {
namespace {

using SkeletonPtr = std::shared_ptr<const formats::Skeleton>;

formats::Skeleton readSkeleton(const std::string& name, const Location& where) {
    const ResourceGroupManager& resources = ResourceGroupManager::getSingleton();
    const std::string path = resources.locateConvertible("skeleton", name, where);
    return formats::parseSkeleton(resources.read(path), path);
}

/// One to a context.
struct Skeletons {
    std::map<std::string, SkeletonPtr> byName;

    /// With the animations of the skeletons that it links to.
    const SkeletonPtr& load(const std::string& name, const Location& where) {
        SkeletonPtr& known = byName[name];
        if (known) return known;
        formats::Skeleton skeleton = readSkeleton(name, where);
        std::set<std::string> linked;
        for (const formats::Skeleton::Link& link : skeleton.links) {
            if (!linked.insert(link.skeleton).second) continue;
            for (formats::SkeletonAnimation& animation : readSkeleton(link.skeleton, where).animations) {
                animation.translationScale = link.scale;
                skeleton.animations.push_back(std::move(animation));
            }
        }
        return known = std::make_shared<const formats::Skeleton>(std::move(skeleton));
    }
};

/// The entities of one mesh, which share each pose.
struct Troupe {
    std::shared_ptr<const formats::OgreMesh> mesh;
    std::vector<Entity*> entities;
};

std::vector<Troupe> troupesOf(const std::vector<Entity*>& entities) {
    std::vector<Troupe> troupes;
    std::map<const Mesh*, size_t> places;
    for (Entity* entity : entities) {
        auto mesh = MeshManager::getSingleton()._getSource(entity->getMesh());
        if (!mesh || mesh->skeleton.empty()) continue;
        const auto [place, isNew] = places.try_emplace(mesh.get(), troupes.size());
        if (isNew) troupes.push_back({std::move(mesh)});
        troupes[place->second].entities.push_back(entity);
    }
    return troupes;
}

void play(Troupe troupe, const SkeletonPtr& skeleton, const formats::SkeletonAnimation& animation,
          const AnimationRequest& request) {
    SceneManager& world = *troupe.entities.front()->getParentSceneNode()->getCreator();
    world.addController([troupe = std::move(troupe), skeleton, &animation, request](double seconds) {
        const auto posed =
            std::make_shared<Mesh>(troupe.mesh->posed(skeleton->paletteAt(animation, request.startTime + seconds)));
        if (request.fitsBounds) posed->measure();
        for (Entity* entity : troupe.entities) entity->_setPosedMesh(posed);
    });
}

}  // namespace

double playSkeletalAnimation(const std::vector<Entity*>& entities, const AnimationRequest& request,
                             const Location& where) {
    if (request.animation.empty() || request.animation == "none") return 0;
    std::optional<double> longest;
    std::vector<std::string> offered;
    for (Troupe& troupe : troupesOf(entities)) {
        const SkeletonPtr& skeleton = service<Skeletons>().load(troupe.mesh->skeleton, where);
        const std::vector<formats::SkeletonAnimation>& all = skeleton->animations;
        for (const formats::SkeletonAnimation& animation : all)
            if (std::ranges::count(offered, animation.name) == 0) offered.push_back(animation.name);

        auto chosen = static_cast<size_t>(std::ranges::find(all, request.animation, &formats::SkeletonAnimation::name) -
                                          all.begin());
        if (chosen == all.size()) chosen = parseNumber<size_t>(request.animation).value_or(chosen);
        if (chosen >= all.size()) continue;
        const auto notice = [&](std::string_view what) {
            service<Problems>().notice(where, fmt::format("in {}, {} left out", quote(troupe.mesh->name), what));
        };
        if (troupe.mesh->hasVertexAnimations) notice("the morph and pose animations are");
        if (all[chosen].hasBasePose) notice("the base pose of the animation is");
        longest = std::max<double>(longest.value_or(0), all[chosen].length);
        play(std::move(troupe), skeleton, all[chosen], request);
    }
    if (!longest) {
        std::ranges::transform(offered, offered.begin(), quote);
        throw InputError(where,
                         fmt::format("no skeleton here has the animation {}; they have {}", quote(request.animation),
                                     offered.empty() ? "none" : fmt::format("{}", fmt::join(offered, ", "))));
    }
    return *longest;
}

}  // namespace dailies::world
