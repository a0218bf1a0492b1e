# Stands in for a project's own copy of nlohmann/json, with the same targets.
add_library(nlohmann_json INTERFACE)
add_library(nlohmann_json::nlohmann_json ALIAS nlohmann_json)
target_compile_definitions(nlohmann_json INTERFACE JSON_OF_THE_PROJECT)
