"""pyproject.toml and environment.yml say the same things."""

import re
import tomllib
from pathlib import Path

import yaml
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
CONDA = yaml.safe_load((ROOT / "environment.yml").read_text(encoding="utf-8"))["dependencies"]

# From pip-freeze.gpu.txt in googlecolab/backend-info, at commit 003ff573.
COLAB = {
    "anywidget": "0.9.21",
    "fonttools": "4.67.0",
    "ipykernel": "6.17.1",
    "ipython": "7.34.0",
    "ipywidgets": "7.7.1",
    "markdown-it-py": "4.2.0",
    "matplotlib": "3.10.0",
    "nbclient": "0.10.4",
    "nbformat": "5.11.1",
    "numpy": "2.1.3",
    "pillow": "11.3.0",
    "psutil": "5.9.5",
    "pygments": "2.21.0",
    "sympy": "1.14.0",
    "traitlets": "5.7.1",
}


def versions(lines):
    return {wanted.name: wanted.specifier for wanted in map(Requirement, lines)}


def test_the_wheel_asks_for_floors_alone_and_colab_meets_them():
    for name, wanted in versions(PROJECT["dependencies"]).items():
        assert [bound.operator for bound in wanted] == [">="], name
        assert name not in COLAB or COLAB[name] in wanted, name


def test_conda_installs_what_pip_installs_for_the_tests():
    lines = [line for line in CONDA if isinstance(line, str)]
    text = re.sub(r"(?<![<>])=", "==", "\n".join(lines))
    conda = versions(re.sub("-base|-python", "", text).splitlines())
    del conda["python"], conda["pip"]
    assert conda == versions(PROJECT["dependencies"] + PROJECT["optional-dependencies"]["test"])


def test_binder_can_read_the_version_of_python():
    exact = re.fullmatch(r"python=(3\.\d+)", CONDA[0])
    assert exact[1] in Requirement(f"python{PROJECT['requires-python']}").specifier
