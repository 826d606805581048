dailies_add_layer(nodes)
