import java.util.*;

public class Main {
    static final int MODULUS = 10_000_000;
    static final int MAX_N = 100;

    public static void main(String[] args) {
        long[][] poly = new long[MAX_N + 1][MAX_N + 1];
        for (int n = 1; n <= MAX_N; n++) {
            poly[n][n] = 1;
            for (int first = 1; first < n; first++)
                for (int second = 1; second <= n - first; second++) {
                    long ways = (first + second - 1) * poly[n - first][second];
                    poly[n][first] = (poly[n][first] + ways) % MODULUS;
                }
        }
        Scanner in = new Scanner(System.in);
        int queries = in.nextInt();
        for (int query = 0; query < queries; query++) {
            int n = in.nextInt();
            long total = 0;
            for (long ways : poly[n]) total += ways;
            System.out.println(total % MODULUS);
        }
    }
}
