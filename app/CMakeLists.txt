file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(nervure-cli cli_main.cpp ${cli_sources})
compile_by_folder(nervure-cli ${cli_sources})
target_link_libraries(nervure-cli PRIVATE nervure_core CLI11::CLI11)

add_executable(nervure WIN32 MACOSX_BUNDLE window_main.cpp)
target_link_libraries(nervure PRIVATE nervure_ui)

add_executable(make-starter starter_main.cpp)
target_link_libraries(make-starter PRIVATE nervure_core)
