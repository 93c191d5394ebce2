total = 0


def solution(m, n, board):
    global total
    stacks = [[row[c] for row in reversed(board)] for c in range(n)]
    while True:
        gone = {
            (c + dc, h + dh)
            for c in range(n - 1)
            for h in range(min(len(stacks[c]), len(stacks[c + 1])) - 1)
            if len({*stacks[c][h : h + 2], *stacks[c + 1][h : h + 2]}) == 1
            for dc in (0, 1)
            for dh in (0, 1)
        }
        print("clearing", len(gone))
        if not gone:
            return total
        total += len(gone)
        stacks = [[tile for h, tile in enumerate(stack) if (c, h) not in gone] for c, stack in enumerate(stacks)]


print(solution(2, 2, ["AA", "AA"]))
size = input()
