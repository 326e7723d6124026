add_layer(teenshark_watch teenshark_run)
embed_files(teenshark_watch PROBE_FILES probes * ../record.h ../watcher.py)
