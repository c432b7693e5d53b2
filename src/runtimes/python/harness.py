"""Runs one program many times in one interpreter, as if each run had its own.

`Tracer` and `CutOff` come from tracer.py, which is run first in the same namespace.
"""

import ast, atexit, builtins, gc, importlib, io, json, linecache, os, sys, traceback, types, warnings

NAME = "main.py"
INPUT = "/tmp/standard-input"
SHOWN_FRAMES = 12
# Python's usual 1000, plus this file's own frames.
RECURSION_LIMIT = 1003

real_open = io.open
output_descriptors = {1: os.dup(1), 2: os.dup(2)}
pristine_modules = []
code = text = None
# A judge's PyPy has this, and its settings change only the speed.
sys.modules["pypyjit"] = types.SimpleNamespace(set_param=lambda *arguments, **options: None)
LIBRARY = {*sys.stdlib_module_names, "__pypy__"}


def describe(error):
    """The traceback, without this file's frames."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename != NAME:
        trace = trace.tb_next
    return "".join(traceback.format_exception(type(error), error, trace, limit=-SHOWN_FRAMES))


def find_cause(error, statement):
    """The cause of a crash, as src/checker/fault.ts has them, and the name that it is about."""
    words = str(error)
    match error:
        case RecursionError():
            return "recursion", None
        case ModuleNotFoundError():
            return "module", error.name
        case ImportError():
            return "member", error.name_from
        case UnboundLocalError():
            return "global", words.split("'")[1]
        case NameError():
            return "name", error.name
        case AttributeError() | TypeError() if "NoneType" in words:
            return "none", None
        case AttributeError():
            return "member", error.name
        case EOFError():
            return "input", None
        case ValueError() if "invalid literal" in words or "unpack" in words and "split" in statement:
            return "input", None
        case IndexError() | ValueError() if "empty" in words:
            return "empty", None
        case KeyError():
            return "key", words[:40]
    return {IndexError: "index", ZeroDivisionError: "division"}.get(type(error)), None


def find_fault(error):
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == NAME]
    cause, name = find_cause(error, frames[-1].line if frames else "")
    line = frames[-1].lineno if frames else getattr(error, "lineno", None)
    return {key: value for key, value in {"cause": cause, "name": name, "line": line}.items() if value}


def import_ahead(tree):
    """Imports now what the program will, so that no run is charged for it."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names = [node.module]
        else:
            continue
        for name in names:
            try:
                importlib.import_module(name)
            except ImportError:
                # A nested import may be guarded, or never reached. A judge lacks any other module too.
                if node in tree.body and name in LIBRARY:
                    message = f"ModuleNotFoundError: No module named '{name}'"
                    return {"message": message, "isOurLimit": True, "fault": {"line": node.lineno}}


class EagerAnnotations(ast.NodeTransformer):
    """Before 3.14 an annotation is worked out where it stands, so a name that is missing fails."""

    def evaluate(self, annotations):
        return [ast.copy_location(ast.Expr(one), one) for one in annotations if one]

    def visit_FunctionDef(self, node):
        arguments = [one.annotation for one in ast.walk(node.args) if isinstance(one, ast.arg)]
        # Those of its own variables never are.
        return [*self.evaluate([] if node.type_params else [*arguments, node.returns]), node]

    def visit_AnnAssign(self, node):
        return [node, *self.evaluate([node.annotation])]


def load(source):
    """Returns None, or why it does not build, as JSON."""
    global code, text
    text = source
    linecache.cache[NAME] = (len(source), None, source.splitlines(True), NAME)
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, NAME)
            if "__future__" not in source:
                tree = EagerAnnotations().visit(tree)
            code = compile(tree, NAME, "exec")
    except Exception as error:
        is_ours = isinstance(error, (MemoryError, RecursionError))
        return json.dumps({"message": describe(error), "isOurLimit": is_ours, "fault": find_fault(error)})
    if missing := import_ahead(tree):
        return json.dumps(missing)
    for module in list(sys.modules.values()):
        if type(module) is types.ModuleType:
            pristine_modules.append((vars(module), vars(module).copy()))
    # The collection after each run then looks only at what that run made.
    gc.freeze()


