import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), r = 0, c = 0;
        int[][] g = new int[n][n];
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) {
            g[i][j] = in.nextInt();
            if (g[i][j] == 9) { r = i; c = j; g[i][j] = 0; }
        }
        int[] dr = {-1, 0, 1, 0}, dc = {0, -1, 0, 1};
        int size = 2, eaten = 0, time = 0;
        while (true) {
            int[][] d = new int[n][n];
            for (int[] row : d) Arrays.fill(row, -1);
            Deque<int[]> q = new ArrayDeque<>();
            q.add(new int[]{r, c});
            d[r][c] = 0;
            while (!q.isEmpty()) {
                int[] p = q.poll();
                for (int k = 0; k < 4; k++) {
                    int a = p[0] + dr[k], b = p[1] + dc[k];
                    if (a < 0 || b < 0 || a >= n || b >= n || d[a][b] >= 0 || g[a][b] > size) continue;
                    d[a][b] = d[p[0]][p[1]] + 1;
                    q.add(new int[]{a, b});
                }
            }
            int br = -1, bc = -1;
            for (int i = n - 1; i >= 0; i--) for (int j = 0; j < n; j++) {
                if (d[i][j] < 0 || g[i][j] == 0 || g[i][j] >= size) continue;
                if (br < 0 || d[i][j] < d[br][bc] || (d[i][j] == d[br][bc] && g[i][j] > g[br][bc])) { br = i; bc = j; }
            }
            if (br < 0) break;
            r = br; c = bc; time += d[r][c]; g[r][c] = 0;
            if (++eaten == size) { size++; eaten = 0; }
        }
        System.out.println(time);
    }
}
