add_dependencies(${suite} plugin-host python_runtime examples)
