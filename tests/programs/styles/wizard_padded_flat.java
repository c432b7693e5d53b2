import java.io.*;

public class Main {
  // 6x6 판을 1차원으로 펴고 테두리는 벽으로 둔다
  static int[] off = {-1, -7, -6, -5, 1, 7, 6, 5};
  static int[] go = {-6, -1, 6, 1};
  static StreamTokenizer tk = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

  static int ni() throws IOException {
    tk.nextToken();
    return (int) tk.nval;
  }

  static boolean wall(int p) {
    return p < 6 || p >= 30 || p % 6 == 0 || p % 6 == 5;
  }

  public static void main(String[] args) throws IOException {
    int M = ni(), S = ni();
    int[][] dp = new int[36][8];
    int[] scent = new int[36];
    for (int i = 0; i < M; i++) {
      int p = ni() * 6 + ni();
      dp[p][ni() - 1]++;
    }
    int sh = ni() * 6 + ni();
    int total = M;
    //@ System.out.println("shark " + (sh / 6 - 1) + " " + (sh % 6 - 1));
    //@ { StringBuilder o = new StringBuilder("fish"); for (int w = 0; w < 128; w++) o.append(" ").append(dp[7 + w / 32 * 6 + w / 8 % 4][w % 8]); System.out.println(o); }
    for (int t = 0; t < S; t++) {
      int[][] nx = new int[36][8];
      int[] sum = new int[36];
      for (int p = 7; p <= 28; p++) for (int d = 0; d < 8; d++) {
        if (dp[p][d] == 0) continue;
        int to = p, face = d;
        for (int k = 8; k > 0; k--) {
          int e = (d + k) & 7, q = p + off[e];
          if (wall(q) || q == sh || scent[q] > 0) continue;
          to = q; face = e;
          break;
        }
        nx[to][face] += dp[p][d];
        sum[to] += dp[p][d];
      }
      //@ { StringBuilder o = new StringBuilder("swum"); for (int w = 0; w < 128; w++) o.append(" ").append(nx[7 + w / 32 * 6 + w / 8 % 4][w % 8]); System.out.println(o); }
      for (int p = 0; p < 36; p++) if (scent[p] > 0) scent[p]--;

      int best = -1;
      int[] path = null;
      for (int code = 0; code < 64; code++) {
        int a = sh + go[code / 16], b = a + go[code / 4 % 4], c = b + go[code % 4];
        if (wall(a) || wall(b) || wall(c)) continue;
        int eat = sum[a] + sum[b] + (a == c ? 0 : sum[c]);
        if (eat > best) { best = eat; path = new int[] {a, b, c}; }
      }
      for (int p : path) if (sum[p] > 0) {
        nx[p] = new int[8];
        scent[p] = 2;
      }
      sh = path[2];
      //@ System.out.println("shark " + (sh / 6 - 1) + " " + (sh % 6 - 1));
      //@ { StringBuilder o = new StringBuilder("left"); for (int w = 0; w < 128; w++) o.append(" ").append(nx[7 + w / 32 * 6 + w / 8 % 4][w % 8]); System.out.println(o); }
      //@ { String o = "smell "; for (int w = 0; w < 16; w++) o += scent[7 + w / 4 * 6 + w % 4] > 0 ? "1" : "0"; System.out.println(o); }
      for (int p = 0; p < 36; p++) for (int d = 0; d < 8; d++) dp[p][d] += nx[p][d];
      total = total * 2 - best;
      //@ { StringBuilder o = new StringBuilder("fish"); for (int w = 0; w < 128; w++) o.append(" ").append(dp[7 + w / 32 * 6 + w / 8 % 4][w % 8]); System.out.println(o); }
    }
    System.out.println(total);
  }
}
