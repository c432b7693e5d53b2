import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

public class Main {
  static class Cell {
    final int row, column;

    Cell(int row, int column) {
      this.row = row;
      this.column = column;
    }
  }

  static class Fish {
    final Cell cell;
    final int direction;

    Fish(Cell cell, int direction) {
      this.cell = cell;
      this.direction = direction;
    }
  }

  // The fish's directions: left first, then clockwise.
  static final int[][] FISH_STEPS = {
    {0, -1}, {-1, -1}, {-1, 0}, {-1, 1},
    {0, 1}, {1, 1}, {1, 0}, {1, -1},
  };

  static final Scanner input = new Scanner(System.in);
  static Cell shark;
  static int[][] smell = new int[4][4];

  static boolean inside(Cell cell) {
    int row = cell.row, column = cell.column;
    return 0 <= row && row < 4 && 0 <= column && column < 4;
  }

  static boolean same(Cell a, Cell b) {
    return a.row == b.row && a.column == b.column;
  }

  static Cell ahead(Cell cell, int[] step) {
    return new Cell(cell.row + step[0], cell.column + step[1]);
  }

  static int fishIn(Cell cell) {
    int total = 0;
    for (int count : fish[cell.row][cell.column]) total += count;
    return total;
  }

  // #region board
  // One counter for each row, column and direction.
  static int[][][] fish = new int[4][4][8];

  static Cell readCell() {
    int row = input.nextInt() - 1;
    int column = input.nextInt() - 1;
    return new Cell(row, column);
  }

  static void placeFish(int count) {
    for (int i = 0; i < count; i++) {
      Cell cell = readCell();
      int direction = input.nextInt() - 1;
      // Add: cells can be shared.
      fish[cell.row][cell.column][direction] += 1;
    }
  }
  // #endregion

  // #region copy
  static int[][][] copyFish() {
    int[][][] copies = new int[4][4][];
    for (int row = 0; row < 4; row++) {
      for (int column = 0; column < 4; column++) {
        // Copy each cell's counters, not just the outer array.
        copies[row][column] = fish[row][column].clone();
      }
    }
    return copies;
  }
  // #endregion

  // #region swim
  static boolean canSwimTo(Cell cell) {
    if (!inside(cell)) return false;
    if (same(cell, shark)) return false;
    return smell[cell.row][cell.column] == 0;
  }
  // #endregion

  // #region turn
  static Fish moveFish(Cell cell, int direction) {
    for (int turns = 0; turns < 8; turns++) {
      // Directions run clockwise, so subtract to turn left.
      int facing = (direction - turns + 8) % 8;
      Cell to = ahead(cell, FISH_STEPS[facing]);
      if (canSwimTo(to)) return new Fish(to, facing);
    }
    return new Fish(cell, direction); // Blocked all round.
  }
  // #endregion

  // #region counting
  static int[][][] moveAllFish() {
    // A second table: nobody moves twice.
    int[][][] moved = new int[4][4][8];
    for (int row = 0; row < 4; row++) {
      for (int column = 0; column < 4; column++) {
        for (int direction = 0; direction < 8; direction++) {
          int count = fish[row][column][direction];
          if (count == 0) continue;
          Fish to = moveFish(new Cell(row, column), direction);
          moved[to.cell.row][to.cell.column][to.direction] += count;
        }
      }
    }
    return moved;
  }
  // #endregion

  // #region routes
  // Digit 1 is up, 2 left, 3 down and 4 right.
  static final int[][] SHARK_STEPS = {
    {-1, 0}, {0, -1}, {1, 0}, {0, 1},
  };

  // The routes that stay on the grid, from 111 to 444.
  static List<Cell[]> listRoutes() {
    List<Cell[]> routes = new ArrayList<>();
    for (int[] a : SHARK_STEPS) {
      for (int[] b : SHARK_STEPS) {
        for (int[] c : SHARK_STEPS) {
          Cell first = ahead(shark, a);
          Cell second = ahead(first, b);
          Cell third = ahead(second, c);
          if (inside(first) && inside(second) && inside(third)) {
            routes.add(new Cell[] {first, second, third});
          }
        }
      }
    }
    return routes;
  }
  // #endregion

  // #region catch
  static int countCatch(Cell[] route) {
    Cell first = route[0], second = route[1], third = route[2];
    int caught = fishIn(first) + fishIn(second);
    // Only the third cell can repeat the first.
    return same(third, first) ? caught : caught + fishIn(third);
  }

  // The cells where this route removes fish.
  static List<Cell> findPrey(Cell[] route) {
    List<Cell> prey = new ArrayList<>();
    for (Cell cell : route) {
      if (fishIn(cell) > 0) prey.add(cell);
    }
    return prey;
  }

  static void removeFish(List<Cell> prey) {
    for (Cell cell : prey) {
      Arrays.fill(fish[cell.row][cell.column], 0);
    }
  }
  // #endregion

  // #region ties
  static Cell[] pickRoute(List<Cell[]> routes) {
    Cell[] best = null;
    int bestCatch = -1; // Even a catch of 0 can win.
    for (Cell[] route : routes) {
      int caught = countCatch(route);
      // Routes come in order, so ">" keeps the smallest.
      if (caught > bestCatch) {
        best = route;
        bestCatch = caught;
      }
    }
    return best;
  }
  // #endregion

  // #region smell
  static void leaveSmell(List<Cell> prey) {
    // 3, not 2: this round's own fade is still to come.
    for (Cell cell : prey) smell[cell.row][cell.column] = 3;
  }

  static void fadeSmell() {
    for (int row = 0; row < 4; row++) {
      for (int column = 0; column < 4; column++) {
        if (smell[row][column] > 0) smell[row][column]--;
      }
    }
  }
  // #endregion

  // #region duplicates
  static void addCopies(int[][][] copies) {
    // Neither the shark nor smell stops a copy.
    for (int row = 0; row < 4; row++) {
      for (int column = 0; column < 4; column++) {
        for (int direction = 0; direction < 8; direction++) {
          int count = copies[row][column][direction];
          fish[row][column][direction] += count;
        }
      }
    }
  }
  // #endregion

  // #region round
  static void playRound() {
    // 1. Copy.
    int[][][] copies = copyFish();
    // 2. The fish move.
    fish = moveAllFish();
    // 3. The shark moves.
    Cell[] route = pickRoute(listRoutes());
    List<Cell> prey = findPrey(route);
    removeFish(prey);
    leaveSmell(prey);
    shark = route[2];
    // 4. Smell fades.
    fadeSmell();
    // 5. The copies appear.
    addCopies(copies);
  }
  // #endregion

  public static void main(String[] args) {
    int fishCount = input.nextInt();
    int rounds = input.nextInt();
    placeFish(fishCount);
    shark = readCell();
    for (int i = 0; i < rounds; i++) playRound();

    int total = 0;
    for (int row = 0; row < 4; row++) {
      for (int column = 0; column < 4; column++) {
        total += fishIn(new Cell(row, column));
      }
    }
    System.out.println(total);
  }
}
