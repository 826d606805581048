dailies_add_layer(actions)
