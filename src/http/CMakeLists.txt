file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(teenshark_http STATIC ${sources})
target_link_libraries(teenshark_http PUBLIC teenshark_api PRIVATE PkgConfig::mhd Threads::Threads)
target_compile_definitions(teenshark_http PRIVATE _GNU_SOURCE)
