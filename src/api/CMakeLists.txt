file(GLOB files CONFIGURE_DEPENDS ../web/*.html ../web/*.css ../web/*.js ../web/*.svg)
list(APPEND files ${PROJECT_SOURCE_DIR}/openapi.yaml)
set(header ${PROJECT_BINARY_DIR}/generated/api/files.h)
add_custom_command(OUTPUT ${header} DEPENDS embed.cmake ${files} VERBATIM
  COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DOUTPUT=${header}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)

add_library(teenshark_api STATIC ${header} accept.c judging.c operations.c routes.c solving.c)
target_link_libraries(teenshark_api PUBLIC teenshark_codec_json)
