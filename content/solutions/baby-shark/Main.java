import java.util.*;

public class Main {
  // #region STEPS
  // Changes of row and column: up, left, right, down.
  static final int[][] STEPS = {
    {-1, 0}, {0, -1}, {0, 1}, {1, 0},
  };
  // #endregion

  static int n;
  static int[][] board;
  static int sharkR, sharkC;
  static int size = 2, eaten = 0, seconds = 0;

  // #region board
  // @write-board
  static void findShark() {
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < n; c++) {
        // @find
        if (board[r][c] == 9) {
          // The 9 is a position, not a fish.
          // @erase
          board[r][c] = 0;
          sharkR = r;
          sharkC = c;
        }
      }
    }
  }
  // #endregion

  // #region passing
  static boolean inside(int r, int c) {
    return 0 <= r && r < n && 0 <= c && c < n;
  }

  // @write-passing
  static boolean canPass(int fish) {
    // @can-pass
    return fish <= size;
  }
  // #endregion

  // #region eating
  // @write-eating
  static boolean canEat(int fish) {
    // @can-eat
    return fish != 0 && fish < size;
  }
  // #endregion

  // #region distance
  // The distance to the food that was found.
  static int nearest;

  // @write-distance
  static List<int[]> findFood() {
    int[][] dist = new int[n][n];
    // -1 means that the search has not been there.
    for (int[] row : dist) Arrays.fill(row, -1);
    Queue<int[]> queue = new ArrayDeque<>();
    // @begin
    dist[sharkR][sharkC] = 0;
    // @begin
    queue.add(new int[] {sharkR, sharkC});
    List<int[]> food = new ArrayList<>();
    nearest = -1;
    // @loop
    while (!queue.isEmpty()) {
      // @pop
      int[] cell = queue.poll();
      int r = cell[0], c = cell[1];
      // Stop once every cell this near has been found.
      // @enough
      if (dist[r][c] == nearest) break;
      // @way
      for (int[] step : STEPS) {
        int nr = r + step[0], nc = c + step[1];
        // #region checks
        // @edge
        if (!inside(nr, nc)) continue;
        // @seen
        if (dist[nr][nc] != -1) continue;
        // @wall
        if (!canPass(board[nr][nc])) continue;
        // #endregion
        // @mark
        dist[nr][nc] = dist[r][c] + 1;
        // @push
        queue.add(new int[] {nr, nc});
        if (canEat(board[nr][nc])) {
          // @food
          food.add(new int[] {nr, nc});
          nearest = dist[nr][nc];
        }
      }
    }
    return food;
  }
  // #endregion

  // #region ties
  // @write-ties
  static int[] breakTie(List<int[]> food) {
    // Compare by row first, then by column.
    // @tie
    return Collections.min(food, (a, b) ->
        // @tie
        a[0] != b[0] ? a[0] - b[0] : a[1] - b[1]);
  }
  // #endregion

  // #region meal
  // @write-meal
  static void eat(int r, int c, int distance) {
    // Eating itself takes no time.
    // @clock
    seconds += distance;
    // @eat
    board[r][c] = 0;
    sharkR = r;
    sharkC = c;
  }
  // #endregion

  // #region growth
  // @write-growth
  static void grow() {
    eaten++;
    if (eaten == size) {
      // @grow
      size++;
      // @restart
      eaten = 0;
    }
  }
  // #endregion

  // #region stopping
  // @write-stopping
  static int hunt() {
    while (true) {
      List<int[]> food = findFood();
      // Ask the search: some fish are out of reach.
      // @none
      if (food.isEmpty()) {
        // @stop
        return seconds;
      }
      int[] target = breakTie(food);
      // @target
      eat(target[0], target[1], nearest);
      grow();
    }
  }
  // #endregion

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    board = new int[n][n];
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < n; c++) board[r][c] = in.nextInt();
    }
    findShark();
    System.out.println(hunt());
  }
}
