cmake_minimum_required(VERSION 3.25)
project(own_game LANGUAGES CXX)

# Uses an installed Gainsay, unless -DGAINSAY_URL=... names a git repository to fetch and build.
if(GAINSAY_URL)
  include(FetchContent)
  FetchContent_Declare(gainsay GIT_REPOSITORY ${GAINSAY_URL} GIT_TAG origin/HEAD)
  FetchContent_MakeAvailable(gainsay)
else()
  find_package(gainsay 1 REQUIRED)
endif()
find_package(GTest REQUIRED)

add_executable(nibble_test nibble_test.cpp)
target_link_libraries(nibble_test PRIVATE gainsay::testing GTest::gtest)
target_compile_definitions(nibble_test PRIVATE CLAIMS="${PROJECT_SOURCE_DIR}/nibble.claim")

enable_testing()
include(GoogleTest)
gtest_discover_tests(nibble_test)
