# Puts sidecars/<collection>/<type>/*.yml beside the packs of the collections that we ship.
# They are found when the target runs, so a new sidecar needs no new configuration.

file(GLOB collections RELATIVE "${PROJECT_SOURCE_DIR}/sidecars" CONFIGURE_DEPENDS sidecars/*)
set(commands "")
foreach(collection IN LISTS collections)
  plugin_host_collection_dir(${collection} folder)
  list(APPEND commands COMMAND ${CMAKE_COMMAND} "-DFROM=${PROJECT_SOURCE_DIR}/sidecars/${collection}"
       "-DTO=${folder}/plugins" -P "${CMAKE_CURRENT_LIST_DIR}/copy_sidecars.cmake")
endforeach()
add_custom_target(sidecars ALL ${commands} VERBATIM)
