file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(teenshark_run STATIC ${sources})
target_link_libraries(teenshark_run PUBLIC teenshark_text)
