# No grid at all: a dictionary gives each living fish's row, column and direction.
DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, -1, -1, -1, 0, 1, 1, 1]
start = {}
for r in range(4):
    data = list(map(int, input().split()))
    for c in range(4):
        start[data[2 * c]] = (r, c, data[2 * c + 1] - 1)
# view: [{p[:2]: (f, p[2]) for f, p in school.items()}.get(divmod(i, 4), (0, 0)) for i in range(16)]


def at(school, r, c):
    return next((fish for fish in school if school[fish][:2] == (r, c)), 0)


def search(school, sr, sc):
    school = dict(school)
    # moment: entry
    prey = at(school, sr, sc)
    sd = school.pop(prey)[2]
    # moment: meal
    for fish in sorted(school):
        r, c, d = school[fish]
        for _ in range(8):
            nr, nc = r + DR[d], c + DC[d]
            if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != (sr, sc):
                other = at(school, nr, nc)
                if other:
                    school[other] = (r, c, school[other][2])
                school[fish] = (nr, nc, d)
                # moment: fish
                break
            d = (d + 1) % 8
        # moment: fish
    # moment: swum
    rest = 0
    for k in range(1, 4):
        nr, nc = sr + DR[sd] * k, sc + DC[sd] * k
        if at(school, nr, nc):
            rest = max(rest, search(school, nr, nc))
    # moment: exit
    return prey + rest


print(search(start, 0, 0))
