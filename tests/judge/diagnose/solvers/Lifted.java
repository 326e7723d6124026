// A grid of numbers, and a list of directions by fish. The caller copies both. A fish is lifted off
// the grid before it is put down. The shark is 17.
import java.util.Scanner;

public class Lifted {
    static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] DC = {0, -1, -1, -1, 0, 1, 1, 1};
    static int best;
    // view: sea[R][C] == 17 ? 0 : sea[R][C]; facing[sea[R][C]]

    // mutations: from here
    static void swim(int[][] sea, int[] facing, int fish, int sr, int sc) {
        int r = -1;
        int c = -1;
        for (int i = 0; i < 16; i++) {
            if (sea[i / 4][i % 4] == fish) {
                r = i / 4;
                c = i % 4;
            }
        }
        if (r == -1) {
            return;
        }
        int d = facing[fish];
        int nr = r + DR[d];
        int nc = c + DC[d];
        while (nr < 0 || nr > 3 || nc < 0 || nc > 3 || sea[nr][nc] == 17) {
            d = (d + 1) % 8;
            nr = r + DR[d];
            nc = c + DC[d];
        }
        int other = sea[nr][nc];
        sea[r][c] = 0;
        // moment: swap
        sea[nr][nc] = fish;
        sea[r][c] = other;
        facing[fish] = d;
        // moment: fish
    }

    static void search(int[][] sea, int[] facing, int sr, int sc, int score) {
        // moment: entry
        int prey = sea[sr][sc];
        int sd = facing[prey];
        sea[sr][sc] = 17;
        best = Math.max(best, score + prey);
        // moment: meal
        for (int fish = 1; fish < 17; fish++) {
            swim(sea, facing, fish, sr, sc);
        }
        // moment: swum
        for (int k = 1; k <= 3; k++) {
            int nr = sr + DR[sd] * k;
            int nc = sc + DC[sd] * k;
            if (nr < 0 || nr > 3 || nc < 0 || nc > 3) {
                break;
            }
            if (sea[nr][nc] == 0) {
                continue;
            }
            int[][] next = {sea[0].clone(), sea[1].clone(), sea[2].clone(), sea[3].clone()};
            next[sr][sc] = 0;
            search(next, facing.clone(), nr, nc, score + prey);
        }
        // moment: exit
    }
    // mutations: to here

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][] sea = new int[4][4];
        int[] facing = new int[18];
        for (int i = 0; i < 16; i++) {
            sea[i / 4][i % 4] = in.nextInt();
            facing[sea[i / 4][i % 4]] = in.nextInt() - 1;
        }
        // choose the mutant
        best = 0;
        search(sea, facing, 0, 0, 0);
        System.out.println(best);
    }
}
