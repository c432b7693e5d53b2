import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int arr[][] = new int[n+1][n+1];
        int x=0, y=0; // x 가로, y 세로
        for(int i=1;i<=n;i++) {
            for(int j=1;j<=n;j++) {
                arr[i][j] = sc.nextInt();
                if(arr[i][j]==9) { y=i; x=j; }
            }
        }
        //@ System.out.println("shark " + (y-1) + " " + (x-1));
        int level=2;
        int exp=0;
        int answer=0;
        int mx[] = {0,0,1,-1};
        int my[] = {1,-1,0,0};

        while(true) {
            arr[y][x]=0;
            int check[][] = new int[n+1][n+1]; // 0이면 아직 안 간 곳
            Queue<Integer> qx = new LinkedList<Integer>();
            Queue<Integer> qy = new LinkedList<Integer>();
            qx.add(x);
            qy.add(y);
            check[y][x]=1;
            while(qx.size()>0) {
                int a = qx.poll();
                int b = qy.poll();
                for(int k=0;k<4;k++) {
                    int aa = a+mx[k];
                    int bb = b+my[k];
                    if(aa>=1 && bb>=1 && aa<=n && bb<=n) {
                        if(check[bb][aa]==0 && arr[bb][aa]<=level) {
                            check[bb][aa]=check[b][a]+1;
                            qx.add(aa);
                            qy.add(bb);
                        }
                    }
                }
            }

            int min=99999;
            for(int i=1;i<=n;i++) {
                for(int j=1;j<=n;j++) {
                    if(check[i][j]==0) continue;
                    if(arr[i][j]>0 && arr[i][j]<level && check[i][j]<min) {
                        min=check[i][j];
                        y=i;
                        x=j;
                    }
                }
            }
            if(min==99999) break;

            answer = answer+min-1;
            exp++;
            if(exp==level) {
                level++;
                exp=0;
            }
            //@ System.out.println("shark " + (y-1) + " " + (x-1));
            //@ System.out.println("time " + answer);
            //@ System.out.println("size " + level);
        }
        System.out.println(answer);
    }
}
