"""Formulas of every kind that a teacher or sympy writes. JupyterLab shows each of them."""
# ruff: noqa: E501

import sympy as sp

WRITTEN = r"""
\begin{pmatrix} 1 & 1 \\ 1 & 0 \end{pmatrix}^n \begin{bmatrix} a \\ b \end{bmatrix}_{i}^{T} v
\begin{vmatrix} a & b \\ c & d \end{vmatrix} \begin{Vmatrix} a \\ c \end{Vmatrix} \begin{Bmatrix} a \\ c \end{Bmatrix} \bigl(\begin{smallmatrix} a & b \\ c & d \end{smallmatrix}\bigr)
\begin{pmatrix} 1 & 0 & \cdots & 0 \\ 0 & -1 & \cdots & 0 \\ \vdots & \vdots & \ddots & \vdots \\ 0 & 0 & \cdots & \frac12 \\ 1&2&3&4 \end{pmatrix}^{n-1}
f(n) = \begin{cases} n/2 & \text{if $n$ is even} \\ 3n + 1 & \text{홀수일 때} \\[2pt] 0 & \text{otherwise.} \end{cases}
\left[\begin{array}{rr|l} 1 & -20 & 3 \\ \hline 400 & 5 & 600 \end{array}\right] \begin{array}{|c|c|} \hline a & b \\ \hline \end{array}
E = mc^2 \tag{1}
\begin{align} a &= b + c \tag{2a} \\ &\quad + d \\ x + y &\le -z \tag*{[*]} \end{align}
\begin{align*} x &= 1 & y &= 2 \\ 2x &= 2 & 3y &= 6 \end{align*}
\begin{equation} \begin{split} (a+b)^2 &= (a+b)(a+b) \\ &= a^2 + 2ab + b^2 \end{split} \end{equation}
\begin{eqnarray} a &=& b \\ cc &<& dd \end{eqnarray}
\left\{ \begin{aligned} x + y &= 3 \\ x &= -1 \end{aligned} \right. \quad \begin{gathered} a \\ bbb \end{gathered}
\newcommand{\R}{\mathbb{R}} \newcommand{\pow}[2][2]{#2^{#1}} \def\half#1{\frac{#1}{2}} \DeclareMathOperator*{\argmax}{arg\,max} \R \pow{x} \pow[3]{y} \half n \argmax_x f
\boxed{x = \frac{-b \pm \sqrt{b^2 - 4ac}}{2a}} \frac{\cancel{2} x}{\bcancel{2}} \xcancel{abc} \fbox{so}
\mathbf{Av0} \boldsymbol{\alpha x} \mathbb{RZN1} \mathcal{OLF} \mathfrak{gR} \mathsf{Ab} \mathtt{dp} \mathrm{d}x \mathit{diff} {\bf B} {\rm e}
\text{a } \textbf{bold } \textit{it } \texttt{code\_1} \text{ 50\% <b>\&}
\left\lfloor \frac{1 + \sqrt{24n + 1}}{6} \right\rfloor \left\lceil \frac{\frac ab}{\frac cd} \right\rceil \lfloor n/2 \rfloor \left| \frac ab \right| \left\langle \frac ab \middle| c \right\rangle
\sum_{k=1}^{n} k^2 \prod_{\substack{p \mid n \\ p > 2}} p \bigcup_i A_i \int_0^\infty e^{-x}\,dx \iint \oint \sum\nolimits_i \textstyle\sum_{i=0}^n
\lim_{n \to \infty} \frac{a_{n+1}}{a_n} \max_{i} \log_2 n \sin^2 x \gcd(a, b) O(n \log n) \operatorname{lcm}(a, b) \limsup_n
a \equiv b \pmod{10^9 + 7} \quad a \bmod b \quad a \mod b \quad a \not\equiv b \quad a \not= b \quad p \nmid q \quad a \not\perp b
\binom{n}{k} {n \choose 2} \tbinom nk {n \brace k} {a \over b} \dfrac12 \tfrac12 1 + \cfrac{1}{2 + \cfrac{1}{3}} {}_n\mathrm{C}_r
\hat x \bar x \bar A \vec v \dot x \ddot y \tilde n \widehat{ABC} \widetilde{xyz} \overline{AB} \underline{x} \overrightarrow{AB} \check c
\underbrace{1 + 2 + \dots + n}_{n \text{ terms}} \overbrace{a \cdots a}^{k} \underbrace{a + b + c + d + e + f + g}_{7}
a \overset{?}{=} b \underset{x}{\to} c \stackrel{\text{def}}{=} d \xrightarrow[below]{n \to \infty} e \xleftarrow{f} g \implies h \iff i
f'(x) f''(x) g'^2 a_n' x^{y^z} x_{i_j} 2^{10} x^\frac12 e^{-i\pi} (a+b)^2 \left(\frac ab\right)^2 90^\circ 3.14 n! 1{,}000
\sqrt2 \sqrt[3]{x+1} \sqrt{\frac{a}{b}} \sqrt{\frac{\sum_i \frac ab}{\frac cd}} \big( \Big[ \bigg\{ \Bigg| \Bigg\| \bigg\rangle \left. \frac{x^2}{2} \right|_0^1
{\color{red} a + b} + \textcolor{blue}{c} \colorbox{yellow}{d} a\!b\,c\;d\quad e\hspace{1cm}f \phantom{xx} g {\small h} {\Large i}
-a - -b, \quad (-1)^n, \quad |x| - |y|, \quad \{x \in A : x < 3\}, \quad [0, 1), \quad a_1, \ldots, a_n \quad f\colon A \to B \quad x ≤ 3 × y
\alpha\beta\Gamma\Delta\epsilon\varepsilon\phi\varphi\lambda\Omega \partial\nabla\infty\ell\hbar \therefore \because \forall \exists \square
""".strip().splitlines()


def _sympy_values():
    n, k, x = sp.symbols("n k x")
    a = sp.Function("a")
    matrix = sp.Matrix([[1, x], [sp.Rational(1, 2), -3]])
    return [
        sp.Eq(a(n), sp.floor((sp.sqrt(24 * n + 1) + 1) / 6) + sp.ceiling(n / 2) - sp.Abs(x)),
        sp.MatMul(sp.MatPow(matrix, n), sp.Matrix([1, 0])),
        sp.Piecewise((1 / (1 - x), sp.Abs(x) < 1), (sp.Sum(x**k, (k, 0, sp.oo)), True)),
        [sp.Mod(n + 1, 3), sp.binomial(n, k), sp.factorial(2 * n), sp.Product(k, (k, 1, n))],
        [sp.Integral(sp.exp(-x), (x, 0, 1)), sp.Limit(1 / x, x, 0), sp.Derivative(a(x), x, 2)],
        sp.series(sp.sin(x) / sp.log(1 + x), x, n=3),
        {x: sp.root(2, 3), n: (sp.I, sp.pi, sp.zoo, sp.nan, sp.Float("1.5e-20"), True)},
        [sp.Interval.Lopen(0, 1) | sp.FiniteSet(3), sp.ConditionSet(x, x > 0, sp.S.Reals)],
        [sp.Poly(x**2 - 1), sp.CRootOf(x**5 - x - 1, 0), sp.Symbol("first_row"), sp.conjugate(x)],
        [sp.hyper([1, 2], [3], x), sp.Max(n, k), (x > 0) & sp.Ne(n, 1), sp.fibonacci(n), "a_b {c}"],
    ]


FROM_SYMPY = [sp.latex(value) for value in _sympy_values()]
