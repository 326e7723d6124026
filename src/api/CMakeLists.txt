file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(teenshark_api STATIC ${sources})
target_link_libraries(teenshark_api PUBLIC teenshark_json PRIVATE Threads::Threads)

embed_files(teenshark_api WEB_FILES
  ../web/*.html ../web/*.css ../web/*.js ../web/*.svg ../web/*.py ../run/watcher.py
  ../../openapi.yaml openapi.json)
