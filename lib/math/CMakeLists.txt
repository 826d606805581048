dailies_add_layer(math Eigen3::Eigen)
