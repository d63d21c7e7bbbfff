#include <iostream>

const int MODULUS = 10000000;
const int MAX_N = 100;
long long poly[MAX_N + 1][MAX_N + 1];

int main() {
    for (int n = 1; n <= MAX_N; n++) {
        poly[n][n] = 1;
        for (int first = 1; first < n; first++)
            for (int second = 1; second <= n - first; second++) {
                long long ways = (first + second - 1) * poly[n - first][second];
                poly[n][first] = (poly[n][first] + ways) % MODULUS;
            }
    }
    int queries, n;
    std::cin >> queries;
    while (queries--) {
        std::cin >> n;
        long long total = 0;
        for (long long ways : poly[n]) total += ways;
        std::cout << total % MODULUS << '\n';
    }
}
