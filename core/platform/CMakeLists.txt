# A system's folder defines what allocator.h, file_system.h, system_limits.h and terminal.h declare.
file(GLOB shared_sources CONFIGURE_DEPENDS *.cpp)
file(GLOB linux_sources CONFIGURE_DEPENDS linux/*.cpp)
file(GLOB portable_sources CONFIGURE_DEPENDS portable/*.cpp)

# For a system that has no folder of its own. Every build compiles it, so that it stays in step with the headers.
add_library(nervure_portable OBJECT ${portable_sources})
target_include_directories(nervure_portable PRIVATE ${PROJECT_SOURCE_DIR})

target_sources(nervure_algorithms PRIVATE ${shared_sources})
if(LINUX)
    target_sources(nervure_algorithms PRIVATE ${linux_sources})
else()
    target_sources(nervure_algorithms PRIVATE ${portable_sources})
endif()
