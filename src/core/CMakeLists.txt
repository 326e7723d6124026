include(search_tables.cmake)
write_search_tables(${PROJECT_BINARY_DIR}/generated/core/search_tables.h)

add_library(teenshark_core STATIC rules.c search.c search_vector.c teenshark.c)
add_library(teenshark::teenshark ALIAS teenshark_core)
set_target_properties(teenshark_core PROPERTIES
  OUTPUT_NAME teenshark EXPORT_NAME teenshark POSITION_INDEPENDENT_CODE ON)
target_include_directories(teenshark_core PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/teenshark)
install(TARGETS teenshark_core EXPORT teenshark)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/teenshark TYPE INCLUDE)
install(EXPORT teenshark NAMESPACE teenshark:: FILE teensharkConfig.cmake DESTINATION ${package_dir})

include(CMakePackageConfigHelpers)
write_basic_package_version_file(teensharkConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/teensharkConfigVersion.cmake DESTINATION ${package_dir})

# The paths are relative to the .pc file, so that `cmake --install --prefix` works.
file(RELATIVE_PATH pc_to_include
  ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(teenshark.pc.in teenshark.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/teenshark.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
