add_library(mutants STATIC mutant.c swim.c hunt.c shortcut.c tree.c pool.c)
target_link_libraries(mutants PUBLIC reference teenshark_judge)

add_executable(measure_suite measure.c)
target_link_libraries(measure_suite PRIVATE mutants)

add_executable(test_mutants test_mutants.c)
target_link_libraries(test_mutants PRIVATE mutants unit)
add_test(NAME suite/mutants COMMAND test_mutants)
