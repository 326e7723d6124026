add_library(teenshark_judge STATIC mistakes.c suite.c)
target_link_libraries(teenshark_judge PUBLIC teenshark_core)
