#!/usr/bin/env python3
"""Exits with 42 if stdin is exactly one board in the judge's format, and with 43 if not."""
import re
import sys

CELL = rb"(?:[1-9]|1[0-6]) [1-8]"
ROW = b" ".join([CELL] * 4) + b"\n"

text = sys.stdin.buffer.read()
if not re.fullmatch(ROW * 4, text):
    print("expected four lines of four pairs: a fish and its direction", file=sys.stderr)
    sys.exit(43)
if len(set(text.split()[::2])) != 16:
    print("two fish have the same number", file=sys.stderr)
    sys.exit(43)
sys.exit(42)
