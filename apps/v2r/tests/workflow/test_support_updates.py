"""An acceptance outlasts an update of V2R's own support code, and no other change."""

import anyio
import pytest

from flow_core import BlobStore, Run
from v2r.compiler.scaffold.imports import get_support_files
from v2r.stacks.mapping import Mappings
from v2r.workflow.stages.support_updates import iter_equivalent_compilations
from v2r.workflow.store.drafts import Compilation

SHIPPED = get_support_files(Mappings())["runtime/app.ts"]
EARLIER = {"src/runtime/app.ts": "old", "src/runtime/gone.ts": "old", "src/ui/Grid.tsx": "old", "public/a.txt": "a"}


@pytest.mark.parametrize(
    ("changes", "is_equivalent"),
    [
        ({"src/runtime/app.ts": SHIPPED, "src/runtime/gone.ts": None}, True),
        ({"src/runtime/app.ts": "not what V2R ships"}, False),
        ({"src/runtime/app.ts": SHIPPED, "src/ui/Grid.tsx": "an adapter from a ticket"}, False),
        ({"src/runtime/app.ts": SHIPPED, "package.json": "{}"}, False),
        ({"src/runtime/app.ts": SHIPPED, "public/a.txt": None}, False),
    ],
)
def test_only_shipped_support_code_may_differ(tmp_path, changes, is_equivalent):
    blobs, run = BlobStore(tmp_path / "blobs"), Run(tmp_path / "run")

    def create_compilation(files):
        scaffold = blobs.store_files({path: text for path, text in files.items() if text is not None})
        return Compilation(drafts={}, scaffold=scaffold, stand_ins={}, notes=[])

    async def compile_earlier():
        return create_compilation(EARLIER)

    with run.open() as flow:
        earlier = anyio.run(lambda: flow.node("compile", compile_earlier, returns=Compilation))
    equivalent = list(iter_equivalent_compilations(run, create_compilation(EARLIER | changes), blobs))
    assert equivalent == [earlier] * is_equivalent
