import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int[][] arr = new int[22][22];
		int[] dx = {1,-1,0,0};
		int[] dy = {0,0,1,-1};
		int x=0, y=0;
		for(int i=1;i<=n;i++)
			for(int j=1;j<=n;j++) {
				arr[i][j]=sc.nextInt();
				if(arr[i][j]==9) { x=i; y=j; }
			}
		arr[x][y]=0;
		//@ System.out.println("shark " + (x-1) + " " + (y-1));
		int size=2, cnt=0, time=0;
		while(true) {
			int[][] d = new int[22][22]; // 0이면 아직 안 간 곳
			Queue<int[]> q = new LinkedList<int[]>();
			q.add(new int[] {x,y});
			d[x][y]=1;
			while(!q.isEmpty()) {
				int[] p = q.poll();
				for(int k=0;k<4;k++) {
					int nx=p[0]+dx[k], ny=p[1]+dy[k];
					if(nx>=1 && ny>=1 && nx<=n && ny<=n)
						if(d[nx][ny]==0 && arr[nx][ny]<=size) {
							d[nx][ny]=d[p[0]][p[1]]+1;
							q.add(new int[] {nx,ny});
						}
				}
			}
			int min=9999;
			for(int i=1;i<=n;i++)
				for(int j=1;j<=n;j++)
					if(d[i][j]>0 && arr[i][j]>0 && arr[i][j]<size && d[i][j]<min) {
						min=d[i][j];
						x=i;
						y=j;
					}
			if(min==9999) break;
			time+=min-1;
			arr[x][y]=0;
			cnt++;
			if(cnt==size) {
				size++;
				cnt=0;
			}
			//@ System.out.println("shark " + (x-1) + " " + (y-1));
			//@ System.out.println("time " + time);
			//@ System.out.println("size " + size);
		}
		System.out.println(time);
		sc.close();
	}
}
