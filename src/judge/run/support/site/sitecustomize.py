"""Lets a program import the modules beside its file. They come last, so that another solution that
is called copy.py doesn't hide the library's module."""
import os
import sys

sys.path.append(os.environ["TEENSHARK_BESIDE"])
