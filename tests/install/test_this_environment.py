"""The install that runs the tests. CI runs these under pip, under conda and at the floors."""

import json
import sys

import nbformat
import pytest
from jupyter_client import BlockingKernelClient

from tests.command import COMMAND
from tests.install.kernels import VIEW
from tests.serving import ask, server

pytestmark = pytest.mark.slow


def test_a_new_kernel_under_the_lab_command_has_the_check_magic(tmp_path):
    with server([*COMMAND, "lab"], tmp_path / "home") as about:
        kernel = json.load(ask(about, "POST", "/api/kernels", {}))["id"]
        client = BlockingKernelClient()
        client.load_connection_file(str(tmp_path / "home" / "RUNTIME" / f"kernel-{kernel}.json"))
        client.start_channels()
        try:
            client.kernel_info(reply=True, timeout=120)  # or a slow start would pass for a death
            client.wait_for_ready(60)
            for code in "%%check chocolate\nprint(0)", "%load_ext cellbycell":
                said = []
                reply = client.execute_interactive(code, timeout=120, output_hook=said.append)
                assert reply["content"]["status"] == "ok"
                assert ("Wrong answer" in str(said)) == code.startswith("%%")
                assert "already loaded" not in str(said)
        finally:
            client.stop_channels()


def test_a_plain_server_saves_without_the_books_widgets(tmp_path):
    outputs = [
        nbformat.v4.new_output(
            "display_data", {VIEW: {"model_id": "a"}, "text/plain": "a"}, metadata=metadata
        )
        for metadata in ({"cellbycell": True}, {})
    ]
    content = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(outputs=outputs)])
    command = [sys.executable, "-m", "jupyter_server", "--allow-root"]
    with server(command, tmp_path / "home") as about:
        body = {"type": "notebook", "content": content}
        assert ask(about, "PUT", "/api/contents/saved.ipynb", body).status == 201
    (cell,) = nbformat.read(tmp_path / "home" / "saved.ipynb", 4).cells
    assert [VIEW in output.data for output in cell.outputs] == [False, True]
