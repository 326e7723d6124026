add_layer(teenshark_routes teenshark_report teenshark_api)
embed_files(teenshark_routes JUDGE_WEB_FILES ../../web judge/* ../judge/watch/watcher.py)
