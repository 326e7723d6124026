"""Checks the syntax of solution.py, and prints the path of this interpreter. A version manager's
wrapper around it would take longer than the program, on every board."""
import re
import sys
import traceback

NAME = "solution.py"

with open(NAME, "r+", encoding="utf-8", errors="replace") as file:
    # teenshark has made the text UTF-8, whatever a comment at its top says.
    text = re.sub(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", file.read())
    file.seek(0)
    file.write(text)
    file.truncate()

try:
    compile(text, NAME, "exec")
except (SyntaxError, ValueError):
    traceback.print_exc(limit=0)
    sys.exit(1)
print(sys.executable, end="")
