dailies_add_layer(render)
