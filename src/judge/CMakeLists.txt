add_library(teenshark_judge STATIC generator.c mistakes.c model.c report.c suite.c verdict.c)
target_link_libraries(teenshark_judge PUBLIC teenshark_core)
