import java.io.*;
import java.util.*;

public class Main {
	static class Shark {
		int y, x;
		int size = 2;
		int exp;

		Shark(int y, int x) {
			this.y = y;
			this.x = x;
		}

		void feed() {
			if (++exp == size) {
				size++;
				exp = 0;
			}
		}
	}

	static final int[][] deltas = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };
	static int N, total;
	static int[][] space;
	static Shark shark;

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(in.readLine());
		space = new int[N][N];
		for (int y = 0; y < N; y++) {
			String[] line = in.readLine().split(" ");
			for (int x = 0; x < N; x++) {
				int v = Integer.parseInt(line[x]);
				if (v == 9) shark = new Shark(y, x);
				else space[y][x] = v;
			}
		}
		//@ System.out.println("shark " + shark.y + " " + shark.x);

		while (search()) {
			shark.feed();
			//@ System.out.println("shark " + shark.y + " " + shark.x);
			//@ System.out.println("time " + total);
			//@ System.out.println("size " + shark.size);
		}
		System.out.println(total);
	}

	// 같은 거리끼리 한 번에 탐색
	private static boolean search() {
		Queue<int[]> queue = new ArrayDeque<>();
		boolean[][] checked = new boolean[N][N];
		queue.offer(new int[] { shark.y, shark.x });
		checked[shark.y][shark.x] = true;
		List<int[]> foods = new ArrayList<>();
		int depth = 0;

		while (!queue.isEmpty() && foods.isEmpty()) {
			depth++;
			int qSize = queue.size();
			for (int s = 0; s < qSize; s++) {
				int[] p = queue.poll();
				for (int[] d : deltas) {
					int ny = p[0] + d[0], nx = p[1] + d[1];
					if (!isIn(ny, nx) || checked[ny][nx] || space[ny][nx] > shark.size) continue;
					checked[ny][nx] = true;
					queue.offer(new int[] { ny, nx });
					if (space[ny][nx] > 0 && space[ny][nx] < shark.size) foods.add(new int[] { ny, nx });
				}
			}
		}
		if (foods.isEmpty()) return false;

		Collections.sort(foods, (a, b) -> a[0] == b[0] ? a[1] - b[1] : a[0] - b[0]);
		shark.y = foods.get(0)[0];
		shark.x = foods.get(0)[1];
		space[shark.y][shark.x] = 0;
		total += depth;
		return true;
	}

	private static boolean isIn(int y, int x) {
		return 0 <= y && y < N && 0 <= x && x < N;
	}
}
