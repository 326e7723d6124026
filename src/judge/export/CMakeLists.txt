add_layer(teenshark_export teenshark_verdict teenshark_text)
embed_files(teenshark_export PACK_FILES pack *)
