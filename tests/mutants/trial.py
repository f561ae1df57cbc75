"""Trying each mutant in a fork of one pytest session, on the tests that reach its line."""

import gc
import inspect
import operator
import os
import resource
import signal
import sys
import time
from collections import defaultdict
from itertools import takewhile
from pathlib import Path
from types import CodeType

from _pytest.runner import runtestprotocol

from tests.mutants.changes import mutants_of

# A mutant that takes this many times as long as the tests has made an endless loop.
_PATIENCE = 5
_MOST_BYTES = 4 << 30


class Trial:
    """A pytest plugin that takes over the running of the collected tests."""

    def __init__(self, modules):
        self.modules = modules
        self.tried = self.survived = 0
        self._seconds = {}
        self._tests_at = defaultdict(set)

    def pytest_runtestloop(self, session):
        for test in session.items:
            self._trace(test)
        gc.freeze()
        for module in self.modules:
            self._try_mutants_of(module)
        return True

    def _trace(self, test):
        """Runs a test on the sound code, and notes the lines that it reaches."""
        files = {module.__file__ for module in self.modules}

        def note(frame, event, argument):
            if frame.f_code.co_filename not in files:
                return None
            self._tests_at[frame.f_code.co_filename, frame.f_lineno].add(test)
            return note

        self._clear_caches()
        started = time.process_time()
        sys.settrace(note)
        has_passed = _passes(test)
        sys.settrace(None)
        self._seconds[test] = time.process_time() - started
        if not has_passed:
            raise SystemExit(f"{test.nodeid} fails without any mutant.")

    def _try_mutants_of(self, module):
        path = Path(module.__file__)
        source = path.read_text("utf-8")
        functions = [*_functions(compile(source, path, "exec"))]
        # The module's own constants are literals, which mutmut changes.
        numbers = {
            name
            for name, value in vars(module).items()
            if type(value) is int and f"\n{name} =" not in source
        }
        for mutant in mutants_of(source, numbers):
            function = next((f for f in functions if _holds(f, mutant.line)), None)
            if function:
                line = max(n for n in _lines(function) if n <= mutant.line)
                tests = self._tests_at[str(path), line]
            else:
                tests = self._seconds.keys()
            self.tried += 1
            if self._survives(module, function, mutant, sorted(tests, key=self._seconds.get)):
                self.survived += 1
                print(f"{path.name}:{mutant.line}: {_difference(mutant)}", flush=True)

    def _survives(self, module, function, mutant, tests):
        code = compile(mutant.source, module.__file__, "exec")
        if child := os.fork():
            return os.waitpid(child, 0)[1] == 0
        has_survived = False
        try:
            limit = 1 + _PATIENCE * sum(map(self._seconds.get, tests))
            signal.setitimer(signal.ITIMER_PROF, limit)
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))
            _install(module, function, code)
            self._clear_caches()
            has_survived = all(map(_passes, tests))
        finally:
            os._exit(0 if has_survived else 1)

    def _clear_caches(self):
        for module in self.modules:
            for value in vars(module).values():
                if hasattr(value, "cache_clear") and value.__module__ == module.__name__:
                    value.cache_clear()


def _passes(test):
    return not any(report.failed for report in runtestprotocol(test, log=False))


def _inner(code):
    return [constant for constant in code.co_consts if isinstance(constant, CodeType)]


def _functions(code):
    """Yields the code of a module's functions and of its classes' methods."""
    for inner in _inner(code):
        if not inner.co_flags & inspect.CO_NEWLOCALS:
            yield from _functions(inner)
        elif inner.co_name.isidentifier():
            yield inner


def _lines(code):
    own = {line for _, _, line in code.co_lines() if line}
    return own.union(*map(_lines, _inner(code)))


def _holds(function, line):
    return function.co_firstlineno < line <= max(_lines(function))


def _install(module, function, mutated):
    """Changes a function in place, or reloads the module for a constant or a default argument."""
    changed = function and next(
        f for f in _functions(mutated) if f.co_qualname == function.co_qualname
    )
    if changed is None or _instructions(changed) == _instructions(function):
        _reload(module, mutated)
        return
    found = module
    for name in function.co_qualname.split("."):
        found = vars(found)[name]
    found = inspect.unwrap(getattr(found, "fget", None) or getattr(found, "func", found))
    found.__code__ = changed


def _instructions(code):
    """Returns what a function does, whichever lines and columns it stands on."""
    constants = [_instructions(c) if isinstance(c, CodeType) else repr(c) for c in code.co_consts]
    return code.co_code, code.co_names, constants


def _reload(module, mutated):
    old = dict(vars(module))
    exec(mutated, vars(module))
    # Other modules have imported its classes and functions by name.
    for other in [*sys.modules.values()]:
        if other.__name__.startswith(("engine.", "tests.")):
            for name in old.keys() & vars(other).keys():
                if vars(other)[name] is old[name] and not name.startswith("__"):
                    setattr(other, name, getattr(module, name))


def _difference(mutant):
    """Returns the words that changed, with two more on each side."""
    old, new = mutant.old.split(), mutant.new.split()
    head = max(0, _shared(old, new) - 2)
    tail = max(0, _shared(old[head:][::-1], new[head:][::-1]) - 2)
    return "  ->  ".join(" ".join(words[head : len(words) - tail]) for words in (old, new))


def _shared(first, second):
    """Returns how many items the two lists begin with in common."""
    return len([*takewhile(bool, map(operator.eq, first, second))])
