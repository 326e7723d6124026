file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(teenshark_judge STATIC ${sources})
target_link_libraries(teenshark_judge PUBLIC teenshark_core)
