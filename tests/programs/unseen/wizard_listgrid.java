import java.util.*;

public class Main {
	static int M, S, sy, sx;
	static ArrayList<Integer>[][] grid;
	static int[][] trace = new int[4][4];
	static int[][] dir8 = {{0,-1},{-1,-1},{-1,0},{-1,1},{0,1},{1,1},{1,0},{1,-1}};
	static int[][] dir4 = {{-1,0},{0,-1},{1,0},{0,1}};

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		M = scan.nextInt();
		S = scan.nextInt();
		grid = makeGrid();
		for(int i=0; i<M; i++) {
			int y = scan.nextInt()-1;
			int x = scan.nextInt()-1;
			grid[y][x].add(scan.nextInt()-1);
		}
		sy = scan.nextInt()-1;
		sx = scan.nextInt()-1;
		//@ System.out.println("shark " + sy + " " + sx);
		//@ { StringBuilder o = new StringBuilder("fish"); for (int a = 0; a < 4; a++) for (int b = 0; b < 4; b++) for (int k = 0; k < 8; k++) o.append(" ").append(Collections.frequency(grid[a][b], k)); System.out.println(o); }

		for(int s=0; s<S; s++) {
			Queue<int[]> magic = new ArrayDeque<>();
			for(int i=0; i<4; i++)
				for(int j=0; j<4; j++)
					for(int d : grid[i][j]) magic.add(new int[] {i, j, d});
			swim();
			//@ { StringBuilder o = new StringBuilder("swum"); for (int a = 0; a < 4; a++) for (int b = 0; b < 4; b++) for (int k = 0; k < 8; k++) o.append(" ").append(Collections.frequency(grid[a][b], k)); System.out.println(o); }
			hunt();
			//@ System.out.println("shark " + sy + " " + sx);
			//@ { StringBuilder o = new StringBuilder("left"); for (int a = 0; a < 4; a++) for (int b = 0; b < 4; b++) for (int k = 0; k < 8; k++) o.append(" ").append(Collections.frequency(grid[a][b], k)); System.out.println(o); }
			fade();
			//@ { String o = "smell "; for (int[] z : trace) for (int k : z) o += k != 0 ? "1" : "0"; System.out.println(o); }
			while(!magic.isEmpty()) {
				int[] f = magic.poll();
				grid[f[0]][f[1]].add(f[2]);
			}
			//@ { StringBuilder o = new StringBuilder("fish"); for (int a = 0; a < 4; a++) for (int b = 0; b < 4; b++) for (int k = 0; k < 8; k++) o.append(" ").append(Collections.frequency(grid[a][b], k)); System.out.println(o); }
		}

		int res = 0;
		for(int i=0; i<4; i++)
			for(int j=0; j<4; j++) res += grid[i][j].size();
		System.out.println(res);
	}

	static ArrayList<Integer>[][] makeGrid() {
		ArrayList<Integer>[][] g = new ArrayList[4][4];
		for(int i=0; i<4; i++)
			for(int j=0; j<4; j++) g[i][j] = new ArrayList<>();
		return g;
	}

	static void swim() {
		ArrayList<Integer>[][] tmp = makeGrid();
		for(int y=0; y<4; y++) {
			for(int x=0; x<4; x++) {
				for(int d : grid[y][x]) {
					int cnt = 0;
					while(cnt < 8 && !canGo(y+dir8[d][0], x+dir8[d][1])) {
						d = (d+7)%8;
						cnt++;
					}
					if(cnt == 8) tmp[y][x].add(d);
					else tmp[y+dir8[d][0]][x+dir8[d][1]].add(d);
				}
			}
		}
		grid = tmp;
	}

	static void hunt() {
		int most = -1;
		int[][] way = null;
		for(int[] a : dir4) {
			int y1 = sy+a[0], x1 = sx+a[1];
			if(!inside(y1, x1)) continue;
			for(int[] b : dir4) {
				int y2 = y1+b[0], x2 = x1+b[1];
				if(!inside(y2, x2)) continue;
				for(int[] c : dir4) {
					int y3 = y2+c[0], x3 = x2+c[1];
					if(!inside(y3, x3)) continue;
					int sum = grid[y1][x1].size() + grid[y2][x2].size();
					if(y1 != y3 || x1 != x3) sum += grid[y3][x3].size();
					if(most < sum) {
						most = sum;
						way = new int[][] {{y1,x1},{y2,x2},{y3,x3}};
					}
				}
			}
		}
		for(int[] p : way) {
			sy = p[0];
			sx = p[1];
			if(grid[sy][sx].isEmpty()) continue;
			grid[sy][sx].clear();
			trace[sy][sx] = 3;
		}
	}

	static void fade() {
		for(int i=0; i<4; i++)
			for(int j=0; j<4; j++)
				if(trace[i][j] != 0) trace[i][j]--;
	}

	static boolean canGo(int y, int x) {
		return inside(y, x) && trace[y][x] == 0 && (y != sy || x != sx);
	}

	static boolean inside(int y, int x) {
		return y>=0 && x>=0 && y<4 && x<4;
	}
}
