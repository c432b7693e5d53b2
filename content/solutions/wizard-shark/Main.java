import java.util.*;

public class Main {
  // #region FISH_STEPS
  // The fish's directions: left first, then clockwise.
  static final int[][] FISH_STEPS = {
    {0, -1}, {-1, -1}, {-1, 0}, {-1, 1},
    {0, 1}, {1, 1}, {1, 0}, {1, -1},
  };
  // #endregion
  // #region SHARK_STEPS
  // Digit 1 is up, 2 left, 3 down and 4 right.
  static final int[][] SHARK_STEPS = {
    {-1, 0}, {0, -1}, {1, 0}, {0, 1},
  };
  // #endregion

  static Scanner in = new Scanner(System.in);
  static int sharkR, sharkC, now;
  static int[][] smell = new int[4][4];

  static boolean inside(int r, int c) {
    return 0 <= r && r < 4 && 0 <= c && c < 4;
  }

  static int fishIn(int r, int c) {
    int total = 0;
    for (int count : fish[r][c]) total += count;
    return total;
  }

  // #region board
  // One counter for each row, column and direction.
  static int[][][] fish = new int[4][4][8];

  // @write-board
  static void placeFish(int count) {
    for (int i = 0; i < count; i++) {
      int r = in.nextInt(), c = in.nextInt(), d = in.nextInt();
      // Add: cells can be shared.
      // @place
      fish[r - 1][c - 1][d - 1] += 1;
    }
  }
  // #endregion

  // #region copy
  // @write-copy
  static int[][][] copyFish() {
    int[][][] copies = new int[4][4][];
    for (int r = 0; r < 4; r++) {
      for (int c = 0; c < 4; c++) {
        // Copy each cell's counters, not just the outer table.
        // @copy
        copies[r][c] = fish[r][c].clone();
      }
    }
    return copies;
  }
  // #endregion

  // #region swim
  // @write-swim
  static boolean canSwimTo(int r, int c) {
    if (!inside(r, c)) return false;
    if (r == sharkR && c == sharkC) return false;
    return !smells(r, c);
  }
  // #endregion

  // #region turn
  // @write-turn
  static int[] moveFish(int r, int c, int d) {
    for (int turns = 0; turns < 8; turns++) {
      // Directions run clockwise, so subtract to turn left.
      // @turn
      int nd = (d - turns + 8) % 8;
      int dr = FISH_STEPS[nd][0], dc = FISH_STEPS[nd][1];
      // @free
      if (canSwimTo(r + dr, c + dc)) {
        return new int[] {r + dr, c + dc, nd};
      }
    }
    // Blocked all round: same cell, same direction.
    // @stay
    return new int[] {r, c, d};
  }
  // #endregion

  // #region counting
  // @write-counting
  static int[][][] moveAllFish() {
    // A second table, so that nobody moves twice.
    int[][][] moved = new int[4][4][8];
    for (int r = 0; r < 4; r++) {
      for (int c = 0; c < 4; c++) {
        for (int d = 0; d < 8; d++) {
          if (fish[r][c][d] == 0) continue;
          int[] to = moveFish(r, c, d);
          int nr = to[0], nc = to[1], nd = to[2];
          // @move
          moved[nr][nc][nd] += fish[r][c][d];
        }
      }
    }
    return moved;
  }
  // #endregion

  // #region backtracking depth-first
  // The fish left in each cell, on the way being tried.
  static int[][] left = new int[4][4];
  static int bestRoute, bestCatch;

  // @write-ties
  static void visit(int r, int c, int route, int caught) {
    // Three digits: the route is complete.
    if (route > 100) {
      // #region comparing
      // Routes come in order, so ">" keeps the first of a tie.
      // @best @leaf
      if (caught > bestCatch) {
        // #endregion
        // @leaf-keep
        bestRoute = route;
        // @leaf-keep
        bestCatch = caught;
      }
      return;
    }
    // @routes @branch
    for (int digit = 1; digit <= 4; digit++) {
      int[] step = SHARK_STEPS[digit - 1];
      int nr = r + step[0], nc = c + step[1];
      // @routes @cut
      if (!inside(nr, nc)) continue;
      // @take
      int here = left[nr][nc];
      // Empty the cell on the way in.
      // @empty
      left[nr][nc] = 0;
      // @score @enter
      visit(nr, nc, route * 10 + digit, caught + here);
      // #region restoring
      // Put its fish back on the way out.
      // @restore
      left[nr][nc] = here;
      // #endregion
    }
  }

  // @write-routes
  static int chooseRoute() {
    for (int r = 0; r < 4; r++) {
      for (int c = 0; c < 4; c++) left[r][c] = fishIn(r, c);
    }
    // Start below 0, so that catching nothing can win.
    // @no-best
    bestCatch = -1;
    // @root
    visit(sharkR, sharkC, 0, 0);
    return bestRoute;
  }
  // #endregion

  // #region catch
  // @write-catch
  static void moveShark(int route) {
    for (char digit : String.valueOf(route).toCharArray()) {
      int[] step = SHARK_STEPS[digit - '1'];
      int r = sharkR + step[0], c = sharkC + step[1];
      // @prey
      if (fishIn(r, c) > 0) {
        // @remove
        Arrays.fill(fish[r][c], 0);
        leaveSmell(r, c);
      }
      sharkR = r;
      sharkC = c;
    }
  }
  // #endregion

  // #region smell
  // @write-smell
  static void leaveSmell(int r, int c) {
    // 3, not 2: this round's own fade is still to come.
    smell[r][c] = 3;
  }

  // @write-smell
  static boolean smells(int r, int c) {
    return smell[r][c] > 0;
  }

  // @write-smell
  static void fadeSmell() {
    for (int r = 0; r < 4; r++) {
      for (int c = 0; c < 4; c++) {
        // @smelly
        if (smell[r][c] > 0) {
          // @fade
          smell[r][c]--;
        }
      }
    }
  }
  // #endregion

  // #region duplicates
  // @write-duplicates
  static void addCopies(int[][][] copies) {
    // Neither the shark nor smell stops a copy.
    for (int r = 0; r < 4; r++) {
      for (int c = 0; c < 4; c++) {
        for (int d = 0; d < 8; d++) {
          // @appear
          fish[r][c][d] += copies[r][c][d];
        }
      }
    }
  }
  // #endregion

  // #region round
  // @write-round
  static void playRound() {
    // 1. Copy.
    int[][][] copies = copyFish();
    // 2. The fish move.
    // @swimming
    fish = moveAllFish();
    // 3. The shark moves.
    moveShark(chooseRoute());
    // #region fading
    // 4. Smell fades.
    fadeSmell();
    // #endregion
    // 5. The copies appear.
    addCopies(copies);
  }
  // #endregion

  public static void main(String[] args) {
    int fishCount = in.nextInt(), rounds = in.nextInt();
    placeFish(fishCount);
    sharkR = in.nextInt() - 1;
    sharkC = in.nextInt() - 1;
    for (now = 1; now <= rounds; now++) {
      playRound();
    }
    int total = 0;
    for (int r = 0; r < 4; r++) {
      for (int c = 0; c < 4; c++) total += fishIn(r, c);
    }
    System.out.println(total);
  }
}
