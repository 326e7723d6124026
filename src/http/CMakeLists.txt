add_library(teenshark_http STATIC
  access_log.c cpus.c exchange.c headers.c listener.c loop.c metrics.c origins.c respond.c
  server.c workers.c)
target_compile_definitions(teenshark_http PRIVATE _GNU_SOURCE)
target_link_libraries(teenshark_http PUBLIC teenshark_api PRIVATE PkgConfig::mhd Threads::Threads)
