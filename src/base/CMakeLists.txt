add_layer(teenshark_base teenshark_core PRIVATE Iconv::Iconv)

include(embed.cmake)
