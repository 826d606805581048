// The whole world path: OGRE's scene manager, materials and render queue, and the files that fill them.
#pragma once

#include "dailies/world/loading/presentation.h"
#include "dailies/world/loading/skeletal_animation.h"
#include "dailies/world/loading/world_file.h"
#include "dailies/world/material/material.h"
#include "dailies/world/render/gpu_program_parameters.h"
#include "dailies/world/render/render_system.h"
#include "dailies/world/resources/material_manager.h"
#include "dailies/world/resources/mesh_manager.h"
#include "dailies/world/resources/resource_group_manager.h"
#include "dailies/world/resources/texture_manager.h"
#include "dailies/world/root.h"
#include "dailies/world/scene/octree_scene_manager.h"
#include "dailies/world/world_node.h"
