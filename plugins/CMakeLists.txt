add_subdirectory(builtin)
add_subdirectory(examples)
