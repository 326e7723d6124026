# The teenshark command, with our calls to the allocator going through allocator.c.
add_executable(teenshark_faulty allocator.c $<TARGET_OBJECTS:teenshark>)
target_link_libraries(teenshark_faulty PRIVATE teenshark_cli teenshark_http teenshark_routes)
target_link_options(teenshark_faulty PRIVATE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)
