file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(teenshark_text STATIC ${sources})
target_link_libraries(teenshark_text PUBLIC teenshark_base)
