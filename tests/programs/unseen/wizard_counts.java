import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static final int[] fdx = {0, 0, -1, -1, -1, 0, 1, 1, 1};
    static final int[] fdy = {0, -1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] sdx = {0, -1, 0, 1, 0};
    static final int[] sdy = {0, 0, -1, 0, 1};
    static int[][][] map = new int[5][5][9];
    static int[][] smell = new int[5][5];
    static int sharkX, sharkY, maxFish, minRoute;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int m = sc.nextInt();
        int s = sc.nextInt();
        for (int i = 0; i < m; i++) {
            int x = sc.nextInt(), y = sc.nextInt(), d = sc.nextInt();
            map[x][y][d]++;
        }
        sharkX = sc.nextInt();
        sharkY = sc.nextInt();
        //@ System.out.println("shark " + (sharkX - 1) + " " + (sharkY - 1));
        //@ { StringBuilder o = new StringBuilder("fish"); for (int a = 1; a <= 4; a++) for (int b = 1; b <= 4; b++) for (int k = 1; k <= 8; k++) o.append(" ").append(map[a][b][k]); System.out.println(o); }

        for (int t = 1; t <= s; t++) {
            int[][][] origin = map;
            map = fishMove(t);
            //@ { StringBuilder o = new StringBuilder("swum"); for (int a = 1; a <= 4; a++) for (int b = 1; b <= 4; b++) for (int k = 1; k <= 8; k++) o.append(" ").append(map[a][b][k]); System.out.println(o); }
            sharkMove(t);
            //@ System.out.println("shark " + (sharkX - 1) + " " + (sharkY - 1));
            //@ { StringBuilder o = new StringBuilder("left"); for (int a = 1; a <= 4; a++) for (int b = 1; b <= 4; b++) for (int k = 1; k <= 8; k++) o.append(" ").append(map[a][b][k]); System.out.println(o); }
            //@ { String o = "smell "; for (int a = 1; a <= 4; a++) for (int b = 1; b <= 4; b++) o += smell[a][b] >= t + 1 ? "1" : "0"; System.out.println(o); }
            for (int i = 1; i <= 4; i++) {
                for (int j = 1; j <= 4; j++) {
                    for (int d = 1; d <= 8; d++) map[i][j][d] += origin[i][j][d];
                }
            }
            //@ { StringBuilder o = new StringBuilder("fish"); for (int a = 1; a <= 4; a++) for (int b = 1; b <= 4; b++) for (int k = 1; k <= 8; k++) o.append(" ").append(map[a][b][k]); System.out.println(o); }
        }

        int answer = 0;
        for (int i = 1; i <= 4; i++)
            for (int j = 1; j <= 4; j++)
                answer += Arrays.stream(map[i][j]).sum();
        System.out.println(answer);
    }

    static int[][][] fishMove(int t) {
        int[][][] next = new int[5][5][9];
        for (int x = 1; x <= 4; x++) {
            for (int y = 1; y <= 4; y++) {
                for (int d = 1; d <= 8; d++) {
                    if (map[x][y][d] == 0) continue;
                    int dir = d;
                    boolean moved = false;
                    for (int k = 0; k < 8; k++) {
                        int nx = x + fdx[dir];
                        int ny = y + fdy[dir];
                        if (inRange(nx, ny) && smell[nx][ny] < t && !(nx == sharkX && ny == sharkY)) {
                            next[nx][ny][dir] += map[x][y][d];
                            moved = true;
                            break;
                        }
                        dir = dir == 1 ? 8 : dir - 1;
                    }
                    if (!moved) next[x][y][d] += map[x][y][d];
                }
            }
        }
        return next;
    }

    static void sharkMove(int t) {
        maxFish = 0;
        minRoute = 999;
        dfs(sharkX, sharkY, 0, 0, 0);
        for (char ch : String.valueOf(minRoute).toCharArray()) {
            sharkX += sdx[ch - '0'];
            sharkY += sdy[ch - '0'];
            if (Arrays.stream(map[sharkX][sharkY]).sum() > 0) {
                Arrays.fill(map[sharkX][sharkY], 0);
                smell[sharkX][sharkY] = t + 2; // 이 턴까지 냄새 유지
            }
        }
    }

    static void dfs(int x, int y, int depth, int eaten, int route) {
        if (depth == 3) {
            if (eaten > maxFish || (eaten == maxFish && route < minRoute)) {
                maxFish = eaten;
                minRoute = route;
            }
            return;
        }
        for (int i = 1; i <= 4; i++) {
            int nx = x + sdx[i];
            int ny = y + sdy[i];
            if (!inRange(nx, ny)) continue;
            int[] backup = map[nx][ny];
            map[nx][ny] = new int[9];
            dfs(nx, ny, depth + 1, eaten + Arrays.stream(backup).sum(), route * 10 + i);
            map[nx][ny] = backup;
        }
    }

    static boolean inRange(int x, int y) {
        return x >= 1 && x <= 4 && y >= 1 && y <= 4;
    }
}
