add_executable(teenshark
  draw.c explain.c export.c generate.c input.c judge.c main.c options.c process.c runner.c solve.c
  trace.c)
set_target_properties(teenshark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(teenshark PRIVATE teenshark_codec $<TARGET_NAME_IF_EXISTS:teenshark_codec_json>)
if(TEENSHARK_SERVER)
  target_sources(teenshark PRIVATE healthcheck.c serve.c)
  target_compile_definitions(teenshark PRIVATE TEENSHARK_SERVES)
  target_link_libraries(teenshark PRIVATE teenshark_http)
endif()

include(kattis/embed.cmake)
embed_kattis_files(${PROJECT_BINARY_DIR}/generated/cli/kattis_files.h)

install(TARGETS teenshark)
