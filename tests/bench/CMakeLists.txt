add_library(textbook STATIC textbook.c)
target_compile_options(textbook PUBLIC -O3)

add_executable(textbook_solve textbook_solve.c)
target_link_libraries(textbook_solve PRIVATE textbook)

add_executable(bench_search search.c)
target_link_libraries(bench_search PRIVATE textbook reference)

add_executable(bare_server bare_server.c)
target_link_libraries(bare_server PRIVATE PkgConfig::mhd PkgConfig::cjson)
