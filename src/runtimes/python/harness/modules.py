"""Lets the work's files import each other, wherever they lay."""

import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

import places
from sources import Source

# All files lie in one package, so that relative imports work.
_ROOT = "work"


class Modules:
    """An importer. A file is one module, under every ending of its path."""

    _run: Callable[[Source, ModuleType], None]

    def __init__(self, sources: list[Source]) -> None:
        self._paths = {source: _path_of(source) for source in sources}
        self._loaded: dict[Source, ModuleType] = {}
        self._names: set[str] = set()

    def load_anew(self, run: Callable[[Source, ModuleType], None]) -> list[ModuleType]:
        self._forget(run)
        return [self._module_of(source) for source in self._paths]

    def load_as_main(self, run: Callable[[Source, ModuleType], None]) -> ModuleType:
        """The first file, and the others only as it imports them."""
        self._forget(run)
        return self._module_of(next(iter(self._paths)), "__main__")

    def _forget(self, run: Callable[[Source, ModuleType], None]) -> None:
        self._run = run
        for module in self._loaded.values():
            vars(module).clear()
        for name in self._names:
            sys.modules.pop(name, None)
        self._loaded.clear()

    def find_spec(
        self, name: str, _path: Sequence[str] | None, _target: ModuleType | None = None, /
    ) -> ModuleSpec | None:
        # A file that is called statistics.py and imports statistics does not mean itself.
        paths = {
            source: path
            for source, path in self._paths.items()
            if name not in sys.stdlib_module_names or source not in self._loaded
        }
        source = next((one for one, path in paths.items() if f".{path}".endswith(f".{name}")), None)
        if source:
            self._names.add(name)
            return ModuleSpec(name, self, loader_state=source, is_package=True)  # pyright: ignore[reportArgumentType]
        if name not in sys.stdlib_module_names and any(
            f".{name}." in f".{p}" for p in paths.values()
        ):
            self._names.add(name)
            return ModuleSpec(name, None, is_package=True)
        return None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return self._module_of(spec.loader_state)

    def exec_module(self, _module: ModuleType) -> None:
        """It has run already, or is running."""

    def _module_of(self, source: Source, name: str | None = None) -> ModuleType:
        if source not in self._loaded:
            path = self._paths[source]
            module = self._loaded[source] = sys.modules[path] = ModuleType(name or path)
            is_package = source.name.endswith("__init__.py")
            module.__package__ = path if is_package else path.rpartition(".")[0]
            module.__file__ = source.name
            self._names.add(path)
            places.files[name or path] = source.index
            self._run(source, module)
        return self._loaded[source]


def _path_of(source: Source) -> str:
    stem = source.name.rpartition(".")[0] or source.name
    return f"{_ROOT}.{stem.replace('/', '.')}".removesuffix(".__init__")
