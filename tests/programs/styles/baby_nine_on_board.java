import java.awt.Point;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.*;

public class Main {
    private static final int SHARK = 9;
    private static final int EMPTY = 0;
    private static final int[][] DELTAS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    private static int[][] sea;

    private static class Shark {
        Point pos;
        int level = 2;
        int hunger = 2;
        int moved;

        void eat(Point target, int seconds) {
            sea[pos.y][pos.x] = EMPTY;
            pos = target;
            sea[pos.y][pos.x] = SHARK;
            moved += seconds;
            hunger--;
            if (hunger == 0) {
                level++;
                hunger = level;
            }
        }
    }

    private static boolean hunt(Shark shark) {
        int n = sea.length;
        Set<Point> seen = new HashSet<>();
        Deque<Point> queue = new ArrayDeque<>();
        seen.add(shark.pos);
        queue.addLast(shark.pos);
        for (int seconds = 1; !queue.isEmpty(); seconds++) {
            List<Point> preys = new ArrayList<>();
            int width = queue.size();
            for (int i = 0; i < width; i++) {
                Point now = queue.pollFirst();
                for (int[] delta : DELTAS) {
                    Point next = new Point(now.x + delta[0], now.y + delta[1]);
                    if (next.x < 0 || next.y < 0 || next.x >= n || next.y >= n) {
                        continue;
                    }
                    int value = sea[next.y][next.x];
                    if (value > shark.level || !seen.add(next)) {
                        continue;
                    }
                    if (value != EMPTY && value < shark.level) {
                        preys.add(next);
                    }
                    queue.addLast(next);
                }
            }
            if (!preys.isEmpty()) {
                preys.sort((a, b) -> a.y == b.y ? a.x - b.x : a.y - b.y);
                shark.eat(preys.get(0), seconds);
                //@ System.out.println("shark " + shark.pos.y + " " + shark.pos.x);
                //@ System.out.println("time " + shark.moved);
                //@ System.out.println("size " + shark.level);
                return true;
            }
        }
        return false;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        sea = new int[Integer.parseInt(reader.readLine().trim())][];
        Shark baby = new Shark();
        for (int y = 0; y < sea.length; y++) {
            sea[y] = Arrays.stream(reader.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
            for (int x = 0; x < sea.length; x++) {
                if (sea[y][x] == SHARK) {
                    baby.pos = new Point(x, y);
                }
            }
        }
        //@ System.out.println("shark " + baby.pos.y + " " + baby.pos.x);
        while (hunt(baby)) {
            // 더 먹을 수 없을 때까지 반복
        }
        System.out.print(baby.moved);
    }
}
