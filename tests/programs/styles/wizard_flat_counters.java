import java.io.*;
import java.util.Arrays;

public class Main {
    private static final int[] DY = {0, -1, -1, -1, 0, 1, 1, 1};
    private static final int[] DX = {-1, -1, 0, 1, 1, 1, 0, -1};
    private static final int[] SHARK_DIRS = {2, 0, 6, 4};
    private static final StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    private long[][] school = new long[16][8];
    private int freshSmell, oldSmell; // 비트마스크
    private int shark, bestEnd, bestMask;
    private long bestCatch;

    private static int read() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    private static int neighbor(int cell, int dir) {
        int y = cell / 4 + DY[dir];
        int x = cell % 4 + DX[dir];
        return (y < 0 || y >= 4 || x < 0 || x >= 4) ? -1 : y * 4 + x;
    }

    private long[][] swim() {
        long[][] next = new long[16][8];
        int blocked = freshSmell | oldSmell | (1 << shark);
        for (int cell = 0; cell < 16; cell++) {
            for (int dir = 0; dir < 8; dir++) {
                int to = cell, heading = dir;
                for (int turn = 0; turn < 8; turn++) {
                    int candidate = (dir + 8 - turn) % 8;
                    int target = neighbor(cell, candidate);
                    if (target >= 0 && (blocked >> target & 1) == 0) {
                        to = target;
                        heading = candidate;
                        break;
                    }
                }
                next[to][heading] += school[cell][dir];
            }
        }
        return next;
    }

    private void search(int cell, int depth, int mask, long caught) {
        if (depth == 3) {
            if (caught > bestCatch) {
                bestCatch = caught;
                bestEnd = cell;
                bestMask = mask;
            }
            return;
        }
        for (int dir : SHARK_DIRS) {
            int to = neighbor(cell, dir);
            if (to < 0) continue;
            long gain = (mask & (1 << to)) != 0 ? 0 : Arrays.stream(school[to]).sum();
            search(to, depth + 1, gain > 0 ? mask | (1 << to) : mask, caught + gain);
        }
    }

    private void practice() {
        long[][] before = school;
        school = swim();
        //@ { StringBuilder s_ = new StringBuilder("swum"); for (long[] c_ : school) for (long v_ : c_) s_.append(" ").append(v_); System.out.println(s_); }
        bestCatch = -1;
        search(shark, 0, 0, 0);
        shark = bestEnd;
        //@ System.out.println("shark " + shark / 4 + " " + shark % 4);
        for (int cell = 0; cell < 16; cell++) {
            if ((bestMask >> cell & 1) == 1) Arrays.fill(school[cell], 0);
        }
        //@ { StringBuilder s_ = new StringBuilder("left"); for (long[] c_ : school) for (long v_ : c_) s_.append(" ").append(v_); System.out.println(s_); }
        oldSmell = freshSmell;
        freshSmell = bestMask;
        //@ { String s_ = "smell "; for (int i_ = 0; i_ < 16; i_++) s_ += (freshSmell | oldSmell) >> i_ & 1; System.out.println(s_); }
        for (int cell = 0; cell < 16; cell++) {
            for (int dir = 0; dir < 8; dir++) school[cell][dir] += before[cell][dir];
        }
        //@ { StringBuilder s_ = new StringBuilder("fish"); for (long[] c_ : school) for (long v_ : c_) s_.append(" ").append(v_); System.out.println(s_); }
    }

    private long solve() throws IOException {
        int fishCount = read();
        int rounds = read();
        for (int i = 0; i < fishCount; i++) {
            int cell = (read() - 1) * 4 + read() - 1;
            school[cell][read() - 1]++;
        }
        shark = (read() - 1) * 4 + read() - 1;
        //@ System.out.println("shark " + shark / 4 + " " + shark % 4);
        //@ { StringBuilder s_ = new StringBuilder("fish"); for (long[] c_ : school) for (long v_ : c_) s_.append(" ").append(v_); System.out.println(s_); }
        for (int i = 0; i < rounds; i++) practice();
        return Arrays.stream(school).flatMapToLong(Arrays::stream).sum();
    }

    public static void main(String[] args) throws IOException {
        System.out.println(new Main().solve());
    }
}
