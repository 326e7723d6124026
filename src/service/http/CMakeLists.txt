add_layer(teenshark_http teenshark_api PRIVATE PkgConfig::mhd Threads::Threads)
target_compile_definitions(teenshark_http PRIVATE _GNU_SOURCE)
# musl takes its threads' stack size from this. Its default is too small for nested JSON.
target_link_options(teenshark_http INTERFACE LINKER:-z,stack-size=1048576)
