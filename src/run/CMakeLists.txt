file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(teenshark_run STATIC ${sources})
target_link_libraries(teenshark_run PUBLIC teenshark_text)
embed_files(teenshark_run SUPPORT_FILES watcher.py support/*)
