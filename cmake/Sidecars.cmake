# Puts sidecars/<collection>/<type>/ beside the packs of the collections that we ship.

add_custom_target(sidecars)
file(GLOB collections RELATIVE "${PROJECT_SOURCE_DIR}/sidecars" CONFIGURE_DEPENDS sidecars/*)
foreach(collection IN LISTS collections)
  plugin_host_collection_dir(${collection} folder)
  plugin_host_add_files(sidecars_${collection} FROM sidecars/${collection} TO "${folder}/plugins")
  add_dependencies(sidecars sidecars_${collection})
endforeach()
