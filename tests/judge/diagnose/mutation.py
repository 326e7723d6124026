"""Seeded slips in a solver's source: a number, an operator or a name is changed, or a statement is
left out. A compiled solver holds all its mutants, and a board's last three directions choose one.
"""
import re

# Each is a pattern, and what may stand in its place.
SLIPS = [
    (r"(?<![\w.])\d+", lambda n: [str(int(n) + 1), str(abs(int(n) - 1))]),
    (r" [<>]=? ", lambda op: [op.replace("=", "") if "=" in op else f" {op[1]}= "]),
    (r" [=!]= ", lambda op: [" != " if op == " == " else " == "]),
    (r" [+-] ", lambda op: [" - " if op == " + " else " + "]),
    (r" (&&|\|\||and|or) ", lambda op: [
        {" && ": " || ", " || ": " && ", " and ": " or ", " or ": " and "}[op]]),
    (r"(?<![\w.])[ns]?[rc]\b", lambda name: [name[:-1] + "rc"[name[-1] == "r"]]),
    (r"(?<![\w.])n[rc]\b", lambda name: [name[1]]),
    (r"(?<=D[RC]\[)s?d(?=\])", lambda d: [f"{d} - {d} / 7", f"{d} % 6"]),
]
# The parts of a line of C++ or Java that may be changed: each is an expression.
EXPRESSIONS = [
    r"^\s*(?:if|while) \((.*)\) \{$",
    r"^\s*for \(int \w+ = (.*?);",
    r"^\s*for \(.*?; (.*?);",
    r"^\s*(?!for)[^=(]* = ((?!new |\{).*);$",
]
STATEMENT = r"^\s*((?:\w+(?:[\[.]\w.*)? = |[\w:.]+\(|break|continue).*;)$"
PYTHON_STATEMENT = r"^\s+((?:[^=#]*\] = |break|continue).*)$"


def slips_in(text):
    for pattern, others in SLIPS:
        for found in re.finditer(pattern, text):
            for other in others(found[0]):
                yield text[:found.start()] + other + text[found.end():]


def python_mutants(source):
    """All of them, as (what was changed, the source)."""
    lines = source.split("\n")
    for number, line in enumerate(lines):
        if re.match(r"\s*(#|def |import |from )", line):
            continue
        changed = [slip.replace(" / 7", " // 7") for slip in slips_in(line)]
        if statement := re.match(PYTHON_STATEMENT, line):
            changed.append(line.replace(statement[1], "pass"))
        for slip in changed:
            yield (f"line {number + 1}: {slip.strip()}",
                   "\n".join([*lines[:number], slip, *lines[number + 1:]]))


def compiled_mutations(source):
    """All of them, as (a line's index, the span in it, the new text or None to leave it out)."""
    lines = source.split("\n")
    first, last = (at for at, line in enumerate(lines) if "// mutations:" in line)
    for number in range(first, last):
        for pattern in EXPRESSIONS:
            if found := re.match(pattern, lines[number]):
                for slip in slips_in(found[1]):
                    if names_in(slip) <= names_in(" ".join(scope_of(lines, number))):
                        yield number, found.span(1), slip
        if found := re.match(STATEMENT, lines[number]):
            yield number, found.span(1), None


def names_in(text):
    return set(re.findall(r"(?<![\w.])[ns]?[rc]\b", text))


def scope_of(lines, number):
    """The lines before that one whose blocks are still open there, back to its function's head."""
    indent = len(lines[number])
    for line in reversed(lines[:number + 1]):
        own = len(line) - len(line.lstrip())
        if line.strip() and own <= indent:
            indent = own
            yield line
        if re.match(r"\s*(static )?(void|int) \w+\(", line):
            return


def with_mutants(source, mutations):
    """A source in which mutation i is on if `mutant(i + 1)`. Each line stays where it was."""
    lines = source.split("\n")
    for number in {mutation[0] for mutation in mutations}:
        line = lines[number]
        own = [(i + 1, *mutation[1:]) for i, mutation in enumerate(mutations)
               if mutation[0] == number]
        for start, end in sorted({span for _, span, slip in own if slip}, reverse=True):
            choices = "".join(f"mutant({i}) ? ({slip}) : " for i, span, slip in own
                              if slip and span == (start, end))
            line = f"{line[:start]}{choices}({line[start:end]}){line[end:]}"
        for i in (i for i, _, slip in own if slip is None):
            line = f"if (!mutant({i})) {{ {line} }}"
        lines[number] = line
    return "\n".join(lines)
