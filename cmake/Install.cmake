# Two components, which are also the two Debian packages: the program, and the C++ libraries.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

add_custom_command(OUTPUT gainsay.1.gz DEPENDS gainsay packaging/manual VERBATIM
  COMMAND ${PROJECT_SOURCE_DIR}/packaging/manual $<TARGET_FILE:gainsay> gainsay.1.gz)
add_custom_target(gainsay_manual ALL DEPENDS gainsay.1.gz)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
# The program looks for the catalogue at ../share/gainsay, so these two places are fixed.
install(TARGETS gainsay EXPORT gainsay RUNTIME DESTINATION bin)
install(DIRECTORY conjectures DESTINATION share/gainsay)
install(FILES ${PROJECT_BINARY_DIR}/gainsay.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/completion.bash RENAME gainsay
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES CITATION.cff DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gainsay)
get_property(libraries GLOBAL PROPERTY GAINSAY_LIBRARIES)
install(TARGETS ${libraries} EXPORT gainsay INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY core generators properties reports
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/gainsay FILES_MATCHING PATTERN *.hpp)
install(EXPORT gainsay NAMESPACE gainsay:: FILE gainsayTargets.cmake DESTINATION ${config_dir})
write_basic_package_version_file(gainsayConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/gainsayConfig.cmake ${PROJECT_BINARY_DIR}/gainsayConfigVersion.cmake
        DESTINATION ${config_dir})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Gainsay authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME gainsay)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "The program, with its catalogue of conjectures.")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME libgainsay-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION "The libraries, for rulesets and claims in C++.")
string(JOIN ", " CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS "gainsay (= ${PROJECT_VERSION})"
       libboost-dev libfmt-dev libgtest-dev librapidcheck-dev libtbb-dev nlohmann-json3-dev)
include(CPack)
