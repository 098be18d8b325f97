find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)
# The system's own, which has the packages that read our exports.
find_program(NERVURE_PYTHON python3 HINTS /usr/bin REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(nervure_test_support STATIC ${support_sources})
target_link_libraries(nervure_test_support PUBLIC nervure_core PkgConfig::CODECS GTest::gmock rapidcheck)
target_compile_definitions(nervure_test_support PUBLIC NERVURE_CLI="$<TARGET_FILE:nervure-cli>"
                           NERVURE_PYTHON="${NERVURE_PYTHON}" NERVURE_TEST_FILES="${CMAKE_CURRENT_SOURCE_DIR}/files")

file(GLOB core_tests CONFIGURE_DEPENDS core/*.cpp end_to_end/*.cpp)
if(NOT LINUX)
    list(FILTER core_tests EXCLUDE REGEX control_groups_test)
endif()
add_executable(core-tests ${core_tests})
target_compile_definitions(core-tests PRIVATE QT_NO_KEYWORDS NERVURE_ACCURACY="$<TARGET_FILE:accuracy>")
add_dependencies(core-tests accuracy)
target_link_libraries(core-tests PRIVATE nervure_test_support Qt6::Sql PkgConfig::VIPS ZLIB::ZLIB hwy::hwy GTest::gmock_main)
target_precompile_headers(core-tests PRIVATE <gmock/gmock.h> <opencv2/imgproc.hpp> <QJsonObject> <filesystem>)

file(GLOB ui_tests CONFIGURE_DEPENDS ui/*.cpp)
add_executable(ui-tests ${ui_tests})
target_link_libraries(ui-tests PRIVATE nervure_test_support nervure_ui Qt6::Sql Qt6::Test)
target_precompile_headers(ui-tests PRIVATE <gmock/gmock.h> <opencv2/imgproc.hpp> <QtWidgets> <QTest> <filesystem>)

# It drives the window as the tests do, so it shares their fixture.
add_executable(make-screenshots screenshots/screenshots.cpp ui/main.cpp ui/window_fixture.cpp)
target_link_libraries(make-screenshots PRIVATE nervure_test_support nervure_ui Qt6::Test)
target_compile_options(make-screenshots PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

foreach(tests core-tests ui-tests)
    add_dependencies(${tests} nervure-cli)
    # Optimising the tests themselves only slows their build.
    target_compile_options(${tests} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    gtest_discover_tests(${tests} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         PROPERTIES TIMEOUT 300 ENVIRONMENT "RC_PARAMS=seed=1")
endforeach()

foreach(instructions SSE41 AVX2)
    add_test(NAME ConvNet.GivesTheSameWith${instructions} COMMAND core-tests --gtest_filter=ConvNet.*)
    set_tests_properties(ConvNet.GivesTheSameWith${instructions} PROPERTIES ENVIRONMENT "ONEDNN_MAX_CPU_ISA=${instructions}")
endforeach()

if(LINUX)
    add_test(NAME Translations.AreCompleteAndUpToDate COMMAND ${PROJECT_SOURCE_DIR}/translations/update --check)
    set_tests_properties(Translations.AreCompleteAndUpToDate PROPERTIES ENVIRONMENT "LUPDATE=$<TARGET_FILE:Qt6::lupdate>")
endif()

if(CMAKE_CXX_FLAGS_RELEASE MATCHES NERVURE_PLAIN_THREADS)
    target_sources(nervure-cli PRIVATE core/plain_threads.cpp)
    target_sources(accuracy PRIVATE core/plain_threads.cpp)
endif()

# The fuzz preset links this to libFuzzer. In any other it is only compiled.
add_library(fuzz_readers OBJECT fuzz/fuzz_readers.cpp)
target_link_libraries(fuzz_readers PUBLIC nervure_core)
if(NERVURE_FUZZ)
    add_executable(fuzz-readers support/readers.cpp)
    target_link_libraries(fuzz-readers PRIVATE fuzz_readers -fsanitize=fuzzer)
endif()

file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(benchmarks ${benchmark_sources})
target_link_libraries(benchmarks PRIVATE nervure_ui benchmark::benchmark)
