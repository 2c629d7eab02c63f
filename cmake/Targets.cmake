# Headers lie beside their sources and are included as <gainsay/FOLDER/NAME.hpp>.
if(NOT GAINSAY_INCLUDE_DIR)
  set(GAINSAY_INCLUDE_DIR ${PROJECT_BINARY_DIR}/include)
endif()
file(MAKE_DIRECTORY ${GAINSAY_INCLUDE_DIR}/gainsay)
foreach(folder core generators properties reports cli)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${GAINSAY_INCLUDE_DIR}/gainsay/${folder}
       SYMBOLIC)
endforeach()

function(gainsay_compile target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                         $<$<BOOL:${GAINSAY_WERROR}>:-Werror>)
  # Clang 19 blames us for a deprecated call inside libstdc++ 12's own stable_sort.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  target_compile_definitions(${target} PRIVATE GAINSAY_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${target} PRIVATE fmt::fmt)
endfunction()

# gainsay::NAME, from every source in FOLDERS.
function(gainsay_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;PUBLIC;PRIVATE")
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  add_library(gainsay_${name} STATIC ${sources})
  add_library(gainsay::${name} ALIAS gainsay_${name})
  set_target_properties(gainsay_${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY GAINSAY_LIBRARIES gainsay_${name})
  gainsay_compile(gainsay_${name})
  target_include_directories(gainsay_${name} PUBLIC $<BUILD_INTERFACE:${GAINSAY_INCLUDE_DIR}>)
  target_link_libraries(gainsay_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()
