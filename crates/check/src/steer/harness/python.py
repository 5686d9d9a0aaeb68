"""Plays scenes with steered copies of a program, each time with fresh globals."""

# Running any program, catching whatever it raises and lending it our streams is the job here.
# ruff: noqa: S102, BLE001, SIM115

import contextlib
import itertools
import math
import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from types import CodeType

PRODUCT_SITE = 0
MOST_TICKS = 10_000
KEPT_BYTES = 300
FREE = -2
MOST_NOTES = 400
SHOWN_ITEMS = 8
SHOWN_CHARACTERS = 60
ORDERS = range(4**10)
real_product = itertools.product


class Entry:
    """One time that the site is reached, and the turns of its loop that are to be run."""

    def __init__(self, number: int, chosen: "Sequence[int]") -> None:
        self.number, self.chosen = number, chosen


def is_plain(value: object) -> bool:
    """Whether its text is short, and takes none of the program's own code to write."""
    if type(value) in (list, tuple, set, frozenset) and isinstance(value, (list, tuple, set, frozenset)):
        return len(value) <= SHOWN_ITEMS and all(item is not value and is_plain(item) for item in value)
    return value is None or type(value) in (int, bool, float, str)


class Steering:
    def __init__(self, site: int, plan: "list[int]") -> None:
        self.site, self.plan, self.entries, self.ticks = site, plan, 0, 0
        self.tests: dict[int, int] = {}
        self.has_crashed = False
        self.notes: list[str] = []
        self.counts: dict[int, int] = {}
        # The objects are kept, so that no later one gets the same id.
        self.objects: dict[int, tuple[int, object]] = {}

    def tick(self) -> bool:
        self.ticks += 1
        if self.ticks > MOST_TICKS:
            raise KeyboardInterrupt
        return True

    def enter(self, site: int, chain: int) -> "Entry | None":
        self.tick()
        if self.site not in (site, chain):
            return None
        entry = self.entries
        self.entries += 1
        if FREE in self.plan[: 2 * entry + 1]:
            return Entry(entry, range(self.plan[-3], self.plan[-1], self.plan[-2]))
        return Entry(entry, [n for n in self.plan[2 * entry : 2 * entry + 2] if n >= 0])

    def choose(self, entry: "Entry", item: "object" = None) -> object:
        # A search is not hanging for as long as it chooses freely.
        if isinstance(entry.chosen, range):
            self.ticks = 0
        if self.notes:
            self.notes.append(f"@choice {entry.number}")
        return item

    def skip(self, entry: "Entry | None", nth: int) -> bool:
        if entry is None:
            return False
        if nth in entry.chosen:
            self.choose(entry)
        return nth not in entry.chosen

    def pick(self, site: int, chain: int, items: "Iterable[object]") -> "Iterable[object]":
        entry = self.enter(site, chain)
        if entry is None:
            return items
        chosen = entry.chosen
        if isinstance(chosen, range):
            picked: Iterable[object] = itertools.islice(items, chosen.start, chosen.stop, chosen.step)
        elif isinstance(items, (range, list, tuple)):
            picked = (items[n] for n in chosen if n < len(items))
        else:
            first = itertools.islice(items, min(max(chosen, default=-1) + 1, 100))
            picked = (item for n, item in enumerate(first) if n in chosen)
        return (self.choose(entry, item) for item in picked)

    def product(self, *pools: "Iterable[object]", repeat: int = 1, yut_site: "tuple[int, ...]" = ()) -> "Iterator[object]":
        factors = [list(pool) for pool in pools] * repeat
        if self.site in yut_site:
            return self.nested(factors)
        entry = self.enter(PRODUCT_SITE, PRODUCT_SITE) if len(factors) > 8 else None
        if entry is None:
            # Any other site is the wrong one, and a list of all orders is not worth waiting for.
            self.ticks += math.prod(map(len, factors))
            self.tick()
            return real_product(*factors)
        shifts = range(2 * len(factors) - 2, -1, -2)
        digits = ([(f, n >> s & 3) for f, s in zip(factors, shifts)] for n in entry.chosen)
        orders = (tuple(f[d] for f, d in row) for row in digits if all(d < len(f) for f, d in row))
        return (self.choose(entry, order) for order in orders)

    def nested(self, factors: "list[list[object]]") -> "Iterator[tuple[object, ...]]":
        """A product that enters the site for each factor, as nested loops would."""
        for item in self.pick(self.site, self.site, factors[0]):
            for rest in self.nested(factors[1:]) if factors[1:] else [()]:
                yield (item, *rest)

    def orders(self, site: int, chain: int) -> "Iterator[object] | None":
        """The numbers of the chosen orders, if this site is switched on."""
        picked = self.pick(site, chain, ORDERS)
        return None if picked is ORDERS else iter(picked)

    def next_order(self, orders: "Iterator[object]") -> object:
        return next(orders, -1)

    def test(self, nth: int, value: object) -> bool:
        outcome = bool(value)
        self.tests[nth] = self.tests.get(nth, 0) | 1 << outcome
        return outcome

    def note(self, point: int, value: object) -> object:
        self.counts[point] = self.counts.get(point, 0) + 1
        if self.counts[point] <= MOST_NOTES:
            self.notes.append(f"@{point} {self.shown(value)}")
        return value

    def shown(self, value: object) -> str:
        """watch/value.rs describes the form."""
        text = ascii(value) if is_plain(value) else ""
        if len(text) > SHOWN_CHARACTERS:
            text = ""
        if value is None or type(value) in (int, bool, float, str):
            return text
        number, _ = self.objects.setdefault(id(value), (len(self.objects), value))
        length = len(value) if isinstance(value, (list, tuple)) else "-"
        return f"#{number} {length} {text}".rstrip(" -")

    def trace(self) -> str:
        outcomes = "".join(str(self.tests.get(n, 0)) for n in range(max(self.tests, default=0) + 1))
        ending = " cut" if self.ticks > MOST_TICKS else " crash" if self.has_crashed else ""
        return "\n".join(["", *self.notes, f"@trace {self.entries} {outcomes}{ending}\n"])


