# Everything that changes a reported number. It may use only OpenCV, Highway, oneTBB, oneDNN and the standard library.
file(GLOB_RECURSE algorithm_sources CONFIGURE_DEPENDS
     base/*.cpp  image/*.cpp rulers/*.cpp leaves/*.cpp graph/*.cpp hierarchy/*.cpp neural/*.cpp synthetic/*.cpp traits/*.cpp
     learning/*.cpp methods/*.cpp analysis/*.cpp evaluation/*.cpp)
list(FILTER algorithm_sources EXCLUDE REGEX "_json\\.cpp$")
add_library(nervure_algorithms OBJECT ${algorithm_sources})
target_include_directories(nervure_algorithms PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(nervure_algorithms PUBLIC opencv_core opencv_imgproc PRIVATE hwy::hwy TBB::tbb ${DNNL_LIBRARY} gomp)
target_precompile_headers(nervure_algorithms PRIVATE <opencv2/imgproc.hpp> <algorithm> <functional> <stop_token>)
add_subdirectory(platform)

file(GLOB_RECURSE file_sources CONFIGURE_DEPENDS
     storage/*.cpp methods/*_json.cpp codecs/*.cpp formats/*.cpp figures/*.cpp results/*.cpp run/*.cpp project/*.cpp)
add_library(nervure_core STATIC ${file_sources})
# GLib uses Qt's keywords as names.
target_compile_definitions(nervure_core PUBLIC NERVURE_VERSION="${PROJECT_VERSION}" PRIVATE QT_NO_KEYWORDS)
target_link_libraries(nervure_core PUBLIC nervure_algorithms Qt6::Core PRIVATE Qt6::Sql PkgConfig::VIPS PkgConfig::CODECS
                      PkgConfig::FIGURES)
target_precompile_headers(nervure_core PRIVATE <opencv2/core.hpp> <QJsonObject> <QVariant> <filesystem> <stop_token>)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(nervure_core TS_FILES ${translations} OPTIONS -silent QM_FILES_OUTPUT_VARIABLE catalogues)
qt_add_resources(nervure_core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

file(GLOB models CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/models/*)
qt_add_resources(nervure_core models PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${models})
