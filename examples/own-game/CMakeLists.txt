cmake_minimum_required(VERSION 3.25)
project(own_game LANGUAGES CXX)

# Uses an installed Gainsay, unless -DGAINSAY_URL=... names a git repository to fetch and build.
if(GAINSAY_URL)
  set(GAINSAY_TAG main CACHE STRING "The branch, tag or commit to fetch")
  include(FetchContent)
  FetchContent_Declare(gainsay GIT_REPOSITORY ${GAINSAY_URL} GIT_TAG ${GAINSAY_TAG})
  FetchContent_MakeAvailable(gainsay)
else()
  find_package(gainsay 1 REQUIRED)
endif()
find_package(GTest REQUIRED)

add_executable(nibble_test nibble_test.cpp)
target_link_libraries(nibble_test PRIVATE gainsay::testing GTest::gtest)

enable_testing()
include(GoogleTest)
gtest_discover_tests(nibble_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
