add_executable(teenshark draw.c input.c main.c options.c solve.c trace.c)
set_target_properties(teenshark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(teenshark PRIVATE teenshark_codec $<TARGET_NAME_IF_EXISTS:teenshark_codec_json>)
install(TARGETS teenshark)