def redirect(descriptor: int, path: str, flags: int) -> None:
    opened = os.open(path, flags)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def run(code: "CodeType | None", steering: Steering, source: str, output: str) -> bytes:
    redirect(0, source, os.O_RDONLY)
    redirect(1, output, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = printed = open(1, "w", encoding="utf-8", closefd=False)
    vars(itertools)["product"] = steering.product
    names = {"__name__": "__main__", "__file__": __file__, "_yut": steering}
    steps: list[Callable[[], object]] = [lambda: exec(code or "", names), lambda: sys.stdout.flush(), printed.close]
    for step in steps:
        try:
            step()
        except BaseException as error:
            steering.has_crashed |= step is steps[0] and not isinstance(error, SystemExit)
    # Files that the program left open are closed as they are dropped.
    names.clear()
    sys.stdin = sys.stdout = sys.stderr
    with open(output, "rb") as file:
        return file.read()[-KEPT_BYTES:]


def main(copies: "list[str]") -> None:
    # Solutions start a thread only to get a deeper stack.
    for name, method in [("start", lambda self: self.run()), ("join", lambda *_, **__: None)]:
        setattr(threading.Thread, name, method)
    # A limit that just suits the program leaves no room for our own calls.
    set_limit = sys.setrecursionlimit
    vars(sys)["setrecursionlimit"] = lambda limit: set_limit(max(limit, sys.getrecursionlimit()))
    results = open(os.dup(1), "wb")
    with open("yut-scenes", encoding="utf-8") as file:
        paths, *scenes = file.read().splitlines()
    output, *inputs = paths.split("\t")
    compiled: dict[int, CodeType | None] = {}
    for scene in scenes:
        numbers, text = scene.split("|", 1)
        label, copy, site, *plan = map(int, numbers.split())
        if copy not in compiled:
            try:
                compiled[copy] = compile(copies[copy], "copy", "exec")
            except SyntaxError:
                compiled[copy] = None
        # Emptying a file makes some systems write it to the disk, which takes longer than a scene.
        for path in [output, *inputs]:
            with contextlib.suppress(OSError):
                os.unlink(path)
        for path in inputs:
            with open(path, "w", encoding="utf-8") as file:
                file.write(text.replace("|", "\n"))
        steering = Steering(site, plan)
        printed = run(compiled[copy], steering, inputs[0], output)
        results.write(f"\n@scene {label}\n".encode() + printed + steering.trace().encode())
        results.flush()
