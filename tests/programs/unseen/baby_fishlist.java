import java.util.*;

class Fish {
    int x;
    int y;
    int time;

    Fish(int x, int y, int time) {
        this.x = x;
        this.y = y;
        this.time = time;
    }
}

public class Main {
    static int n, sharkX, sharkY;
    static int sharkSize = 2, eatCount = 0, answer = 0;
    static int[][] board;
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {1, 0, -1, 0};
    static ArrayList<Fish> fishes = new ArrayList<>();

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        board = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                board[i][j] = sc.nextInt();
                if (board[i][j] == 9) {
                    sharkX = i;
                    sharkY = j;
                    board[i][j] = 0;
                }
            }
        }
        //@ System.out.println("shark " + sharkX + " " + sharkY);

        while (true) {
            bfs();
            if (fishes.isEmpty()) break;
            eat();
        }
        System.out.println(answer);
    }

    static void bfs() {
        fishes.clear();
        boolean[][] visited = new boolean[n][n];
        Queue<Fish> q = new LinkedList<>();
        q.offer(new Fish(sharkX, sharkY, 0));
        visited[sharkX][sharkY] = true;

        while (!q.isEmpty()) {
            Fish now = q.poll();
            for (int i = 0; i < 4; i++) {
                int nx = now.x + dx[i];
                int ny = now.y + dy[i];
                if (nx >= 0 && ny >= 0 && nx < n && ny < n && !visited[nx][ny]) {
                    visited[nx][ny] = true;
                    Fish next = new Fish(nx, ny, now.time + 1);
                    if (board[nx][ny] == 0 || board[nx][ny] == sharkSize) {
                        q.offer(next);
                    } else if (board[nx][ny] < sharkSize) {
                        fishes.add(next);
                    }
                }
            }
        }
    }

    static void eat() {
        Fish target = fishes.get(0);
        for (int i = 1; i < fishes.size(); i++) {
            Fish f = fishes.get(i);
            if (f.time < target.time) {
                target = f;
            } else if (f.time == target.time) {
                if (f.x < target.x) {
                    target = f;
                } else if (f.x == target.x && f.y < target.y) {
                    target = f;
                }
            }
        }
        sharkX = target.x;
        sharkY = target.y;
        board[sharkX][sharkY] = 0;
        answer += target.time;
        eatCount++;
        if (eatCount == sharkSize) {
            sharkSize++;
            eatCount = 0;
        }
        //@ System.out.println("shark " + sharkX + " " + sharkY);
        //@ System.out.println("time " + answer);
        //@ System.out.println("size " + sharkSize);
    }
}
