"""in_process.py SCRIPT [ARGUMENT...] runs a script once for each input, in one interpreter.

It reads a JSON list of inputs, and prints a JSON list of {"status", "output"}.
"""
import contextlib
import io
import json
import sys
from pathlib import Path


def run(code, text):
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()), newline="")
    status = 0
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            exec(code, {"__name__": "__main__"})
        except SystemExit as leaving:
            status = leaving.code or 0
        except Exception:
            status = 1
    return {"status": status, "output": output.getvalue()}


del sys.argv[0]
script = compile(Path(sys.argv[0]).read_bytes(), sys.argv[0], "exec")
print(json.dumps([run(script, text) for text in json.load(sys.stdin)]))
