"""Answers the judge's requests. `requests.ts` describes the other end."""

import sys
from fractions import Fraction
from functools import partial

import cases
import chance
import clock
import console
import edits
import program
import questions
import set_order
import steps
import syntax
import tree
import workspace
from batch import Batch
from drawn import drawn_before
from fresh import Work
from host import Json, answers
from mentions import mentions_in
from places import as_json

# Half as much again as Python's own. Far deeper, freeing the frames would kill a web worker.
_DEEPEST = 1500
_CHARACTERS_PER_STEP = 20
# On a path with less chance than this, running out of steps or stack proves nothing.
_NEGLIGIBLE = Fraction(1, 10**9)

_work: Work


@answers
def open_work(request: Json) -> Json:
    global _work
    sys.setrecursionlimit(_DEEPEST)
    sys.setrecursionlimit = Batch.wish_for_depth
    chance.install()
    clock.install()
    workspace.furnish(request["data"])
    console.screen.characters_per_step = _CHARACTERS_PER_STEP
    program.loaded = _work = Work(request["files"], request["needs"])
    _work.survey()
    report = _work.report({name: [] for name in request["needs"]})
    return report | {"seeds": [as_json(place) for place in chance.seed_places]}


@answers
def read_case(request: Json) -> Json:
    try:
        return cases.read(request["code"], _work)
    except SyntaxError as error:
        return {"syntax": syntax.describe(error, cases.FILE, request["code"])}


@answers
def find_mentions(_request: Json) -> list[Json]:
    return mentions_in(_work.sources)


@answers
def turn_sets(request: Json) -> list[str] | None:
    """Null where none of the texts makes a set."""
    texts: list[str] = request["texts"]
    is_worth_it = any(map(set_order.may_make_sets, texts))
    return [*map(set_order.turned, texts)] if is_worth_it else None


@answers
def edit_model(request: Json) -> list[Json]:
    return edits.edits_of(request["text"], is_whole=request["isWhole"])


@answers
def leeway(request: Json) -> Json:
    chance.honours_seeds = request["honoursSeeds"]
    return _work.leeway_for(request["needs"])


@answers
def find_questions(request: Json) -> dict[str, str]:
    questions.seen.clear()
    sample(request)
    return questions.seen


@answers
def sample(request: Json) -> Json:
    batch = Batch(request, _work)
    outcomes: list[object] = []

    def run_all() -> None:
        for _ in range(request["runs"]):
            outcomes.append(batch.run())
            if not batch.has_steps_left():
                break

    return batch.report(run_all) | {"outcomes": outcomes}


@answers
def walk(request: Json) -> Json:
    """The chance of each outcome, or no law if the tree is too large, endless or too slow."""
    batch = Batch(request, _work)
    law = tree.Law()
    path = tree.Path([], 0)

    def run_all() -> None:
        nonlocal path
        for path, counts in tree.paths(request["paths"]):
            chance.follow(path)
            outcome = batch.run()
            if batch.has_overflowed and path.chance < _NEGLIGIBLE or not batch.has_steps_left():
                path.give_up()
            if counts:
                law.add(outcome, path.odds)

    try:
        report = batch.report(run_all)
    except steps.LimitMet:
        if path.chance >= _NEGLIGIBLE:
            raise
        report = batch.report(path.give_up)
    finally:
        chance.follow(None)
    trouble = report["trouble"]
    is_proof = trouble and (
        trouble["kind"] == "crash" or trouble["kind"] != "cut-off" and not trouble["isDrawing"]
    )
    if is_proof and path.chance >= _NEGLIGIBLE:
        return report | {"law": None}
    # A run that depends on more than its draws gives a tree whose chances do not add up.
    if trouble or abs(law.total - 1) > _NEGLIGIBLE:
        return report | {"law": None, "trouble": None}
    return report | {"law": law.entries()}


@answers
def find_drawn(request: Json) -> list[Json]:
    batch, found = Batch(request, _work), list[Json]()
    search = partial(drawn_before, request["screens"], batch.run, _work.sources, request["runs"])
    batch.report(lambda: found.extend(search()))
    return found


@answers
def trace(request: Json) -> list[Json | None]:
    """The last lines of one run."""
    batch = Batch(request, _work, steps.TRACING)
    batch.report(_work.refresh)
    _work.watch(steps.TRACING)
    batch.report(batch.run)
    _work.watch(steps.COUNTING)
    return [as_json(place) for place in batch.meter.trails[-1]]
