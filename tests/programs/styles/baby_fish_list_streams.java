import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        in.nextToken();
        Aquarium aquarium = new Aquarium((int) in.nval);
        for (int row = 0; row < aquarium.width; row++) {
            for (int col = 0; col < aquarium.width; col++) {
                in.nextToken();
                aquarium.put(row, col, (int) in.nval);
            }
        }
        System.out.println(aquarium.simulate());
    }
}

class Fish {
    int row, col, weight;

    Fish(int row, int col, int weight) {
        this.row = row;
        this.col = col;
        this.weight = weight;
    }
}

class Aquarium {
    private static final int UNSEEN = Integer.MAX_VALUE;
    private static final int WALL = -1;
    private static final int[][] DELTAS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    final int width;
    private final List<Fish> fishes = new ArrayList<>();
    private Fish shark;

    Aquarium(int width) {
        this.width = width;
    }

    void put(int row, int col, int value) {
        if (value == 9) {
            shark = new Fish(row, col, 2);
        } else if (value > 0) {
            fishes.add(new Fish(row, col, value));
        }
    }

    int simulate() {
        //@ System.out.println("shark " + shark.row + " " + shark.col);
        int elapsed = 0;
        int eaten = 0;
        while (!fishes.isEmpty()) {
            int[][] cost = measure();
            Optional<Fish> nearest = fishes.stream()
                    .filter(f -> f.weight < shark.weight)
                    .filter(f -> cost[f.row][f.col] != UNSEEN)
                    .min(Comparator.<Fish>comparingInt(f -> cost[f.row][f.col])
                            .thenComparingInt(f -> f.row)
                            .thenComparingInt(f -> f.col));
            if (!nearest.isPresent()) {
                break;
            }
            Fish prey = nearest.get();
            fishes.remove(prey);
            elapsed += cost[prey.row][prey.col];
            shark.row = prey.row;
            shark.col = prey.col;
            eaten = (eaten + 1) % shark.weight;
            if (eaten == 0) {
                shark.weight++;
            }
            //@ System.out.println("shark " + shark.row + " " + shark.col);
            //@ System.out.println("time " + elapsed);
            //@ System.out.println("size " + shark.weight);
        }
        return elapsed;
    }

    private int[][] measure() {
        int[][] table = new int[width][width];
        for (int[] line : table) Arrays.fill(line, UNSEEN);
        fishes.stream().filter(f -> f.weight > shark.weight).forEach(f -> table[f.row][f.col] = WALL);

        Deque<int[]> deque = new ArrayDeque<>();
        deque.addLast(new int[]{shark.row, shark.col});
        table[shark.row][shark.col] = 0;
        while (!deque.isEmpty()) {
            int[] now = deque.pollFirst();
            for (int[] delta : DELTAS) {
                int r = now[0] + delta[0], c = now[1] + delta[1];
                if (r < 0 || c < 0 || r >= width || c >= width || table[r][c] != UNSEEN) continue;
                table[r][c] = table[now[0]][now[1]] + 1;
                deque.addLast(new int[]{r, c});
            }
        }
        return table;
    }
}
