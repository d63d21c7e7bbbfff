"""The character that each of TeX's names stands for, by the part that it plays in a formula."""

from cellbycell.web.tex.atoms import Kind


def _read_table(text: str) -> dict[str, str]:
    """A table from text in which each name is followed by its character."""
    words = text.split()
    return {f"\\{name}": character for name, character in zip(words[::2], words[1::2], strict=True)}


LETTERS = _read_table("""
    alpha α  beta β  gamma γ  delta δ  epsilon ϵ  varepsilon ε  zeta ζ  eta η  theta θ  vartheta ϑ
    iota ι  kappa κ  varkappa ϰ  lambda λ  mu μ  nu ν  xi ξ  omicron ο  pi π  varpi ϖ  rho ρ
    varrho ϱ  sigma σ  varsigma ς  tau τ  upsilon υ  phi ϕ  varphi φ  chi χ  psi ψ  omega ω
    Gamma Γ  Delta Δ  Theta Θ  Lambda Λ  Xi Ξ  Pi Π  Sigma Σ  Upsilon Υ  Phi Φ  Psi Ψ  Omega Ω
    varGamma 𝛤  varDelta 𝛥  varTheta 𝛩  varLambda 𝛬  varXi 𝛯  varPi 𝛱  varSigma 𝛴  varUpsilon 𝛶
    varPhi 𝛷  varPsi 𝛹  varOmega 𝛺  imath ı  jmath ȷ  partial ∂  nabla ∇
""")

_ORDINARY = _read_table(r"""
    infty ∞  aleph ℵ  beth ℶ  hbar ℏ  ell ℓ  wp ℘  Re ℜ  Im ℑ  emptyset ∅  varnothing ∅
    forall ∀  exists ∃  nexists ∄  neg ¬  lnot ¬  top ⊤  bot ⊥  complement ∁  prime ′  degree °
    angle ∠  measuredangle ∡  triangle △  triangledown ▽  square ◻  Box ◻  blacksquare ◼
    blacktriangle ▴  blacktriangledown ▾  lozenge ◊  Diamond ◊  blacklozenge ⧫  bigstar ★
    checkmark ✓  surd √  flat ♭  natural ♮  sharp ♯  S §  yen ¥
    clubsuit ♣  diamondsuit ♢  heartsuit ♡  spadesuit ♠  vdots ⋮
    vert |  Vert ‖  | ‖  backslash \  # #  $ $  % %  & &  _ _
""")

_BINARY = _read_table("""
    pm ±  mp ∓  times ×  div ÷  cdot ⋅  centerdot ⋅  ast ∗  star ⋆  circ ∘  bullet ∙  diamond ⋄
    cap ∩  cup ∪  sqcap ⊓  sqcup ⊔  uplus ⊎  setminus ∖  smallsetminus ∖  amalg ⨿  wr ≀
    wedge ∧  land ∧  vee ∨  lor ∨  veebar ⊻  barwedge ⊼  dagger †  ddagger ‡  intercal ⊺
    oplus ⊕  ominus ⊖  otimes ⊗  oslash ⊘  odot ⊙  bigcirc ◯  circledast ⊛
    boxplus ⊞  boxminus ⊟  boxtimes ⊠  boxdot ⊡  ltimes ⋉  rtimes ⋊  dotplus ∔
    bigtriangleup △  bigtriangledown ▽  triangleleft ◃  triangleright ▹  lhd ⊲  rhd ⊳
""")

_RELATIONS = _read_table("""
    lt <  gt >  le ≤  leq ≤  ge ≥  geq ≥  leqq ≦  geqq ≧  leqslant ⩽  geqslant ⩾  ll ≪  gg ≫
    lll ⋘  ggg ⋙  lesssim ≲  gtrsim ≳  lessgtr ≶  gtrless ≷  lneq ⪇  gneq ⪈
    ne ≠  neq ≠  nless ≮  ngtr ≯  nleq ≰  ngeq ≱  nsim ≁  ncong ≇
    equiv ≡  approx ≈  approxeq ≊  sim ∼  backsim ∽  simeq ≃  cong ≅  asymp ≍  propto ∝
    doteq ≐  fallingdotseq ≒  risingdotseq ≓  triangleq ≜  prec ≺  succ ≻  preceq ⪯  succeq ⪰
    in ∈  notin ∉  ni ∋  owns ∋  subset ⊂  supset ⊃  subseteq ⊆  supseteq ⊇  subsetneq ⊊
    supsetneq ⊋  nsubseteq ⊈  nsupseteq ⊉  sqsubset ⊏  sqsupset ⊐  sqsubseteq ⊑  sqsupseteq ⊒
    mid ∣  nmid ∤  parallel ∥  nparallel ∦  perp ⊥  vdash ⊢  dashv ⊣  models ⊧  vDash ⊨
    therefore ∴  because ∵  smile ⌣  frown ⌢  bowtie ⋈  trianglelefteq ⊴  trianglerighteq ⊵
    to →  rightarrow →  gets ←  leftarrow ←  leftrightarrow ↔  mapsto ↦  longmapsto ⟼
    Rightarrow ⇒  Leftarrow ⇐  Leftrightarrow ⇔  nRightarrow ⇏  nLeftarrow ⇍  nLeftrightarrow ⇎
    longrightarrow ⟶  longleftarrow ⟵  longleftrightarrow ⟷  nrightarrow ↛  nleftarrow ↚
    Longrightarrow ⟹  Longleftarrow ⟸  Longleftrightarrow ⟺  leadsto ⇝  rightsquigarrow ⇝
    uparrow ↑  downarrow ↓  updownarrow ↕  Uparrow ⇑  Downarrow ⇓  Updownarrow ⇕
    nearrow ↗  searrow ↘  swarrow ↙  nwarrow ↖  hookrightarrow ↪  hookleftarrow ↩
    twoheadrightarrow ↠  rightarrowtail ↣  rightrightarrows ⇉  rightleftarrows ⇄
    leftrightarrows ⇆  rightleftharpoons ⇌  rightharpoonup ⇀  leftharpoonup ↼
    circlearrowleft ↺  circlearrowright ↻  curvearrowleft ↶  curvearrowright ↷
""")

