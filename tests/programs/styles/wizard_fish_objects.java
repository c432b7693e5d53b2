import java.io.*;
import java.util.*;

public class Main {
	static class Fish {
		int x, y, d;

		Fish(int x, int y, int d) {
			this.x = x;
			this.y = y;
			this.d = d;
		}
	}

	static int[] fx = { 0, -1, -1, -1, 0, 1, 1, 1 }, fy = { -1, -1, 0, 1, 1, 1, 0, -1 };
	static int[] mx = { -1, 0, 1, 0 }, my = { 0, -1, 0, 1 };
	static List<Fish> list = new ArrayList<>();
	static int[][] smell = new int[4][4], count;
	static int[] selected = new int[3], route;
	static int sx, sy, max;

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		int M = Integer.parseInt(st.nextToken()), S = Integer.parseInt(st.nextToken());
		for (int i = 0; i < M; i++) {
			st = new StringTokenizer(br.readLine());
			int x = Integer.parseInt(st.nextToken()) - 1;
			int y = Integer.parseInt(st.nextToken()) - 1;
			int d = Integer.parseInt(st.nextToken()) - 1;
			list.add(new Fish(x, y, d));
		}
		st = new StringTokenizer(br.readLine());
		sx = Integer.parseInt(st.nextToken()) - 1;
		sy = Integer.parseInt(st.nextToken()) - 1;
		//@ System.out.println("shark " + sx + " " + sy);
		//@ { int[] z = new int[128]; for (Fish g : list) z[g.x * 32 + g.y * 8 + g.d]++; StringBuilder o = new StringBuilder("fish"); for (int w : z) o.append(" ").append(w); System.out.println(o); }

		while (S-- > 0) {
			List<Fish> copied = new ArrayList<>();
			for (Fish f : list) copied.add(new Fish(f.x, f.y, f.d));
			count = new int[4][4];
			for (Fish f : list) {
				moveFish(f);
				count[f.x][f.y]++;
			}
			//@ { int[] z = new int[128]; for (Fish g : list) z[g.x * 32 + g.y * 8 + g.d]++; StringBuilder o = new StringBuilder("swum"); for (int w : z) o.append(" ").append(w); System.out.println(o); }
			max = Integer.MIN_VALUE;
			perm(0);
			for (int dir : route) {
				sx += mx[dir];
				sy += my[dir];
				if (count[sx][sy] > 0) smell[sx][sy] = 3;
			}
			list.removeIf(f -> smell[f.x][f.y] == 3);
			//@ System.out.println("shark " + sx + " " + sy);
			//@ { int[] z = new int[128]; for (Fish g : list) z[g.x * 32 + g.y * 8 + g.d]++; StringBuilder o = new StringBuilder("left"); for (int w : z) o.append(" ").append(w); System.out.println(o); }
			for (int i = 0; i < 4; i++)
				for (int j = 0; j < 4; j++)
					smell[i][j] = Math.max(0, smell[i][j] - 1);
			//@ { String o = "smell "; for (int[] z : smell) for (int w : z) o += w > 0 ? "1" : "0"; System.out.println(o); }
			list.addAll(copied);
			//@ { int[] z = new int[128]; for (Fish g : list) z[g.x * 32 + g.y * 8 + g.d]++; StringBuilder o = new StringBuilder("fish"); for (int w : z) o.append(" ").append(w); System.out.println(o); }
		}
		System.out.println(list.size());
	}

	static void moveFish(Fish f) {
		for (int i = 0; i < 8; i++) {
			int nx = f.x + fx[f.d], ny = f.y + fy[f.d];
			if (inRange(nx, ny) && smell[nx][ny] == 0 && !(nx == sx && ny == sy)) {
				f.x = nx;
				f.y = ny;
				return;
			}
			f.d = (f.d + 7) % 8;
		}
	}

	// 중복순열로 64가지 경로 만들기
	static void perm(int depth) {
		if (depth == 3) {
			boolean[][] visited = new boolean[4][4];
			int x = sx, y = sy, sum = 0;
			for (int dir : selected) {
				x += mx[dir];
				y += my[dir];
				if (!inRange(x, y)) return;
				if (!visited[x][y]) sum += count[x][y];
				visited[x][y] = true;
			}
			if (sum > max) {
				max = sum;
				route = selected.clone();
			}
			return;
		}
		for (int i = 0; i < 4; i++) {
			selected[depth] = i;
			perm(depth + 1);
		}
	}

	static boolean inRange(int x, int y) {
		return 0 <= x && x < 4 && 0 <= y && y < 4;
	}
}
