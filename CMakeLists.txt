cmake_minimum_required(VERSION 3.25)
project(Nervure VERSION 0.3.0 LANGUAGES CXX)
set(NERVURE_RELEASE_DATE 2027-01-01)

# How desktops and software centres know the application.
set(NERVURE_ID app.nervure.Nervure)

option(NERVURE_TESTS "Build the tests and benchmarks" OFF)
option(NERVURE_FUZZ "Build the fuzzer too, which needs Clang" OFF)
option(NERVURE_WARNINGS_AS_ERRORS "Stop at any compiler warning" OFF)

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

find_package(OpenCV 4.6 REQUIRED COMPONENTS core imgproc)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Widgets PrintSupport Svg LinguistTools)
find_package(QCustomPlotQt6 REQUIRED)
find_package(hwy REQUIRED)
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(VIPS REQUIRED IMPORTED_TARGET vips>=8.14)
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET libtiff-4>=4.5 libjpeg libexif)
pkg_check_modules(FIGURES REQUIRED IMPORTED_TARGET libpng librsvg-2.0>=2.52 cairo-pdf)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(NERVURE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
