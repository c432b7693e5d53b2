import java.util.*;
public class Main {
    static boolean ok(int r, int c) { return r >= 0 && c >= 0 && r < 4 && c < 4; }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int m = in.nextInt(), s = in.nextInt();
        int[] dr = {0,-1,-1,-1,0,1,1,1}, dc = {-1,-1,0,1,1,1,0,-1}, step = {2,0,6,4};
        long[][] f = new long[16][8];
        while (m-- > 0) f[(in.nextInt()-1)*4 + in.nextInt()-1][in.nextInt()-1]++;
        int shark = (in.nextInt()-1)*4 + in.nextInt()-1;
        int[] smell = new int[16];
        while (s-- > 0) {
            long[][] g = new long[16][8];
            long[] cnt = new long[16];
            for (int p = 0; p < 16; p++) for (int d = 0; d < 8; d++) {
                int np = p, nd = d;
                for (int i = 0; i < 8; i++) {
                    int e = (d - i + 8) % 8, r = p/4 + dr[e], c = p%4 + dc[e];
                    if (ok(r, c) && r*4+c != shark && smell[r*4+c] == 0) { np = r*4+c; nd = e; break; }
                }
                g[np][nd] += f[p][d]; cnt[np] += f[p][d];
            }
            long best = -1; int bm = 0, end = 0;
            route:
            for (int code = 0; code < 64; code++) {
                int r = shark/4, c = shark%4, mask = 0; long sum = 0;
                for (int k = 4; k >= 0; k -= 2) {
                    int e = step[code >> k & 3];
                    r += dr[e]; c += dc[e];
                    if (!ok(r, c)) continue route;
                    if ((mask >> (r*4+c) & 1) == 0) sum += cnt[r*4+c];
                    mask |= 1 << (r*4+c);
                }
                if (sum > best) { best = sum; bm = mask; end = r*4+c; }
            }
            shark = end;
            for (int p = 0; p < 16; p++) {
                if ((bm >> p & 1) == 1 && cnt[p] > 0) { Arrays.fill(g[p], 0); smell[p] = 3; }
                if (smell[p] > 0) smell[p]--;
                if (p != shark && smell[p] == 0) for (int d = 0; d < 8; d++) g[p][d] += f[p][d];
            }
            f = g;
        }
        long total = 0;
        for (long[] a : f) for (long x : a) total += x;
        System.out.println(total);
    }
}
