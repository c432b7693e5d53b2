import java.util.*;

public class Main {
    static final int[] DR = {0, -1, -1, -1, 0, 1, 1, 1};
    static final int[] DC = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final Map<Character, int[]> STEP = new HashMap<>();

    static long[][][] grid = new long[5][5][8];
    static int[][] smellUntil = new int[5][5];
    static int sharkRow, sharkCol;

    static class Route {
        final String code;
        final long score;

        Route(String code, long score) {
            this.code = code;
            this.score = score;
        }
    }

    public static void main(String[] args) {
        STEP.put('1', new int[]{-1, 0});
        STEP.put('2', new int[]{0, -1});
        STEP.put('3', new int[]{1, 0});
        STEP.put('4', new int[]{0, 1});
        Scanner sc = new Scanner(System.in);
        int m = sc.nextInt(), s = sc.nextInt();
        while (m-- > 0) grid[sc.nextInt()][sc.nextInt()][sc.nextInt() - 1]++;
        sharkRow = sc.nextInt();
        sharkCol = sc.nextInt();
        //@ System.out.println("shark " + (sharkRow - 1) + " " + (sharkCol - 1));
        //@ { StringBuilder o = new StringBuilder("fish"); for (int w = 0; w < 128; w++) o.append(" ").append(grid[w / 32 + 1][w / 8 % 4 + 1][w % 8]); System.out.println(o); }

        for (int round = 1; round <= s; round++) {
            long[][][] before = grid;
            grid = swimAll(round);
            //@ { StringBuilder o = new StringBuilder("swum"); for (int w = 0; w < 128; w++) o.append(" ").append(grid[w / 32 + 1][w / 8 % 4 + 1][w % 8]); System.out.println(o); }
            hunt(round);
            //@ System.out.println("shark " + (sharkRow - 1) + " " + (sharkCol - 1));
            //@ { StringBuilder o = new StringBuilder("left"); for (int w = 0; w < 128; w++) o.append(" ").append(grid[w / 32 + 1][w / 8 % 4 + 1][w % 8]); System.out.println(o); }
            //@ { String o = "smell "; for (int w = 0; w < 16; w++) o += smellUntil[w / 4 + 1][w % 4 + 1] >= round + 1 ? "1" : "0"; System.out.println(o); }
            for (int r = 1; r <= 4; r++)
                for (int c = 1; c <= 4; c++)
                    for (int d = 0; d < 8; d++) grid[r][c][d] += before[r][c][d];
            //@ { StringBuilder o = new StringBuilder("fish"); for (int w = 0; w < 128; w++) o.append(" ").append(grid[w / 32 + 1][w / 8 % 4 + 1][w % 8]); System.out.println(o); }
        }
        System.out.println(Arrays.stream(grid).flatMap(Arrays::stream).flatMapToLong(Arrays::stream).sum());
    }

    static long[][][] swimAll(int round) {
        long[][][] next = new long[5][5][8];
        for (int r = 1; r <= 4; r++) {
            for (int c = 1; c <= 4; c++) {
                for (int d = 0; d < 8; d++) {
                    int nd = d, tries = 0;
                    while (tries < 8 && blocked(r + DR[nd], c + DC[nd], round)) {
                        nd = nd == 0 ? 7 : nd - 1;
                        tries++;
                    }
                    if (tries == 8) next[r][c][d] += grid[r][c][d];
                    else next[r + DR[nd]][c + DC[nd]][nd] += grid[r][c][d];
                }
            }
        }
        return next;
    }

    static void hunt(int round) {
        PriorityQueue<Route> pq = new PriorityQueue<>((a, b) ->
                a.score == b.score ? a.code.compareTo(b.code) : Long.compare(b.score, a.score));
        search(sharkRow, sharkCol, "", 0, pq);
        for (char ch : pq.peek().code.toCharArray()) {
            sharkRow += STEP.get(ch)[0];
            sharkCol += STEP.get(ch)[1];
            if (Arrays.stream(grid[sharkRow][sharkCol]).sum() == 0) continue;
            Arrays.fill(grid[sharkRow][sharkCol], 0);
            smellUntil[sharkRow][sharkCol] = round + 2;
        }
    }

    static void search(int r, int c, String code, long score, PriorityQueue<Route> pq) {
        if (code.length() == 3) {
            pq.add(new Route(code, score));
            return;
        }
        for (char key : STEP.keySet()) {
            int nr = r + STEP.get(key)[0], nc = c + STEP.get(key)[1];
            if (outside(nr, nc)) continue;
            long[] backup = grid[nr][nc];
            grid[nr][nc] = new long[8];
            search(nr, nc, code + key, score + Arrays.stream(backup).sum(), pq);
            grid[nr][nc] = backup;
        }
    }

    static boolean blocked(int r, int c, int round) {
        return outside(r, c) || (r == sharkRow && c == sharkCol) || smellUntil[r][c] >= round;
    }

    static boolean outside(int r, int c) {
        return r < 1 || r > 4 || c < 1 || c > 4;
    }
}
