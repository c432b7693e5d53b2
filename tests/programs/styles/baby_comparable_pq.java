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

	static int N, sharkR, sharkC, sharkSize = 2, eatCnt, time;
	static int[][] map;
	static int[] dr = { -1, 0, 1, 0 };
	static int[] dc = { 0, 1, 0, -1 };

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

		Node target;
		while ((target = bfs()) != null) {
			sharkR = target.r;
			sharkC = target.c;
			map[sharkR][sharkC] = 0;
			time += target.dist;
			if (++eatCnt == sharkSize) {
				sharkSize++;
				eatCnt = 0;
			}
			//@ System.out.println("shark " + sharkR + " " + sharkC);
			//@ System.out.println("time " + time);
			//@ System.out.println("size " + sharkSize);
		}
		System.out.println(time);
	} // end of main

	private static Node bfs() {
		Queue<Node> queue = new PriorityQueue<>();
		boolean[][] visited = new boolean[N][N];
		queue.offer(new Node(sharkR, sharkC, 0));
		visited[sharkR][sharkC] = true;

		while (!queue.isEmpty()) {
			Node cur = queue.poll();
			if (map[cur.r][cur.c] != 0 && map[cur.r][cur.c] < sharkSize) return cur;

			for (int d = 0; d < 4; d++) {
				int nr = cur.r + dr[d];
				int nc = cur.c + dc[d];
				if (!isIn(nr, nc) || visited[nr][nc]) continue;
				if (map[nr][nc] > sharkSize) continue; // 큰 물고기는 못 지나감
				visited[nr][nc] = true;
				queue.offer(new Node(nr, nc, cur.dist + 1));
			}
		}
		return null;
	}

	private static boolean isIn(int r, int c) {
		return r >= 0 && r < N && c >= 0 && c < N;
	}
}
