"""The ticket of a hosted package. It blocks nothing, and takes the mappings that replace the package."""

from v2r.core.conversion import HostedLibrary
from v2r.tickets.ticket import HOSTED_CODE, Facts


def create_hosted_facts(library: HostedLibrary) -> Facts:
    return Facts(
        code=HOSTED_CODE,
        subject=library.name,
        kind="library",
        message=f"{library.name} {library.version} is hosted, and blocks no page. Its licence is {library.license}.",
        fix="To replace it, map one component at a time. The others stay hosted.",
        details="\n".join([f"Components: {', '.join(library.components) or 'none'}", *library.files]),
        pages=library.pages,
    )
