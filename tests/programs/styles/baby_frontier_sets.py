import sys
from dataclasses import dataclass
from typing import Dict, Iterator, Optional, Tuple

Cell = Tuple[int, int]


@dataclass
class BabyShark:
    position: Cell
    size: int = 2
    stomach: int = 0
    clock: int = 0

    def eat(self, cell: Cell, steps: int) -> None:
        self.position = cell
        self.clock += steps
        self.stomach += 1
        if self.stomach >= self.size:
            self.stomach -= self.size
            self.size += 1


def neighbours(cell: Cell) -> Iterator[Cell]:
    row, col = cell
    yield from ((row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col))


def find_prey(ocean: Dict[Cell, int], shark: BabyShark) -> Optional[Tuple[Cell, int]]:
    """가장 가까운 먹이와 거기까지의 거리. 없으면 None."""
    unvisited = {cell for cell, fish in ocean.items() if fish <= shark.size}
    frontier = {shark.position}
    steps = 0
    while frontier:
        prey = [cell for cell in frontier if ocean[cell] in range(1, shark.size)]
        if prey:
            return min(prey), steps
        unvisited -= frontier
        frontier = {near for cell in frontier for near in neighbours(cell)} & unvisited
        steps += 1
    return None


def main() -> None:
    n = int(sys.stdin.readline())
    ocean = {}
    for row in range(1, n + 1):
        for col, token in enumerate(sys.stdin.readline().split(), start=1):
            ocean[row, col] = int(token)
    shark = BabyShark(next(cell for cell in ocean if ocean[cell] == 9))
    ocean[shark.position] = 0
    #@ print("shark", shark.position[0] - 1, shark.position[1] - 1)

    while (found := find_prey(ocean, shark)) is not None:
        target, steps = found
        ocean[target] = 0
        shark.eat(target, steps)
        #@ print("shark", shark.position[0] - 1, shark.position[1] - 1)
        #@ print("time", shark.clock)
        #@ print("size", shark.size)
    print(shark.clock)


if __name__ == "__main__":
    main()
