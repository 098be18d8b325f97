file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_library(nervure_commands STATIC ${cli_sources})
compile_by_folder(nervure_commands ${cli_sources})
target_link_libraries(nervure_commands PUBLIC nervure_core CLI11::CLI11)

add_executable(nervure-cli cli_main.cpp)
target_link_libraries(nervure-cli PRIVATE nervure_commands)

add_executable(nervure WIN32 MACOSX_BUNDLE window_main.cpp)
target_link_libraries(nervure PRIVATE nervure_ui)

add_executable(train-vein-net vein_net_main.cpp)
target_link_libraries(train-vein-net PRIVATE nervure_core)

if(NERVURE_TESTS)
    add_executable(accuracy accuracy_main.cpp)
    target_link_libraries(accuracy PRIVATE nervure_commands)
    # Its own file only parses options, which takes long to optimise.
    target_compile_options(accuracy PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
endif()
