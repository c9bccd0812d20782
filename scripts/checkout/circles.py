"""An import-linter contract that fails on any circle of imports between modules.

The built-in acyclic-siblings contract misses a circle through a package's own `__init__`.
"""

from copy import deepcopy
from graphlib import CycleError, TopologicalSorter
from typing import cast

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class NoCircles(Contract):
    ignored_imports = fields.SetField(subfield=fields.ImportExpressionField(), required=False)

    def check(self, graph: ImportGraph, verbose: bool, **_: object) -> ContractCheck:
        graph = deepcopy(graph)  # The other contracts share it.
        for ignored in cast(set[object], self.ignored_imports or ()):
            for found in graph.find_matching_direct_imports(import_expression=str(ignored)):
                graph.remove_import(importer=found["importer"], imported=found["imported"])
        importers = {name: graph.find_modules_that_directly_import(name) for name in graph.modules}
        try:
            TopologicalSorter(importers).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"circle": error.args[1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check: ContractCheck) -> None:
        output.print_error(" -> ".join(check.metadata["circle"]))
