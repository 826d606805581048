dailies_add_layer(ui)
