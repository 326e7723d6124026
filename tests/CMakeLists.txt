find_package(PkgConfig REQUIRED)
pkg_check_modules(check REQUIRED IMPORTED_TARGET check)
find_program(NODE node REQUIRED)
include_directories(.)

add_library(reference STATIC reference/reference.c reference/boards.c)
target_link_libraries(reference PUBLIC teenshark_core)

# Each unit/test_*.c is a Check program.
add_library(unit STATIC unit/unit.c)
target_compile_definitions(unit PRIVATE CASES_DIR="${CMAKE_CURRENT_SOURCE_DIR}/cases")
target_link_libraries(unit PUBLIC reference teenshark_http teenshark_routes PkgConfig::check)
file(GLOB sources CONFIGURE_DEPENDS unit/test_*.c)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM program)
  string(REPLACE "test_" "unit/" name ${program})
  add_executable(${program} ${source})
  target_link_libraries(${program} PRIVATE unit)
  add_test(NAME ${name} COMMAND ${program})
endforeach()

# A folder that needs programs of its own builds them.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

# Each FOLDER/NAME.test.mjs uses the built programs from outside, and is the test FOLDER/NAME.
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.test.mjs)
foreach(script IN LISTS scripts)
  string(REPLACE ".test.mjs" "" name ${script})
  add_test(NAME ${name} COMMAND ${NODE} --test ${CMAKE_CURRENT_SOURCE_DIR}/${script})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
    "TEENSHARK_BUILD=${PROJECT_BINARY_DIR};SANITIZERS=${TEENSHARK_SANITIZE}")
endforeach()
