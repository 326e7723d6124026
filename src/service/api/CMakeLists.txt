add_layer(teenshark_api teenshark_json PRIVATE Threads::Threads)
embed_files(teenshark_api WEB_FILES
  ../../web/*.html ../../web/*.css ../../web/*.js ../../web/*.svg ../../../openapi.yaml openapi.json)
