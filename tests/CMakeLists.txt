find_package(GTest REQUIRED)
include(GoogleTest)

# NAME_tests, from every source in tests/NAME.
function(gainsay_tests name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_tests ${sources})
  gainsay_compile(${name}_tests)
  # The time goes in the libraries, so optimising the tests would only slow the build.
  target_compile_options(${name}_tests PRIVATE -O0)
  target_include_directories(${name}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(${name}_tests PRIVATE GAINSAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gtest_main rapidcheck)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" LABELS ${name})
endfunction()

gainsay_tests(values gainsay::core)
gainsay_tests(solver gainsay::core)
gainsay_tests(rules gainsay::core)
gainsay_tests(dawson gainsay::core)
gainsay_tests(classics gainsay::core)
gainsay_tests(generators gainsay::generators)
gainsay_tests(language gainsay::language)
gainsay_tests(properties gainsay::language gainsay::testing)
gainsay_tests(reports gainsay::reports nlohmann_json::nlohmann_json)

# Built on demand, by ci/race-test and ci/fuzz.
add_executable(planted_race EXCLUDE_FROM_ALL race/planted.cpp)
gainsay_compile(planted_race)
target_link_libraries(planted_race PRIVATE Threads::Threads)

file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  add_executable(${name}_fuzz EXCLUDE_FROM_ALL ${source})
  gainsay_compile(${name}_fuzz)
  target_link_libraries(${name}_fuzz PRIVATE gainsay::language gainsay::properties)
  target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
endforeach()

add_test(NAME launcher COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/launcher.sh)

# Each claim of the catalogue, by name.
add_executable(catalogue_tests catalogue/main.cpp)
gainsay_compile(catalogue_tests)
target_compile_options(catalogue_tests PRIVATE -O0)
target_compile_definitions(catalogue_tests PRIVATE GAINSAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(catalogue_tests PRIVATE gainsay::testing GTest::gtest)
file(GLOB_RECURSE catalogue CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/conjectures/*.claim)
set_target_properties(catalogue_tests PROPERTIES LINK_DEPENDS "${catalogue}") # lists them anew
gtest_discover_tests(catalogue_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                     TEST_FILTER "-slow_*" PROPERTIES LABELS catalogue)
gtest_discover_tests(catalogue_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                     TEST_FILTER "slow_*" PROPERTIES LABELS slow)

foreach(name commands docs hunts limits)
  add_test(NAME cli.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/${name}.sh $<TARGET_FILE:gainsay>)
endforeach()
set_tests_properties(cli.commands PROPERTIES LABELS cli)
set_tests_properties(cli.docs cli.hunts cli.limits PROPERTIES LABELS "cli;unsanitized")

find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(micro_bench EXCLUDE_FROM_ALL bench/micro.cpp)
  gainsay_compile(micro_bench)
  target_link_libraries(micro_bench PRIVATE gainsay::language gainsay::properties
                        benchmark::benchmark_main)
endif()
