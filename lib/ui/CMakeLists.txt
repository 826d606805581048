dailies_add_layer(ui pugixml::pugixml)
