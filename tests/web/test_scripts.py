"""Joining the page's modules into one script."""

import subprocess
from shutil import which

import pytest

from cellbycell.web.scripts import ScriptError, join_modules

TOOLS = """export const one = 1;
export function two() { return 2; }
export async function three() { return await 3; }
export class Four { value = 4; }
const hidden = 5;
"""


def join(folder, main, tools=TOOLS):
    (folder / "main.js").write_text(main)
    (folder / "tools.js").write_text(tools)
    return join_modules(folder / "main.js")


@pytest.mark.skipif(not which("node"), reason="no node on PATH")
def test_the_joined_script_prints_what_the_modules_do(tmp_path):
    (tmp_path / "package.json").write_text('{"type": "module"}')
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner" / "tools.js").write_text("export const five = 5;\n")
    main = """import {
  Four,
  one,
  three,
  two,
} from "./tools.js";
import { five } from "./inner/tools.js";
// It does not import (or await) anything else.
three().then((third) => console.log(one, two(), third, new Four().value, five, typeof hidden));
"""
    (tmp_path / "joined.cjs").write_text(join(tmp_path, main))
    for name in "main.js", "joined.cjs":
        printed = subprocess.check_output(["node", tmp_path / name], text=True)
        assert printed == "1 2 3 4 5 undefined\n"


@pytest.mark.parametrize(
    "line",
    [
        'import tools from "./tools.js";',
        'import * as tools from "./tools.js";',
        'import { one as first } from "./tools.js";',
        "import { one } from './tools.js';",
        'import { one } from "a-package";',
        'import "./tools.js";',
        'const later = import("./tools.js");',
        "const here = import.meta.url;",
        "const answer = await fetch(address);",
        "export default 1;",
        "export let count = 0;",
        "export const { a, b } = pair;",
        "export function* count() {}",
        "export { one };",
        'export * from "./tools.js";',
    ],
)
def test_a_form_that_it_cannot_read_is_refused(tmp_path, line):
    with pytest.raises(ScriptError) as refusal:
        join(tmp_path, line)
    assert "main.js" in str(refusal.value) and line in str(refusal.value)


def test_a_name_that_is_not_exported_is_refused(tmp_path):
    with pytest.raises(ScriptError, match="second"):
        join(
            tmp_path, 'import { second } from "./tools.js";', "export const first = 1, second = 2;"
        )


def test_a_circle_is_refused(tmp_path):
    main = 'import { b } from "./tools.js";\nexport const a = 1;'
    with pytest.raises(ScriptError, match="import each other"):
        join(tmp_path, main, 'import { a } from "./main.js";\nexport const b = 1;')
