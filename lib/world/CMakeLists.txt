dailies_add_layer(world)
