cmake_minimum_required(VERSION 3.21)

file(STRINGS include/teenshark/teenshark.h version REGEX "define TEENSHARK_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/teenshark/teenshark.h)
project(teenshark VERSION ${version} LANGUAGES C
  DESCRIPTION "Rules and solver for the Teenage Shark puzzle (BOJ 19236)")

option(TEENSHARK_CLI "Build the teenshark command, not only the library" ${PROJECT_IS_TOP_LEVEL})
option(TEENSHARK_SERVER "Give the command its server (needs Linux, libmicrohttpd and cJSON)" ON)
option(TEENSHARK_TESTS "Build the tests (needs Check and Node)" OFF)
option(TEENSHARK_WERROR "Treat warnings as errors" OFF)
set(TEENSHARK_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
include(GNUInstallDirs)
set(TEENSHARK_INSTALL_EXTRASDIR ${CMAKE_INSTALL_DATADIR}/teenshark/extras)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wstrict-prototypes -Wvla
    $<$<BOOL:${TEENSHARK_WERROR}>:-Werror>)
endif()
if(TEENSHARK_SANITIZE)
  add_compile_options(-fsanitize=${TEENSHARK_SANITIZE} -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=${TEENSHARK_SANITIZE})
endif()
include_directories(src ${PROJECT_BINARY_DIR}/generated)

# Makes a library of the folder's C files. The other arguments are what it links.
function(add_layer name)
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# Each folder is a layer, and includes only those before it. `scripts/layers` checks that.
add_subdirectory(src/core)
if(TEENSHARK_CLI)
  # On macOS the first would hide mkdtemp and O_NOFOLLOW without the second.
  add_compile_definitions(_XOPEN_SOURCE=700 _DARWIN_C_SOURCE)
  find_package(Iconv REQUIRED)
  find_package(Threads REQUIRED)
  find_package(PkgConfig)
  if(TEENSHARK_SERVER)
    pkg_check_modules(cjson REQUIRED IMPORTED_TARGET libcjson>=1.7.13)
    pkg_check_modules(mhd REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.75)
  elseif(PKG_CONFIG_FOUND)
    pkg_check_modules(cjson IMPORTED_TARGET libcjson>=1.7.13) # without it, files are read as text
  endif()

  add_subdirectory(src/base)
  add_subdirectory(src/formats/text)
  add_subdirectory(src/formats/json)
  if(cjson_FOUND)
    add_subdirectory(src/service/api)
  endif()
  if(TEENSHARK_SERVER)
    add_subdirectory(src/service/http)
  endif()
  add_subdirectory(src/judge)
  add_subdirectory(src/cli)
  add_subdirectory(deploy/package)
endif()

if(TEENSHARK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
