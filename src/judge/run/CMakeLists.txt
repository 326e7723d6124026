add_layer(teenshark_run teenshark_report)
embed_files(teenshark_run SUPPORT_FILES ../watch/watcher.py support/*)
