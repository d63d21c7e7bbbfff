"""How often the faulty line is among those that the checker names."""

from statistics import mean

from tests.benchmark.reporting import heading, line
from tests.checker.planting import PLANTED, list_faults, list_lines, locate


def measure(smoke):
    faults = [fault for folder in sorted(PLANTED.iterdir()) for fault in list_faults(folder.name)]
    if smoke:
        faults = faults[::60]
    results = [(faulty, list_lines(locate(code, problem))) for problem, code, faulty in faults]
    among = mean(faulty in lines for faulty, lines in results)
    first = mean(lines[:1] == [faulty] for faulty, lines in results)
    innocent = mean(faulty not in lines and len(lines) > 0 for faulty, lines in results)
    length = mean(len(lines) for _, lines in results)
    heading(f"The checker, on {len(results)} planted faults")
    line("the faulty line is named", f"{among:.1%}", goal="≥ 90%", met=among >= 0.9)
    line("it is named first", f"{first:.1%}")
    line("only innocent lines are named", f"{innocent:.1%}", goal="≤ 5%", met=innocent <= 0.05)
    line("lines named, on average", f"{length:.2f}")
