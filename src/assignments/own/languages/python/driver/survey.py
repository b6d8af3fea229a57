"""Watches a top-level statement while it runs for the first time."""

import sys
from collections.abc import Callable
from types import CodeType, ModuleType

import chance
import clock
import places
import top_level
from host import Json
from sources import Statement
from state import State
from steps import Meter
from top_level import Effect

_TOOL = sys.monitoring.PROFILER_ID
_START = sys.monitoring.events.PY_START
_called: list[CodeType] = []


class Survey:
    """Is made just before the statement runs."""

    def __init__(self, statement: Statement, modules: list[ModuleType]) -> None:
        self._statement = statement
        self._counts = chance.draws(), chance.seeds, clock.now
        self._before = [
            (vars(module), name, value, State([value]))
            for module in ([] if top_level.is_definition(statement) else modules)
            for name, value in names_in(module).items()
        ]

    def during(self, run: Callable[[], Json | None]) -> Json | None:
        _called.clear()
        if not self._before:
            return run()
        sys.monitoring.restart_events()
        sys.monitoring.set_events(_TOOL, _START)
        try:
            return run()
        finally:
            sys.monitoring.set_events(_TOOL, 0)

    def effect(
        self, names: Json, meter: Meter, trouble: Json | None, *, has_modules: bool
    ) -> Effect:
        draws, seeds, time = self._counts
        binds = set(self._statement.binds)
        return Effect(
            statement=self._statement,
            uses=top_level.globals_used(self._statement.code, has_modules=has_modules),
            binds=binds,
            defines={name for name in binds if callable(names.get(name))},
            changes={
                name
                for owner, name, value, state in self._before
                if owner.get(name, state) is not value or not state.is_intact()
            },
            steps=meter.spent,
            trouble=trouble["kind"] if trouble else None,
            calls=any(places.is_work(code) and code.co_name[0] != "<" for code in _called),
            draws=chance.draws() > draws,
            seeds=chance.seeds > seeds,
            moves_clock=clock.now != time,
        )


def names_in(module: ModuleType) -> Json:
    """Without what Python itself puts in a module."""
    return {name: value for name, value in vars(module).items() if name[:2] != "__"}


def _on_start(code: CodeType, _offset: int) -> object:
    _called.append(code)
    return sys.monitoring.DISABLE


sys.monitoring.use_tool_id(_TOOL, "raadlab survey")
sys.monitoring.register_callback(_TOOL, _START, _on_start)
