"""A folder's settings, from its metadata.yaml."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from cellbycell.checker.folders.helpers import unreadable
from cellbycell.checker.texts import make_printable
from cellbycell.language import msgid, tr


@dataclass(frozen=True)
class Metadata:
    time_limit_ms: float = 0  # 0 if none is given, as for the next two
    memory_limit_mb: float = 0
    tolerance: float = 0
    is_special_judge: bool = False  # an input may have several right answers
    output_only: bool = False  # the problem has no input
    codes: Mapping[str, str] = field(default_factory=dict)  # a language, by file name
    link: str = ""  # the problem's address at its judge
    unknown_keys: Sequence[str] = ()


def _read_number(value: Any) -> float:
    number = float(str(value))  # YAML reads 1e-6 as a string
    if not 0 <= number < math.inf:
        raise ValueError(value)
    return number


def _read_flag(value: Any) -> bool:
    if not isinstance(value, bool):
        raise ValueError(value)
    return value


def _read_codes(value: Any) -> dict[str, str]:
    if not isinstance(value, dict):
        raise ValueError(value)
    return {str(name): str(language) for name, language in value.items()}


@dataclass(frozen=True)
class _Setting:
    field: str  # of Metadata
    read: Callable[[Any], object]
    complaint: str = ""  # if `read` raises ValueError


_NOT_A_NUMBER = msgid("{key} must be a number that is not negative, with no unit or comma.")
_NOT_A_FLAG = msgid("{key} must be true or false.")
_NOT_CODES = msgid("{key} must give a language for each file's name.")
_SETTINGS = {  # by their keys in lower case
    "timelimitms": _Setting("time_limit_ms", _read_number, _NOT_A_NUMBER),
    "memorylimitmb": _Setting("memory_limit_mb", _read_number, _NOT_A_NUMBER),
    "tolerance": _Setting("tolerance", _read_number, _NOT_A_NUMBER),
    "isspecialjudge": _Setting("is_special_judge", _read_flag, _NOT_A_FLAG),
    "outputonly": _Setting("output_only", _read_flag, _NOT_A_FLAG),
    "codes": _Setting("codes", _read_codes, _NOT_CODES),
    "externallink": _Setting("link", str),
}
_DESCRIPTIVE_KEYS = ("title", "authors")  # they have no bearing on a verdict


def read_metadata(file: Path) -> Metadata:
    """Raises SetupError, naming the setting, if one cannot be read."""
    fields: dict[str, Any] = {}
    unknown_keys = []
    for key, value in _load(file).items():
        lower_key = str(key).lower()
        if value is None or lower_key in _DESCRIPTIVE_KEYS:
            continue
        setting = _SETTINGS.get(lower_key)
        if not setting:
            unknown_keys.append(make_printable(str(key)))
            continue
        try:
            fields[setting.field] = setting.read(value)
        except ValueError:
            raise unreadable(file.name, tr(setting.complaint, key=key)) from None
    return Metadata(**fields, unknown_keys=unknown_keys)


def _load(file: Path) -> dict[Any, Any]:
    try:
        content = yaml.safe_load(file.read_bytes()) or {}
    except (yaml.YAMLError, ValueError) as error:
        raise unreadable(file.name, str(error)) from None
    if not isinstance(content, dict):
        example = "timeLimitMs: 1000"
        raise unreadable(file.name, tr("Write each setting like this: {example}", example=example))
    return content
