dailies_add_layer(scene)
