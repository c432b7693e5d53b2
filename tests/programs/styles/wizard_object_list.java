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

        void move() {
            for (int i = 0; i < 8; i++) {
                int nd = (d - i + 8) % 8;
                int nr = r + fr[nd], nc = c + fc[nd];
                if (out(nr, nc) || smell[nr][nc] > 0) continue;
                if (nr == sr && nc == sc) continue;
                r = nr;
                c = nc;
                d = nd;
                return;
            }
        }
    }

    static final int[] fr = {0, -1, -1, -1, 0, 1, 1, 1}, fc = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] dr = {-1, 0, 1, 0}, dc = {0, -1, 0, 1}; // 상 좌 하 우
    static int sr, sc, max;
    static int[][] smell = new int[4][4], count;
    static int[] pick = new int[3], best;
    static List<Fish> fishes = new ArrayList<>();

    static boolean out(int r, int c) {
        return r < 0 || c < 0 || r > 3 || c > 3;
    }

    // 중복순열
    static void perm(int depth) {
        if (depth == 3) {
            boolean[][] visited = new boolean[4][4];
            int r = sr, c = sc, sum = 0;
            for (int d : pick) {
                r += dr[d];
                c += dc[d];
                if (out(r, c)) return;
                if (!visited[r][c]) sum += count[r][c];
                visited[r][c] = true;
            }
            if (sum > max) {
                max = sum;
                best = pick.clone();
            }
            return;
        }
        for (int d = 0; d < 4; d++) {
            pick[depth] = d;
            perm(depth + 1);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int M = Integer.parseInt(st.nextToken()), S = Integer.parseInt(st.nextToken());
        while (M-- > 0) {
            st = new StringTokenizer(br.readLine());
            int r = Integer.parseInt(st.nextToken()) - 1, c = Integer.parseInt(st.nextToken()) - 1;
            fishes.add(new Fish(r, c, Integer.parseInt(st.nextToken()) - 1));
        }
        st = new StringTokenizer(br.readLine());
        sr = Integer.parseInt(st.nextToken()) - 1;
        sc = Integer.parseInt(st.nextToken()) - 1;
        //@ System.out.println("shark " + sr + " " + sc);
        //@ { int[] n_ = new int[128]; for (Fish f_ : fishes) n_[f_.r * 32 + f_.c * 8 + f_.d]++; StringBuilder s_ = new StringBuilder("fish"); for (int v_ : n_) s_.append(" ").append(v_); System.out.println(s_); }
        while (S-- > 0) {
            List<Fish> copies = new ArrayList<>();
            for (Fish f : fishes) copies.add(new Fish(f.r, f.c, f.d));
            count = new int[4][4];
            for (Fish f : fishes) {
                f.move();
                count[f.r][f.c]++;
            }
            //@ { int[] n_ = new int[128]; for (Fish f_ : fishes) n_[f_.r * 32 + f_.c * 8 + f_.d]++; StringBuilder s_ = new StringBuilder("swum"); for (int v_ : n_) s_.append(" ").append(v_); System.out.println(s_); }
            max = -1;
            perm(0);
            for (int d : best) {
                sr += dr[d];
                sc += dc[d];
                if (count[sr][sc] > 0) smell[sr][sc] = 3;
            }
            //@ System.out.println("shark " + sr + " " + sc);
            fishes.removeIf(f -> smell[f.r][f.c] == 3);
            //@ { int[] n_ = new int[128]; for (Fish f_ : fishes) n_[f_.r * 32 + f_.c * 8 + f_.d]++; StringBuilder s_ = new StringBuilder("left"); for (int v_ : n_) s_.append(" ").append(v_); System.out.println(s_); }
            for (int[] row : smell)
                for (int j = 0; j < 4; j++)
                    if (row[j] > 0) row[j]--;
            //@ { String s_ = "smell "; for (int i_ = 0; i_ < 16; i_++) s_ += smell[i_ / 4][i_ % 4] > 0 ? 1 : 0; System.out.println(s_); }
            fishes.addAll(copies);
            //@ { int[] n_ = new int[128]; for (Fish f_ : fishes) n_[f_.r * 32 + f_.c * 8 + f_.d]++; StringBuilder s_ = new StringBuilder("fish"); for (int v_ : n_) s_.append(" ").append(v_); System.out.println(s_); }
        }
        System.out.println(fishes.size());
    }
}
