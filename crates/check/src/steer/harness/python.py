"""Plays scenes with steered copies of a program, each time with fresh globals."""

# Running any program, catching whatever it raises and lending it our streams is the job here.
# ruff: noqa: S102, S110, BLE001, SIM115

import contextlib
import itertools
import math
import os
import re
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from types import CodeType

PRODUCT_SITE = 0
MOST_TICKS = 10_000
KEPT_BYTES = 300
OBJECT = re.compile(r"<[\w.]*?(\w+) object at (\w+)>")
real_product = itertools.product


class Steering:
    def __init__(self, site: int, plan: "list[int]") -> None:
        self.site, self.plan, self.entries, self.ticks = site, plan, 0, 0
        self.tests: dict[int, int] = {}
        self.watched: list[str] = []
        self.objects: dict[str, int] = {}

    def tick(self) -> bool:
        self.ticks += 1
        if self.ticks > MOST_TICKS:
            raise KeyboardInterrupt
        return True

    def enter(self, site: int, chain: int) -> "list[int] | None":
        self.tick()
        if self.site not in (site, chain):
            return None
        self.entries += 1
        return [n for n in self.plan[2 * self.entries - 2 : 2 * self.entries] if n >= 0]

    def skip(self, chosen: "list[int] | None", nth: int) -> bool:
        return chosen is not None and nth not in chosen

    def pick(self, site: int, chain: int, items: "Iterable[object]") -> "Iterable[object]":
        chosen = self.enter(site, chain)
        if chosen is None:
            return items
        if isinstance(items, (range, list, tuple)):
            return (items[n] for n in chosen if n < len(items))
        first = itertools.islice(items, min(max(chosen, default=-1) + 1, 100))
        return (item for n, item in enumerate(first) if n in chosen)

    def product(self, *pools: "Iterable[object]", repeat: int = 1) -> "Iterator[object]":
        factors = [list(pool) for pool in pools] * repeat
        chosen = self.enter(PRODUCT_SITE, PRODUCT_SITE) if len(factors) > 8 else None
        if chosen is None:
            # Any other site is the wrong one, and a list of all orders is not worth waiting for.
            self.ticks += math.prod(map(len, factors))
            self.tick()
            return real_product(*factors)
        shifts = range(2 * len(factors) - 2, -1, -2)
        digits = ([(f, n >> s & 3) for f, s in zip(factors, shifts)] for n in chosen)
        return (tuple(f[d] for f, d in row) for row in digits if all(d < len(f) for f, d in row))

    def test(self, nth: int, value: object) -> bool:
        outcome = bool(value)
        self.tests[nth] = self.tests.get(nth, 0) | 1 << outcome
        return outcome

    def watch(self, *expressions: "Callable[[], object]") -> bool:
        def numbered(found: "re.Match[str]") -> str:
            return f"{found[1]}#{self.objects.setdefault(found[2], len(self.objects) + 1)}"

        def shown(expression: "Callable[[], object]") -> str:
            try:
                return OBJECT.sub(numbered, " ".join(repr(expression()).split()))[:100]
            except Exception:
                return ""

        tests = dict(self.tests)
        self.watched.append("\t".join([f"@watch {self.entries}", *map(shown, expressions)]))
        self.tests = tests
        return True

    def trace(self) -> str:
        outcomes = "".join(str(self.tests.get(n, 0)) for n in range(max(self.tests, default=0) + 1))
        cut = " cut" if self.ticks > MOST_TICKS else ""
        return "\n".join(["", *self.watched[-60:], f"@trace {self.entries} {outcomes}{cut}\n"])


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
        except BaseException:
            pass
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
    results = os.dup(1)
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
        os.write(results, f"\n@scene {label}\n".encode() + printed + steering.trace().encode())
