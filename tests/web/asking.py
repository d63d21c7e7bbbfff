"""Run cells as the page does, in a Python that has only the standard library and this package.

    python -S asking.py SITE_PACKAGES

It reads a request on each line, and answers with a line that also has every message on the way.
"""

import json
import sys

from cellbycell.web.requests import Session


def main():
    def download(archive):
        messages.append({"download": archive})
        return sys.argv[1]

    messages = []
    session = Session(lambda message: messages.append(json.loads(message)), download)
    for request in sys.stdin:
        messages.clear()
        answer = json.loads(session.handle(request))
        print(json.dumps([answer, messages]), flush=True)


if __name__ == "__main__":
    main()
