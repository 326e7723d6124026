add_layer(teenshark_run teenshark_report)
embed_files(teenshark_run SUPPORT_FILES support * include/bits/* site/*.py)
