cmake_minimum_required(VERSION 3.25)
project(gainsay VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Tests conjectures about combinatorial games")

option(GAINSAY_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(GAINSAY_INSTALL "Add the rules to install and package" ${PROJECT_IS_TOP_LEVEL})
option(GAINSAY_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Release or Debug" FORCE)
endif()

find_package(Boost 1.74 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(TBB 2021 REQUIRED)
find_package(Threads REQUIRED)

include(cmake/Targets.cmake)

# Imports run one way: each target links only what stands above it.
gainsay_library(core FOLDERS core core/values core/solver core/rules core/rules/dawson
                core/rules/classics
                PUBLIC Threads::Threads PRIVATE Boost::headers TBB::tbb)
gainsay_library(generators FOLDERS generators PUBLIC gainsay::core rapidcheck)
gainsay_library(result FOLDERS properties/result PRIVATE nlohmann_json::nlohmann_json)
gainsay_library(properties FOLDERS properties properties/hunt
                PUBLIC gainsay::generators gainsay::result
                PRIVATE Boost::headers nlohmann_json::nlohmann_json TBB::tbb)
gainsay_library(language FOLDERS properties/language
                PUBLIC gainsay::generators PRIVATE Boost::headers)
# Moving a datum's two words as one vector stalls on the two stores that have just written them.
target_compile_options(gainsay_language PRIVATE -fno-tree-slp-vectorize)
gainsay_library(reports FOLDERS reports PUBLIC gainsay::result)
gainsay_library(testing FOLDERS properties/testing
                PUBLIC gainsay::properties PRIVATE gainsay::language gainsay::reports)

find_package(CLI11 2 REQUIRED)
find_library(EDIT_LIBRARY edit REQUIRED)
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(gainsay ${cli_sources})
add_executable(gainsay::gainsay ALIAS gainsay)
gainsay_compile(gainsay)
target_link_libraries(gainsay PRIVATE gainsay::language gainsay::properties gainsay::reports
                      CLI11::CLI11 ${EDIT_LIBRARY})
set_source_files_properties(cli/selection.cpp PROPERTIES
                            COMPILE_DEFINITIONS GAINSAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Read once a run, and slow to optimise.
set_source_files_properties(cli/arguments.cpp PROPERTIES COMPILE_OPTIONS -O0)

if(GAINSAY_INSTALL)
  include(cmake/Install.cmake)
endif()

if(GAINSAY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
