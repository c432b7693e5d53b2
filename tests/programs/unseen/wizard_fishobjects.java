import java.io.*;
import java.util.*;

public class Main {
	static class Fish {
		int r, c, d;

		Fish(int r, int c, int d) {
			this.r = r;
			this.c = c;
			this.d = d;
		}
	}

	static int[] fr = { 0, -1, -1, -1, 0, 1, 1, 1 }, fc = { -1, -1, 0, 1, 1, 1, 0, -1 };
	static int[] dr = { -1, 0, 1, 0 }, dc = { 0, -1, 0, 1 };
	static List<Fish> list = new ArrayList<>();
	static int[][] count, smell = new int[4][4];
	static int[] selected = new int[3], best;
	static int sr, sc, max;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		int M = Integer.parseInt(st.nextToken());
		int S = Integer.parseInt(st.nextToken());
		for (int i = 0; i < M; i++) {
			st = new StringTokenizer(br.readLine());
			int r = Integer.parseInt(st.nextToken()) - 1;
			int c = Integer.parseInt(st.nextToken()) - 1;
			list.add(new Fish(r, c, Integer.parseInt(st.nextToken()) - 1));
		}
		st = new StringTokenizer(br.readLine());
		sr = Integer.parseInt(st.nextToken()) - 1;
		sc = Integer.parseInt(st.nextToken()) - 1;
		//@ System.out.println("shark " + sr + " " + sc);
		//@ { int[] z = new int[128]; for (Fish w : list) z[w.r * 32 + w.c * 8 + w.d]++; StringBuilder o = new StringBuilder("fish"); for (int k : z) o.append(" ").append(k); System.out.println(o); }

		while (S-- > 0) {
			List<Fish> copy = new ArrayList<>();
			for (Fish f : list) copy.add(new Fish(f.r, f.c, f.d));
			moveFish();
			//@ { int[] z = new int[128]; for (Fish w : list) z[w.r * 32 + w.c * 8 + w.d]++; StringBuilder o = new StringBuilder("swum"); for (int k : z) o.append(" ").append(k); System.out.println(o); }
			max = Integer.MIN_VALUE;
			perm(0);
			moveShark();
			//@ System.out.println("shark " + sr + " " + sc);
			//@ { int[] z = new int[128]; for (Fish w : list) z[w.r * 32 + w.c * 8 + w.d]++; StringBuilder o = new StringBuilder("left"); for (int k : z) o.append(" ").append(k); System.out.println(o); }
			for (int i = 0; i < 4; i++)
				for (int j = 0; j < 4; j++)
					if (smell[i][j] > 0) smell[i][j]--;
			//@ { String o = "smell "; for (int[] z : smell) for (int k : z) o += k > 0 ? "1" : "0"; System.out.println(o); }
			list.addAll(copy);
			//@ { int[] z = new int[128]; for (Fish w : list) z[w.r * 32 + w.c * 8 + w.d]++; StringBuilder o = new StringBuilder("fish"); for (int k : z) o.append(" ").append(k); System.out.println(o); }
		}
		System.out.println(list.size());
	}

	static void moveFish() {
		count = new int[4][4];
		for (Fish f : list) {
			for (int i = 0; i < 8; i++) {
				int nd = (f.d - i + 8) % 8;
				int nr = f.r + fr[nd], nc = f.c + fc[nd];
				if (isOut(nr, nc) || smell[nr][nc] > 0 || (nr == sr && nc == sc)) continue;
				f.r = nr;
				f.c = nc;
				f.d = nd;
				break;
			}
			count[f.r][f.c]++;
		}
	}

	// 중복순열로 상어 경로 뽑기
	static void perm(int idx) {
		if (idx == 3) {
			boolean[][] visited = new boolean[4][4];
			int r = sr, c = sc, sum = 0;
			for (int d : selected) {
				r += dr[d];
				c += dc[d];
				if (isOut(r, c)) return;
				if (!visited[r][c]) sum += count[r][c];
				visited[r][c] = true;
			}
			if (sum > max) {
				max = sum;
				best = selected.clone();
			}
			return;
		}
		for (int i = 0; i < 4; i++) {
			selected[idx] = i;
			perm(idx + 1);
		}
	}

	static void moveShark() {
		for (int d : best) {
			sr += dr[d];
			sc += dc[d];
			if (count[sr][sc] > 0) smell[sr][sc] = 3;
			list.removeIf(f -> f.r == sr && f.c == sc);
		}
	}

	static boolean isOut(int r, int c) {
		return r < 0 || c < 0 || r >= 4 || c >= 4;
	}
}
