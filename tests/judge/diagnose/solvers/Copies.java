// A grid of objects, which each call copies. A cell with no fish is null.
import java.util.Scanner;

public class Copies {
    static class Fish {
        int number;
        int heading;

        Fish(int number, int heading) {
            this.number = number;
            this.heading = heading;
        }
    }

    static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] DC = {0, -1, -1, -1, 0, 1, 1, 1};
    // view: sea[R][C] == null ? 0 : sea[R][C].number; sea[R][C] == null ? 0 : sea[R][C].heading

    // mutations: from here
    static int find(Fish[][] sea, int fish) {
        for (int i = 0; i < 16; i++) {
            if (sea[i / 4][i % 4] != null && sea[i / 4][i % 4].number == fish) {
                return i;
            }
        }
        return -1;
    }

    static void swim(Fish[][] sea, int sr, int sc) {
        for (int fish = 1; fish <= 16; fish++) {
            int place = find(sea, fish);
            if (place < 0) {
                continue;
            }
            int r = place / 4;
            int c = place % 4;
            Fish self = sea[r][c];
            for (int turn = 0; turn < 8; turn++) {
                int d = self.heading;
                int nr = r + DR[d];
                int nc = c + DC[d];
                if (nr >= 0 && nr < 4 && nc >= 0 && nc < 4 && (nr != sr || nc != sc)) {
                    sea[r][c] = sea[nr][nc];
                    // moment: swap
                    sea[nr][nc] = self;
                    // moment: fish
                    break;
                }
                self.heading = (d + 1) % 8;
            }
            // moment: fish
        }
    }

    static int search(Fish[][] old, int sr, int sc) {
        Fish[][] sea = new Fish[4][4];
        for (int i = 0; i < 16; i++) {
            Fish fish = old[i / 4][i % 4];
            if (fish != null) {
                sea[i / 4][i % 4] = new Fish(fish.number, fish.heading);
            }
        }
        // moment: entry
        Fish prey = sea[sr][sc];
        int sd = prey.heading;
        sea[sr][sc] = null;
        // moment: meal
        swim(sea, sr, sc);
        // moment: swum
        int rest = 0;
        for (int k = 1; k < 4; k++) {
            int nr = sr + DR[sd] * k;
            int nc = sc + DC[sd] * k;
            if (nr >= 0 && nr < 4 && nc >= 0 && nc < 4 && sea[nr][nc] != null) {
                rest = Math.max(rest, search(sea, nr, nc));
            }
        }
        // moment: exit
        return prey.number + rest;
    }
    // mutations: to here

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Fish[][] sea = new Fish[4][4];
        for (int i = 0; i < 16; i++) {
            sea[i / 4][i % 4] = new Fish(in.nextInt(), in.nextInt() - 1);
        }
        // choose the mutant
        System.out.println(search(sea, 0, 0));
    }
}
