"""A copy of the bundled company project, laid out as it is in the repository."""

import shutil
from pathlib import Path

from tests.support.workspace import CASES, Workspace

from v2r.core.git import commit_paths, run_git
from v2r.service.projects import open_project

PROJECT = Path(__file__).parents[2] / "projects" / "company"


class Company(Workspace):
    @classmethod
    def create_at(cls, root):
        company = cls(root)
        shutil.copytree(CASES / "company", company.repositories)
        shutil.copytree(PROJECT, company.profile.parent)
        company.create_portal(company.target)
        return company

    @property
    def repositories(self):
        return self.root / "tests" / "cases" / "company"

    @property
    def source(self):
        return self.repositories / "shop"

    @property
    def target(self):
        return self.root / "out" / "company"

    @property
    def home(self):
        return self.root

    @property
    def profile(self):
        return self.root / "projects" / "company" / "profile.yaml"

    @property
    def tickets(self):
        return self.root / "tickets" / "company"

    def open_project(self):
        return open_project(name="company", home=self.home)

    def create_portal(self, directory):
        shutil.copytree(self.repositories / "portal", directory)
        files = [path.relative_to(directory).as_posix() for path in directory.rglob("*") if path.is_file()]
        run_git(directory, "init", "--quiet")
        commit_paths(directory, files, "Start the portal")

    def type_answer(self, ticket, answer):
        """Replace the answer section in the file of `ticket`, as a user would in an editor."""
        path = self.tickets / f"{ticket}.md"
        head, _, rest = path.read_text("utf-8").partition("## Answer\n")
        path.write_text(f"{head}## Answer\n\n{answer}\n\n## Notes{rest.partition('## Notes')[2]}", "utf-8")
        return path


def read_bundled_answer(ticket):
    return (PROJECT / "answers" / f"{ticket}.md").read_text("utf-8").partition("## Answer\n")[2].strip()
