file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
set(server_sources address.c healthcheck.c listener.c serve.c)
list(REMOVE_ITEM sources main.c ${server_sources})
add_library(teenshark_cli STATIC ${sources})
target_link_libraries(teenshark_cli
  PUBLIC teenshark_explain teenshark_export $<TARGET_NAME_IF_EXISTS:teenshark_api>)

add_executable(teenshark main.c)
set_target_properties(teenshark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(teenshark PRIVATE teenshark_cli)
if(TEENSHARK_SERVER)
  target_sources(teenshark PRIVATE ${server_sources})
  # The way from the program to its extras is relative, so that an installed tree can be moved.
  cmake_path(ABSOLUTE_PATH TEENSHARK_INSTALL_EXTRASDIR BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX}
    OUTPUT_VARIABLE extras)
  file(RELATIVE_PATH extras ${CMAKE_INSTALL_FULL_BINDIR} ${extras})
  target_compile_definitions(teenshark PRIVATE TEENSHARK_SERVES PROGRAM_TO_EXTRAS="${extras}")
  target_link_libraries(teenshark PRIVATE teenshark_http teenshark_routes)
endif()

install(TARGETS teenshark)
