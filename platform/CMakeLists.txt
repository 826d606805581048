dailies_add_layer(platform TBB::tbb ${CMAKE_DL_LIBS})
