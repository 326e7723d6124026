find_package(PkgConfig REQUIRED)
pkg_check_modules(check REQUIRED IMPORTED_TARGET check)
find_program(NODE node REQUIRED)
include_directories(.)

add_library(reference STATIC support/reference/reference.c support/reference/boards.c)
target_link_libraries(reference PUBLIC teenshark_core)

add_library(unit STATIC support/unit.c)
target_compile_definitions(unit PRIVATE CASES_DIR="${CMAKE_CURRENT_SOURCE_DIR}/cases")
target_link_libraries(unit PUBLIC reference teenshark_http teenshark_routes PkgConfig::check)

# Finds the files that match, in the folders that are named after those of src.
function(find_below files pattern)
  set(patterns base cli core formats judge messages service web packaging bench)
  list(TRANSFORM patterns APPEND /${pattern})
  file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
  set(${files} ${found} PARENT_SCOPE)
endfunction()

# FOLDER/NAME.test.c is a Check program, and the test FOLDER/NAME. Its target is test_FOLDER_NAME.
find_below(sources *.test.c)
foreach(source IN LISTS sources)
  string(REPLACE ".test.c" "" name ${source})
  string(MAKE_C_IDENTIFIER test/${name} program)
  add_executable(${program} ${source})
  target_link_libraries(${program} PRIVATE unit)
  add_test(NAME ${name} COMMAND ${program})
endforeach()

# A folder that needs programs of its own builds them.
find_below(lists CMakeLists.txt)
list(REMOVE_ITEM lists packaging/install/consumer/CMakeLists.txt) # a project of its own
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

# FOLDER/NAME.test.mjs uses the built programs from outside. So does FOLDER/NAME.slow.mjs, which
# takes long or needs a browser or a JDK, and which only `scripts/test --all` runs.
foreach(kind IN ITEMS test slow)
  find_below(scripts *.${kind}.mjs)
  foreach(script IN LISTS scripts)
    string(REPLACE ".${kind}.mjs" "" name ${script})
    add_test(NAME ${name} COMMAND ${NODE} --test ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    set_tests_properties(${name} PROPERTIES LABELS ${kind} TIMEOUT 900 ENVIRONMENT
      "TEENSHARK_BUILD=${PROJECT_BINARY_DIR};SANITIZERS=${TEENSHARK_SANITIZE}")
  endforeach()
endforeach()
