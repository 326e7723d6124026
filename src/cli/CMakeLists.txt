file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
list(REMOVE_ITEM sources main.c healthcheck.c serve.c)
add_library(teenshark_cli STATIC ${sources})
target_link_libraries(teenshark_cli
  PUBLIC teenshark_explain teenshark_export $<TARGET_NAME_IF_EXISTS:teenshark_api>)

add_executable(teenshark main.c)
set_target_properties(teenshark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(teenshark PRIVATE teenshark_cli)
if(TEENSHARK_SERVER)
  target_sources(teenshark PRIVATE healthcheck.c serve.c)
  target_compile_definitions(teenshark PRIVATE TEENSHARK_SERVES)
  target_link_libraries(teenshark PRIVATE teenshark_http teenshark_routes)
endif()

install(TARGETS teenshark)