_OPENING = _read_table("{ {  lbrace {  lbrack [  langle ⟨  lfloor ⌊  lceil ⌈  lvert |  lVert ‖")
_CLOSING = _read_table("} }  rbrace }  rbrack ]  rangle ⟩  rfloor ⌋  rceil ⌉  rvert |  rVert ‖")
_DOTS = _read_table("ldots …  dotsc …  dotso …  cdots ⋯  dotsb ⋯  dotsm ⋯  dotsi ⋯  ddots ⋱")

# In a display, these take their limits above and below. An integral keeps them at its side.
SUMS = _read_table("""
    sum ∑  prod ∏  coprod ∐  bigcap ⋂  bigcup ⋃  bigsqcup ⨆  biguplus ⨄  bigwedge ⋀  bigvee ⋁
    bigodot ⨀  bigoplus ⨁  bigotimes ⨂
""")
INTEGRALS = _read_table("int ∫  iint ∬  iiint ∭  iiiint ⨌  oint ∮")

_FUNCTIONS_WITH_LIMITS = "det gcd inf lim max min Pr sup"
_FUNCTIONS = """
    arccos arcsin arctan arg cos cosh cot coth csc deg dim exp hom ker lg ln log sec sin sinh
    tan tanh
"""
FUNCTIONS_WITH_LIMITS = {f"\\{name}" for name in _FUNCTIONS_WITH_LIMITS.split()}
FUNCTIONS = {f"\\{name}" for name in _FUNCTIONS.split()} | FUNCTIONS_WITH_LIMITS

# The signs that are typed as they are, where their part is not the ordinary one.
_TYPED = {
    Kind.BINARY: {"+": "+", "-": "−", "−": "−", "*": "∗", "·": "⋅"},
    Kind.RELATION: {"=": "=", ":": ":"},
    Kind.OPENING: {"(": "("},
    Kind.CLOSING: {")": ")", "!": "!", "?": "?"},
    Kind.PUNCTUATION: {",": ",", ";": ";"},
}
_NAMED = {
    Kind.BINARY: _BINARY,
    Kind.RELATION: _RELATIONS,
    Kind.OPENING: _OPENING,
    Kind.CLOSING: _CLOSING,
    Kind.INNER: _DOTS,
    Kind.ORDINARY: _ORDINARY,  # last, so that a typed | is ordinary, though \lvert opens
}


def _collect_signs() -> dict[str, tuple[str, Kind]]:
    signs = {}
    for kind, table in _NAMED.items():
        for name, character in table.items():
            signs[name] = character, kind
            if character not in "{}#$%&_\\":  # which mean something else when they are typed
                signs[character] = character, kind
    for kind, table in _TYPED.items():
        for typed, character in table.items():
            signs[typed] = character, kind
    return signs


# For a command or a typed character: the character to show, and its part.
SIGNS = _collect_signs()

# What may follow \left, \right or \big. A full stop stands for nothing.
DELIMITERS = {token: sign for token, (sign, _) in SIGNS.items() if sign in "()[]{}⟨⟩⌊⌋⌈⌉|‖\\"}
DELIMITERS |= {".": "", "/": "/", "<": "⟨", ">": "⟩", r"\lt": "⟨", r"\gt": "⟩"}

# Widths in eighteenths of an em, which TeX calls mu.
SPACES = {
    r"\!": -3,
    r"\negthinspace": -3,
    r"\,": 3,
    r"\thinspace": 3,
    r"\:": 4,
    r"\>": 4,
    r"\;": 5,
    "\\ ": 5,
    r"\space": 5,
    "~": 5,
    r"\enspace": 9,
    r"\quad": 18,
    r"\qquad": 36,
}

ACCENTS = _read_table("""
    hat ˆ  check ˇ  tilde ˜  acute ˊ  grave ˋ  dot ˙  ddot ¨  breve ˘  bar ¯  mathring ˚  vec →
""")
WIDE_ACCENTS = _read_table("""
    widehat ˆ  widetilde ˜  overrightarrow →  overleftarrow ←  overleftrightarrow ↔  overparen ⏜
""")
LABELLED_ARROWS = _read_table("""
    xrightarrow →  xleftarrow ←  xleftrightarrow ↔  xRightarrow ⇒  xLeftarrow ⇐  xmapsto ↦
""")
