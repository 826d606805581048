dailies_add_layer(base PkgConfig::utf8proc Threads::Threads)
