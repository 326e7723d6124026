add_library(mutants STATIC mutant.c swim.c hunt.c shortcut.c tree.c pool.c)
target_link_libraries(mutants PUBLIC reference teenshark_verdict)

add_executable(measure_suite measure.c)
target_link_libraries(measure_suite PRIVATE mutants)

foreach(name IN ITEMS mutants symptoms)
  target_link_libraries(test_judge_verdict_mutants_${name} PRIVATE mutants)
endforeach()
