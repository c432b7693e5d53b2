import java.util.ArrayList;
import java.util.Scanner;

public class Main {
	static int[] dx = {0, 0,-1,-1,-1,0,1,1,1};
	static int[] dy = {0, -1,-1,0,1,1,1,0,-1};
	static int[] sdx = {0, -1,0,1,0};
	static int[] sdy = {0, 0,-1,0,1};
	static ArrayList<Integer>[][] map;
	static int[][] gone = new int[5][5]; // 냄새가 사라지는 턴
	static int sx, sy;

	@SuppressWarnings("unchecked")
	static ArrayList<Integer>[][] make() {
		ArrayList<Integer>[][] m = new ArrayList[5][5];
		for(int i=1;i<=4;i++)
			for(int j=1;j<=4;j++)
				m[i][j] = new ArrayList<>();
		return m;
	}
	static boolean range(int x, int y) { return 1<=x && x<=4 && 1<=y && y<=4; }

	static void moveFish(int turn) {
		ArrayList<Integer>[][] tmp = make();
		for(int i=1;i<=4;i++) for(int j=1;j<=4;j++) for(int dir : map[i][j]) {
			boolean flag = false;
			for(int k=0;k<8;k++) {
				int nx=i+dx[dir], ny=j+dy[dir];
				if(range(nx,ny) && !(nx==sx && ny==sy) && gone[nx][ny]<turn) {
					tmp[nx][ny].add(dir);
					flag = true;
					break;
				}
				dir--;
				if(dir==0) dir=8;
			}
			if(!flag) tmp[i][j].add(dir);
		}
		map = tmp;
	}

	static void moveShark(int turn) {
		int max=-1, route=0;
		for(int a=1;a<=4;a++) for(int b=1;b<=4;b++) for(int c=1;c<=4;c++) {
			int x1=sx+sdx[a], y1=sy+sdy[a];
			int x2=x1+sdx[b], y2=y1+sdy[b];
			int x3=x2+sdx[c], y3=y2+sdy[c];
			if(!range(x1,y1) || !range(x2,y2) || !range(x3,y3)) continue;
			int eat = map[x1][y1].size() + map[x2][y2].size();
			if(x1!=x3 || y1!=y3) eat += map[x3][y3].size();
			if(eat>max) { max=eat; route=a*100+b*10+c; }
		}
		for(char ch : String.valueOf(route).toCharArray()) {
			sx += sdx[ch-'0'];
			sy += sdy[ch-'0'];
			if(map[sx][sy].size()>0) {
				map[sx][sy].clear();
				gone[sx][sy] = turn+2;
			}
		}
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int m = sc.nextInt(), s = sc.nextInt();
		map = make();
		for(int i=0;i<m;i++) {
			int x=sc.nextInt(), y=sc.nextInt(), d=sc.nextInt();
			map[x][y].add(d);
		}
		sx = sc.nextInt(); sy = sc.nextInt();
		//@ System.out.println("shark " + (sx-1) + " " + (sy-1));
		//@ { StringBuilder s_ = new StringBuilder("fish"); for (int i_ = 0; i_ < 128; i_++) s_.append(" ").append(java.util.Collections.frequency(map[i_ / 32 + 1][i_ / 8 % 4 + 1], i_ % 8 + 1)); System.out.println(s_); }
		for(int t=1;t<=s;t++) {
			ArrayList<Integer>[][] copy = map; // moveFish가 새 배열을 만들어서 괜찮음
			moveFish(t);
			//@ { StringBuilder s_ = new StringBuilder("swum"); for (int i_ = 0; i_ < 128; i_++) s_.append(" ").append(java.util.Collections.frequency(map[i_ / 32 + 1][i_ / 8 % 4 + 1], i_ % 8 + 1)); System.out.println(s_); }
			moveShark(t);
			//@ System.out.println("shark " + (sx-1) + " " + (sy-1));
			//@ { StringBuilder s_ = new StringBuilder("left"); for (int i_ = 0; i_ < 128; i_++) s_.append(" ").append(java.util.Collections.frequency(map[i_ / 32 + 1][i_ / 8 % 4 + 1], i_ % 8 + 1)); System.out.println(s_); }
			//@ { String s_ = "smell "; for (int i_ = 0; i_ < 16; i_++) s_ += gone[i_ / 4 + 1][i_ % 4 + 1] < t + 1 ? 0 : 1; System.out.println(s_); }
			for(int i=1;i<=4;i++)
				for(int j=1;j<=4;j++)
					map[i][j].addAll(copy[i][j]);
			//@ { StringBuilder s_ = new StringBuilder("fish"); for (int i_ = 0; i_ < 128; i_++) s_.append(" ").append(java.util.Collections.frequency(map[i_ / 32 + 1][i_ / 8 % 4 + 1], i_ % 8 + 1)); System.out.println(s_); }
		}
		int ans=0;
		for(int i=1;i<5;i++) for(int j=1;j<5;j++) ans+=map[i][j].size();
		System.out.println(ans);
	}
}
