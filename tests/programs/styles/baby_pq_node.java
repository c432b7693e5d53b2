import java.io.*;
import java.util.*;

public class Main {
    static class Node implements Comparable<Node> {
        int r, c, dist;

        Node(int r, int c, int dist) {
            this.r = r;
            this.c = c;
            this.dist = dist;
        }

        @Override
        public int compareTo(Node o) {
            if (this.dist != o.dist) return this.dist - o.dist;
            if (this.r != o.r) return this.r - o.r;
            return this.c - o.c;
        }
    }

    static int N, sharkR, sharkC;
    static int sharkSize = 2, eatCnt, answer;
    static int[][] map;
    static int[] dr = {-1, 0, 0, 1};
    static int[] dc = {0, -1, 1, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine().trim());
        map = new int[N][N];
        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
                if (map[i][j] == 9) {
                    sharkR = i;
                    sharkC = j;
                    map[i][j] = 0;
                }
            }
        }
        //@ System.out.println("shark " + sharkR + " " + sharkC);

        while (true) {
            Node fish = bfs();
            if (fish == null) break; // 엄마 상어 호출
            sharkR = fish.r;
            sharkC = fish.c;
            map[sharkR][sharkC] = 0;
            answer += fish.dist;
            if (++eatCnt == sharkSize) {
                sharkSize++;
                eatCnt = 0;
            }
            //@ System.out.println("shark " + sharkR + " " + sharkC);
            //@ System.out.println("time " + answer);
            //@ System.out.println("size " + sharkSize);
        }
        System.out.println(answer);
    }

    static Node bfs() {
        PriorityQueue<Node> pq = new PriorityQueue<>();
        boolean[][] visited = new boolean[N][N];
        pq.offer(new Node(sharkR, sharkC, 0));
        visited[sharkR][sharkC] = true;
        while (!pq.isEmpty()) {
            Node cur = pq.poll();
            if (map[cur.r][cur.c] != 0 && map[cur.r][cur.c] < sharkSize) return cur;
            for (int d = 0; d < 4; d++) {
                int nr = cur.r + dr[d];
                int nc = cur.c + dc[d];
                if (!isIn(nr, nc) || visited[nr][nc]) continue;
                if (map[nr][nc] > sharkSize) continue;
                visited[nr][nc] = true;
                pq.offer(new Node(nr, nc, cur.dist + 1));
            }
        }
        return null;
    }

    static boolean isIn(int r, int c) {
        return r >= 0 && r < N && c >= 0 && c < N;
    }
}
