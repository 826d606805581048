dailies_add_layer(physics external::chipmunk)
