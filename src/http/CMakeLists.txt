file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(teenshark_http STATIC ${sources})
target_link_libraries(teenshark_http PUBLIC teenshark_api PRIVATE PkgConfig::mhd Threads::Threads)
target_compile_definitions(teenshark_http PRIVATE _GNU_SOURCE)
# musl takes its threads' stack size from this. Its default is too small for nested JSON.
target_link_options(teenshark_http INTERFACE LINKER:-z,stack-size=1048576)
