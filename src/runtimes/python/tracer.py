"""Tells the recorder, src/checker/follow/recording.ts, where a program is and what it holds."""

import ast, collections, inspect, json, marshal, math, types

# Past this many parts a value is only named.
MOST_PARTS = 3000
DEEPEST = 7
PLAIN = (list, tuple, dict, set)


class CutOff(BaseException):
    """Ends a run that has taken all its steps."""


class TooBig(Exception):
    pass


def read_fields(value):
    if isinstance(value, type):
        return {name: one for name, one in vars(value).items() if is_data(name, one)}
    slots = getattr(type(value), "__slots__", ())
    named = {name: getattr(value, name) for name in slots if hasattr(value, name)}
    return {**named, **getattr(value, "__dict__", {})}


def is_data(name, value):
    if name.startswith(("__", ".")) or isinstance(value, types.ModuleType):
        return False
    if isinstance(value, type):
        # A class can stand in for a record.
        return value.__module__ == "__main__" and bool(read_fields(value))
    descriptors = (property, staticmethod, classmethod, types.MemberDescriptorType)
    return not callable(value) and not isinstance(value, descriptors)


def simplify(value):
    """The value as JSON can hold it. Only an `__iter__` or a `__getattr__` of the program's can run."""
    parts = 0

    def visit(value, depth):
        nonlocal parts
        parts += 1
        if parts > MOST_PARTS:
            raise TooBig
        kind = type(value)
        if value is None or kind is bool or kind is int and abs(value) < 2**53:
            return value
        if kind is float and math.isfinite(value) and not value.is_integer():
            return value
        if kind in (str, bytes):
            return repr(value[:80]) + "…" * (len(value) > 80)
        if kind in (float, range) or kind is int and abs(value) < 10**100:
            return repr(value)
        if depth == DEEPEST:
            return "…"
        if isinstance(value, dict):
            entries = [[visit(key, depth + 1), visit(one, depth + 1)] for key, one in dict.items(value)]
            return {"type": kind.__name__, "entries": entries}
        if isinstance(value, (list, tuple, set, frozenset, collections.deque)):
            items = [visit(one, depth + 1) for one in value]
            name = "tuple" if isinstance(value, tuple) else kind.__name__
            return items if kind is list else {"type": name, "items": items}
        owner = value if isinstance(value, type) else kind
        if owner.__module__ not in ("__main__", "types"):
            return f"<{owner.__name__}>"
        fields = {name: visit(one, depth + 1) for name, one in read_fields(value).items() if is_data(name, one)}
        return {"type": owner.__name__, "fields": fields}

    try:
        return visit(value, 0)
    except TooBig:
        return f"<{type(value).__name__}, too big to show>"


class Tracer:
    def __init__(self, source, file_name, host):
        self.file_name, self.reach, self.see = file_name, host.reach, host.see
        # Each line's statement, by its first line; and each loop's last line.
        self.statements, self.loops = {}, {}
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, (ast.stmt, ast.ExceptHandler)):
                self.statements.update(dict.fromkeys(range(node.lineno, node.end_lineno + 1), node.lineno))
            if isinstance(node, (ast.For, ast.While)):
                self.loops[node.lineno] = node.end_lineno
        # Each value's JSON, by its marshalled bytes, which are quicker to make.
        self.known = {}

    def follows(self, code):
        """Lambdas, comprehensions and class bodies count as part of their statement."""
        is_function = code.co_flags & inspect.CO_OPTIMIZED and not code.co_name.startswith("<")
        return code.co_filename == self.file_name and (is_function or code.co_name == "<module>")

    def on_call(self, frame, event, argument):
        if not self.follows(frame.f_code):
            return None
        previous = 0

        def on_event(frame, event, argument):
            nonlocal previous
            line = self.statements.get(frame.f_lineno, frame.f_lineno)
            if event == "return":
                self.take_step(frame, f"{frame.f_code.co_firstlineno} ends", previous, argument)
            elif event == "line" and line != previous:
                is_looping = line < previous <= self.loops.get(line, 0)
                self.take_step(frame, f"{line} loops" if is_looping else str(line), previous)
                previous = line
            return on_event

        return on_event

    def take_step(self, frame, site, line, returned=None):
        try:
            is_wanted = self.reach(site)
        except Exception:
            raise CutOff
        if is_wanted:
            place = {"site": site, "line": line or frame.f_code.co_firstlineno, "scope": scope_of(frame)}
            texts = [(name, self.write(value)) for name, value in self.list_variables(frame, returned)]
            self.see(json.dumps([place, texts]))

    def list_variables(self, frame, returned):
        """Those of every function under way, from its innermost call."""
        scopes = {}
        if returned is not None:
            scopes[scope_of(frame)] = {**frame.f_locals, "return": returned}
        # The top level is out of reach of a walk this short only in a runaway recursion.
        for _ in range(50):
            if frame is None:
                break
            if self.follows(frame.f_code):
                scopes.setdefault(scope_of(frame), frame.f_locals)
                scopes.setdefault("", frame.f_globals)
            frame = frame.f_back
        for scope, names in scopes.items():
            yield from ((f"{scope}:{name}", value) for name, value in list(names.items()) if is_data(name, value))

    def write(self, value):
        try:
            key = marshal.dumps(value, 2) if type(value) in PLAIN and len(value) <= MOST_PARTS else None
        except ValueError:
            key = None  # It holds an object.
        if key is None or key not in self.known:
            self.known[key] = json.dumps(simplify(value), separators=(",", ":"))
        return self.known[key]


def scope_of(frame):
    name = frame.f_code.co_name
    return "" if name == "<module>" else name
