dailies_add_layer(world)

set(shaders pbr/shaders)
dailies_embed_program(dailies_world dailies::world pbrProgram
  VERTEX ${shaders}/inputs.glsl ${shaders}/color.glsl ${shaders}/pbr.vert
  FRAGMENT ${shaders}/inputs.glsl ${shaders}/color.glsl ${shaders}/surface.glsl ${shaders}/environment.glsl
           ${shaders}/transmission.glsl ${shaders}/punctual.glsl ${shaders}/pbr.frag)
