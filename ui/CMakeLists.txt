file(GLOB_RECURSE ui_sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(nervure_ui STATIC ${ui_sources})
compile_by_folder(nervure_ui ${ui_sources})
set_target_properties(nervure_ui PROPERTIES AUTOMOC ON)
target_link_libraries(nervure_ui PUBLIC nervure_core Qt6::Widgets PRIVATE Qt6::PrintSupport Qt6::Svg
                      QCustomPlotQt6::QCustomPlotQt6)
target_compile_definitions(nervure_ui PRIVATE NERVURE_ID="${NERVURE_ID}")
target_precompile_headers(nervure_ui PRIVATE <QtWidgets> <opencv2/imgproc.hpp> <filesystem> <stop_token>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(nervure_ui icons PREFIX / BASE ${resources} FILES ${icons})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(nervure_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})