def restore_modules():
    for names, pristine in pristine_modules:
        if names != pristine:
            names.update(pristine)
            for name in names.keys() - pristine.keys():
                # Importing a submodule adds it to its package, and happens only once.
                if not isinstance(names[name], types.ModuleType):
                    del names[name]


def connect(host):
    """Gives the program its streams, its files and its way out."""
    with real_open(INPUT, "w", encoding="utf-8", newline="") as file:
        file.write(host.input)
    # `open(0)` closes the descriptor when it is done, so all three are made anew.
    for number, original in output_descriptors.items():
        os.dup2(original, number)
    if (descriptor := os.open(INPUT, os.O_RDONLY)) != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = sys.__stdin__ = real_open(0, encoding="utf-8", closefd=False)
    # By the line, so that a run which never ends has shown what it printed.
    sys.stdout = sys.__stdout__ = real_open(1, "w", 1, encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = real_open(2, "w", 1, encoding="utf-8", closefd=False)

    def open_file(file, mode="r", *arguments, **options):
        if not isinstance(file, int):
            path = os.fsdecode(file)
            if "r" not in mode:
                stream = host.openForWriting(path)
                file = f"/dev/{stream or 'null'}"
            elif path.startswith("/dev/") and "stdin" in path or not os.path.exists(path):
                if host.openForReading(path):
                    file = INPUT
        return real_open(file, mode, *arguments, **options)

    def exit_at_once(status):
        host.exit(status)
        raise SystemExit(status)

    builtins.open = io.open = open_file
    os._exit = exit_at_once


def reset_settings():
    sys.argv = [NAME]
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.set_int_max_str_digits(sys.int_info.default_max_str_digits)
    gc.enable()
    if decimal := sys.modules.get("decimal"):
        decimal.setcontext(decimal.Context())
    if random := sys.modules.get("random"):
        random.seed()


def classify(error):
    """The ending that an exception stands for, or what it has used up."""
    if isinstance(error, MemoryError):
        return "memory"
    # Python's own limit holds on a judge too; the size of the C stack does not.
    if isinstance(error, RecursionError) and "maximum recursion depth" not in str(error):
        return "stack"
    if isinstance(error, ModuleNotFoundError):
        is_ours = error.name in LIBRARY
    else:
        words = ("start new thread", "not supported", "not implemented", "emscripten")
        is_ours = isinstance(error, (RuntimeError, OSError)) and any(word in str(error).lower() for word in words)
    return "our-limit" if is_ours else "crash"


def execute(names, tracer):
    """Returns the exit status, or the exception that ended the program."""
    try:
        sys.settrace(tracer and tracer.on_call)
        exec(code, names)
    except CutOff:
        pass
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return int(request.code or 0)
        print(request.code, file=sys.stderr)
        return 1
    except BaseException as error:
        return error
    finally:
        sys.settrace(None)
    return 0


def flush(*streams):
    for stream in streams:
        try:
            stream.flush()
        except Exception:
            pass  # The program closed it.


def run(host, watcher):
    """Returns JSON: the exit status, or else the ending, the traceback and the fault."""
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = NAME
    reset_settings()
    connect(host)
    tracer = Tracer(text, NAME, watcher) if watcher else None
    result = execute(vars(main), tracer)
    if isinstance(result, MemoryError):
        # Nothing more can be done until the program lets go of what it holds.
        vars(main).clear()
        traceback.clear_frames(result.__traceback__)
    atexit._run_exitfuncs()
    flush(sys.stdout, sys.__stdout__, sys.stderr)
    restore_modules()
    sys.setrecursionlimit(RECURSION_LIMIT)
    if isinstance(result, BaseException):
        result = (classify(result), describe(result), find_fault(result))
    # Files the program left open must flush and close now, not during the next run.
    vars(main).clear()
    gc.collect()
    return json.dumps(result)
