import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
  static final int WATER = 0;
  static final int SHARK_MARK = 9;
  // Up, left, right, down.
  static final int[][] STEPS = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

  static class Cell {
    final int row, column;

    Cell(int row, int column) {
      this.row = row;
      this.column = column;
    }
  }

  static class Search {
    final List<Cell> food = new ArrayList<>();
    int distance = 0;
  }

  static int n;
  static int[][] board;

  // #region board
  static class Shark {
    Cell cell;
    int size = 2;
    int eaten = 0;
    int seconds = 0;
  }

  static Shark placeShark() {
    Shark shark = new Shark();
    for (int row = 0; row < n; row++) {
      for (int column = 0; column < n; column++) {
        if (board[row][column] == SHARK_MARK) {
          // The 9 is a position, not a fish.
          board[row][column] = WATER;
          shark.cell = new Cell(row, column);
        }
      }
    }
    return shark;
  }
  // #endregion

  // #region passing
  static boolean inside(int row, int column) {
    return 0 <= row && row < n && 0 <= column && column < n;
  }

  static boolean canPass(int row, int column, int size) {
    // Test the edges before looking at the board.
    return inside(row, column) && board[row][column] <= size;
  }
  // #endregion

  // #region eating
  static boolean canEat(int fish, int size) {
    return fish != WATER && fish < size;
  }
  // #endregion

  // #region distance
  static Search findFood(Shark shark) {
    boolean[][] visited = new boolean[n][n];
    visited[shark.cell.row][shark.cell.column] = true;
    List<Cell> frontier = new ArrayList<>();
    frontier.add(shark.cell);
    Search search = new Search();
    while (!frontier.isEmpty()) {
      for (Cell cell : frontier) {
        if (canEat(board[cell.row][cell.column], shark.size)) {
          search.food.add(cell);
        }
      }
      if (!search.food.isEmpty()) break;
      frontier = spread(frontier, visited, shark.size);
      search.distance++;
    }
    return search;
  }

  // The unvisited cells one step beyond this frontier.
  static List<Cell> spread(
      List<Cell> frontier, boolean[][] visited, int size) {
    List<Cell> beyond = new ArrayList<>();
    for (Cell from : frontier) {
      for (int[] step : STEPS) {
        int row = from.row + step[0];
        int column = from.column + step[1];
        if (!canPass(row, column, size)) continue;
        if (visited[row][column]) continue;
        // Mark it now, or it could join twice.
        visited[row][column] = true;
        beyond.add(new Cell(row, column));
      }
    }
    return beyond;
  }
  // #endregion

  // #region ties
  static Cell breakTie(List<Cell> food) {
    Cell best = food.get(0);
    for (Cell cell : food) {
      boolean higher = cell.row < best.row;
      boolean sameRow = cell.row == best.row;
      boolean furtherLeft = cell.column < best.column;
      if (higher || (sameRow && furtherLeft)) best = cell;
    }
    return best;
  }
  // #endregion

  // #region meal
  static void eat(Shark shark, Cell target, int distance) {
    shark.seconds += distance; // Eating takes no time.
    board[target.row][target.column] = WATER;
    shark.cell = target;
  }
  // #endregion

  // #region growth
  static void grow(Shark shark) {
    shark.eaten++;
    if (shark.eaten == shark.size) {
      shark.size++;
      shark.eaten = 0;
    }
  }
  // #endregion

  // #region stopping
  static int hunt(Shark shark) {
    while (true) {
      Search search = findFood(shark);
      // Ask the search: some fish are out of reach.
      if (search.food.isEmpty()) return shark.seconds;
      eat(shark, breakTie(search.food), search.distance);
      grow(shark);
    }
  }
  // #endregion

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    n = input.nextInt();
    board = new int[n][n];
    for (int row = 0; row < n; row++) {
      for (int column = 0; column < n; column++) {
        board[row][column] = input.nextInt();
      }
    }
    System.out.println(hunt(placeShark()));
  }
}
