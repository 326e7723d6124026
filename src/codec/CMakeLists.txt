# Reading text and all writing need nothing but the C library.
add_library(teenshark_codec STATIC
  board.c buffer.c json_scan.c lexer.c problem.c text.c text_line.c text_note.c unicode.c
  write.c write_judge.c)
target_link_libraries(teenshark_codec PUBLIC teenshark_judge)

if(cjson_FOUND)
  add_library(teenshark_codec_json STATIC document.c json.c json_game.c request.c request_judge.c)
  target_compile_definitions(teenshark_codec_json INTERFACE TEENSHARK_READS_JSON)
  target_link_libraries(teenshark_codec_json
    PUBLIC teenshark_codec PRIVATE PkgConfig::cjson Threads::Threads)
endif()
