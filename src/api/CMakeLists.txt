file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(teenshark_api STATIC ${sources})
target_link_libraries(teenshark_api PUBLIC teenshark_json PRIVATE Threads::Threads)

embed_files(teenshark_api WEB_FILES
  ../web/*.html ../web/*.css ../web/*.js ../web/*.svg ../../openapi.yaml openapi.json)
embed_files(teenshark_api JUDGE_WEB_FILES ../web/*.py ../run/watcher.py)
