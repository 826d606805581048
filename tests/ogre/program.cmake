if(TARGET dailies_ogre)
  add_dependencies(${program} ogre_scenes dailies_ogre)
  pkg_get_variable(plugins OGRE plugindir)
  target_compile_definitions(${program} PRIVATE
    OGRE_SCENES="$<TARGET_FILE:ogre_scenes>"
    DAILIES_RENDER_SYSTEM="$<TARGET_FILE_DIR:dailies_ogre>/RenderSystem_dailies"
    OGRE_RENDER_SYSTEM="${plugins}/RenderSystem_GL")
endif()
