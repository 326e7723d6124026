// Flat static arrays: the fish in each of 16 cells, and each fish's place and heading. Every write
// goes into one journal, which a call rolls back to its mark before it returns.
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Journal {
    static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] DC = {0, -1, -1, -1, 0, 1, 1, 1};
    static int[] cell = new int[16];
    static int[] place = new int[17];
    static int[] heading = new int[17];
    static int[][] arrays = new int[2000][];
    static int[] indexes = new int[2000];
    static int[] values = new int[2000];
    static int top;
    // view: cell[4 * R + C]; heading[cell[4 * R + C]]

    static void set(int[] array, int index, int value) {
        arrays[top] = array;
        indexes[top] = index;
        values[top++] = array[index];
        array[index] = value;
    }

    // mutations: from here
    static void swim(int fish, int sr, int sc) {
        int r = place[fish] / 4;
        int c = place[fish] % 4;
        for (int turn = 0; turn < 8; turn++) {
            int d = (heading[fish] + turn) % 8;
            int nr = r + DR[d];
            int nc = c + DC[d];
            if (nr < 0 || nr > 3 || nc < 0 || nc > 3) {
                continue;
            }
            if (nr == sr && nc == sc) {
                continue;
            }
            int from = 4 * r + c;
            int to = 4 * nr + nc;
            int other = cell[to];
            set(heading, fish, d);
            set(cell, to, fish);
            // moment: swap
            set(cell, from, other);
            set(place, fish, to);
            set(place, other, from);
            // moment: fish
            return;
        }
    }

    static int play(int sr, int sc) {
        // moment: entry
        int mark = top;
        int prey = cell[4 * sr + sc];
        int sd = heading[prey];
        set(place, prey, -1);
        set(cell, 4 * sr + sc, 0);
        // moment: meal
        for (int fish = 1; fish <= 16; fish++) {
            if (place[fish] >= 0) {
                swim(fish, sr, sc);
            }
        }
        // moment: swum
        int most = 0;
        for (int k = 1; k <= 3; k++) {
            int nr = sr + k * DR[sd];
            int nc = sc + k * DC[sd];
            if (nr >= 0 && nr <= 3 && nc >= 0 && nc <= 3 && cell[4 * nr + nc] > 0) {
                most = Math.max(most, play(nr, nc));
            }
        }
        // moment: exit
        while (top > mark) {
            top--;
            arrays[top][indexes[top]] = values[top];
            // moment: back
        }
        return prey + most;
    }
    // mutations: to here

    public static void main(String[] args) throws Exception {
        StreamTokenizer in = new StreamTokenizer(
            new BufferedReader(new InputStreamReader(System.in)));
        for (int i = 0; i < 16; i++) {
            in.nextToken();
            cell[i] = (int) in.nval;
            in.nextToken();
            heading[cell[i]] = (int) in.nval - 1;
            place[cell[i]] = i;
        }
        // choose the mutant
        top = 0;
        System.out.println(play(0, 0));
    }
}
