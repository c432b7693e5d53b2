import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

public class Main {
	static class Node implements Comparable<Node> {
		int r, c, dist;

		public Node(int r, int c, int dist) {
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

	static int[] dr = { -1, 0, 0, 1 };
	static int[] dc = { 0, -1, 1, 0 };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int N = Integer.parseInt(br.readLine().trim());
		int[][] map = new int[N][N];
		Node cur = null;

		for (int i = 0; i < N; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			for (int j = 0; j < N; j++) {
				map[i][j] = Integer.parseInt(st.nextToken());
				if (map[i][j] == 9) {
					cur = new Node(i, j, 0);
					map[i][j] = 0;
				}
			}
		}
		//@ System.out.println("shark " + cur.r + " " + cur.c);

		int size = 2, eat = 0, move = 0;
		while (true) {
			PriorityQueue<Node> pq = new PriorityQueue<>();
			boolean[][] visit = new boolean[N][N];
			pq.add(new Node(cur.r, cur.c, 0));
			visit[cur.r][cur.c] = true;
			boolean flag = false; // 먹었는지

			while (!pq.isEmpty()) {
				cur = pq.poll();
				if (map[cur.r][cur.c] != 0 && map[cur.r][cur.c] < size) {
					map[cur.r][cur.c] = 0;
					eat++;
					move += cur.dist;
					flag = true;
					break;
				}
				for (int d = 0; d < 4; d++) {
					int nr = cur.r + dr[d];
					int nc = cur.c + dc[d];
					if (nr < 0 || nc < 0 || nr >= N || nc >= N) continue;
					if (visit[nr][nc] || map[nr][nc] > size) continue;
					visit[nr][nc] = true;
					pq.add(new Node(nr, nc, cur.dist + 1));
				}
			}

			if (!flag) break;
			if (size == eat) {
				size++;
				eat = 0;
			}
			//@ System.out.println("shark " + cur.r + " " + cur.c);
			//@ System.out.println("time " + move);
			//@ System.out.println("size " + size);
		}
		System.out.println(move);
	}
}
