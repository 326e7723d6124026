# These need nothing but the C library, so a build without cJSON has them too.
add_library(teenshark_json STATIC sniff.c write.c)
target_link_libraries(teenshark_json PUBLIC teenshark_text)

if(cjson_FOUND)
  target_sources(teenshark_json PRIVATE document.c game.c json.c scan.c tree.c)
  target_compile_definitions(teenshark_json INTERFACE TEENSHARK_READS_JSON)
  target_link_libraries(teenshark_json PRIVATE PkgConfig::cjson Threads::Threads)
endif()
