"""Checks the syntax of a source, and prints how to run it."""
import sys
import tokenize
import traceback


def print_undecoded(lines: "list[bytes]", encoding: str) -> None:
    for number, line in enumerate(lines, 1):
        try:
            line.decode(encoding)
        except UnicodeDecodeError:
            print("encoding=%s\nundecoded=%d" % (encoding.upper(), number))
            return


def main(path: str) -> None:
    with open(path, "rb") as file:
        source = file.read()
    lines = source.splitlines(keepends=True)
    ascii_lines = (line.decode("ascii", "ignore").encode() for line in lines)
    encoding = "utf-8"
    try:
        encoding, top = tokenize.detect_encoding(lambda: next(ascii_lines, b""))
        compile(source, path, "exec")
        # With no coding line, Python refuses bytes in a comment that compile() lets by.
        if b"coding" not in b"".join(top):
            source.decode(encoding)
    except (SyntaxError, ValueError) as error:
        if "decode" in str(error) or "UTF-8" in str(error):
            print_undecoded(lines, encoding)
        traceback.print_exc(limit=0)
        sys.exit(1)
    print("runtime=" + sys.executable)


main(sys.argv[1])
