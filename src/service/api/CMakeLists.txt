add_layer(teenshark_api teenshark_json PRIVATE Threads::Threads)
embed_files(teenshark_api WEB_FILES ../../web
  *.js *.svg docs/* element/* playground/* ../../openapi.yaml ../service/api/openapi.json)
