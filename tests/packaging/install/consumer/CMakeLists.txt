# Someone else's project. It fetches teenshark from REPOSITORY, or else finds an installed one.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(teenshark GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(teenshark)
else()
  find_package(teenshark 1.0 REQUIRED)
endif()

add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE teenshark::teenshark)
