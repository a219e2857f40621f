"""Times bitbully, with no book, on the `MOVES SCORE` lines of standard input.

Prints the mean processor milliseconds a position, with its table kept between positions.
The argument is the method of its documented API to use: mtdf or null_window.
"""

import sys
import time

import bitbully


def main(method: str) -> None:
    solve = getattr(bitbully.BitBully(opening_book=None), method)
    seconds = []
    for line in sys.stdin:
        moves, score = line.split()
        board = bitbully.Board([int(column) - 1 for column in moves])
        start = time.process_time()
        found = solve(board)
        seconds.append(time.process_time() - start)
        if found != int(score):
            sys.exit(f"bitbully scores {moves} as {found}, not {score}")
    print(1000 * sum(seconds) / len(seconds))


if __name__ == "__main__":
    main(sys.argv[1])
