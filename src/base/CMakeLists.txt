file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(teenshark_base STATIC ${sources})
target_link_libraries(teenshark_base PUBLIC teenshark_judge PRIVATE Iconv::Iconv)

include(embed.cmake)
