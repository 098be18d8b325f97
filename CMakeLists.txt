cmake_minimum_required(VERSION 3.25)
project(Nervure VERSION 0.3.0 LANGUAGES CXX)
set(NERVURE_RELEASE_DATE 2027-01-01)

# How desktops and software centres know the application.
set(NERVURE_ID app.nervure.Nervure)

option(NERVURE_TESTS "Build the tests and benchmarks" OFF)
option(NERVURE_UNITY "Compile the window and the command line a folder at a time" ON)
option(NERVURE_FUZZ "Build the fuzzer too, which needs Clang" OFF)
# The source is free of Debian 12's warnings. Those of another compiler must not stop a user's build.
string(REGEX MATCH "^GNU 12\\." known_compiler "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
string(COMPARE NOTEQUAL "${known_compiler}" "" known_compiler)
option(NERVURE_WARNINGS_AS_ERRORS "Stop at any compiler warning" ${known_compiler})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${NERVURE_WARNINGS_AS_ERRORS})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Fused multiply-adds would make the same seed give other bytes on other processors.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                        -ffp-contract=off -fno-math-errno)
endif()

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/packaging/cmake)
find_package(OpenCV 4.6 REQUIRED COMPONENTS core imgproc)
find_package(TBB 2021 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Widgets PrintSupport Svg LinguistTools)
find_package(QCustomPlotQt6 REQUIRED)
find_package(hwy REQUIRED)
# oneDNN's own package file asks for OpenCL, which Nervure does not use.
find_library(DNNL_LIBRARY dnnl REQUIRED)
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(VIPS REQUIRED IMPORTED_TARGET vips>=8.14)
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET libtiff-4>=4.5 libjpeg libexif)
pkg_check_modules(FIGURES REQUIRED IMPORTED_TARGET libpng librsvg-2.0>=2.52 cairo-pdf)

# Most of the time that a small Qt file takes goes on the same templates as its neighbours'.
function(compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${NERVURE_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(NERVURE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
