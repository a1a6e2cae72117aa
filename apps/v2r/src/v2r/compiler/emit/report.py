"""Records what the translation of one file leaves out or renames."""

from tree_sitter import Node

from v2r.compiler.analyze.module import ModuleAnalysis
from v2r.core.conversion import ConvertedFile, Dropped
from v2r.core.gaps import create_gap
from v2r.lang_vue2.parse.syntax import get_end_line, get_line


class Report:
    def __init__(self, module: ModuleAnalysis) -> None:
        self._module = module
        self.result = ConvertedFile(module.path)

    def add_gap(self, code: str, subject: str, line: int) -> bool:
        """Record a gap and return True, or return False if a ticket has dropped the construct."""
        module = self._module
        reason = module.project.mappings.dropped.get((code, subject))
        if reason is not None:
            self.drop_lines(line, line, reason)
        elif (gap := create_gap(code, subject, module.path, line, module.source.text)) not in self.result.gaps:
            self.result.gaps.append(gap)
        return reason is None

    def drop_lines(self, first_line: int, last_line: int, reason: str) -> None:
        if (dropped := Dropped(first_line, last_line, reason)) not in self.result.dropped:
            self.result.dropped.append(dropped)

    def drop_node(self, node: Node, reason: str) -> None:
        self.drop_lines(get_line(node), get_end_line(node), reason)

    def add_rename(self, source_name: str, *output_names: str) -> None:
        """Record what stands for `source_name`. Without `output_names`, the output needs no name for it."""
        self.result.renames.setdefault(source_name, set()).update(output_names or ("",))

    def count_mapping_use(self, key: str) -> None:
        self.result.library_uses[key] = self.result.library_uses.get(key, 0) + 1

    def count_field(self, declared_type: object) -> None:
        self.result.fields += 1
        self.result.untyped_fields += declared_type == "Untyped"
