import sys

MODULUS = 10_000_000


def main() -> None:
    queries = [int(word) for word in sys.stdin.read().split()[1:]]
    largest = max(queries)
    poly = [[0] * (largest + 1) for _ in range(largest + 1)]
    for n in range(1, largest + 1):
        poly[n][n] = 1
        for first in range(1, n):
            total = 0
            for second in range(1, n - first + 1):
                ways = (first + second - 1) * poly[n - first][second]
                total = (total + ways) % MODULUS
            poly[n][first] = total
    for n in queries:
        print(sum(poly[n]) % MODULUS)


if __name__ == "__main__":
    main()
