import subprocess

import pytest

from v2r.browser.original.probes import Probes
from v2r.browser.original.script_probes import instrument_script
from v2r.lang_vue2.parse.syntax import parse_script


@pytest.mark.parametrize("comment", ["// why", "/* why */ // and more"])
@pytest.mark.parametrize(
    "body",
    [
        "if (a) return 1 COMMENT\nreturn 2",
        "if (!a) a = 2 COMMENT\nelse a = 1 COMMENT\nreturn a",
        "for (;;) if (a) return 1 COMMENT\n",
        "const f = () => 1 COMMENT\nreturn f()",
        "return a ? 1 COMMENT\n: 2 COMMENT\n",
    ],
)
def test_a_comment_after_a_statement_swallows_no_part_of_its_probe(body, comment):
    code = f"console.log((function (a) {{\n{body.replace('COMMENT', comment)}\n}})(true))"
    probed = instrument_script(code, parse_script(code), "a.js", 1, Probes())
    assert subprocess.run(["node"], input=probed, capture_output=True, text=True).stdout == "1\n"
