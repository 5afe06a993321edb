"""The messages in the server's source, and the sentences that would escape the catalogue.

Babel's own extractor reads tokens, so it would take `"a" if x else "b"` for one message and pass over an f-string.
"""

import ast
import re
from dataclasses import dataclass, field
from pathlib import Path

from courtclerk_rules.messages import PLACEHOLDER

ROOT = Path(__file__).parents[2]
NOT_MESSAGES = ("engine/courtclerk_rules/messages.py", "engine/courtclerk_rules/games/blind_justice/starter/")
"""The functions themselves, and what goes into the other catalogue."""

_SAYING = {"say": 1, "say_count": 2}
"""How many of their arguments are texts."""
_MAKING = {*_SAYING, "as_is", "in_turn", "filled", "naming", "message"}
_PROSE = re.compile(r"[a-z]{2} [a-z]{2}", re.I)
_NOTE = "# Translators: "


@dataclass(frozen=True)
class Found:
    texts: tuple[str, ...]
    file: str
    line: int
    note: str | None = None


@dataclass
class Reading:
    messages: list[Found] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def product_sources() -> dict[str, str]:
    paths = sorted(path for top in ("api", "engine", "worker") for path in (ROOT / top).rglob("*.py"))
    named = {path.relative_to(ROOT).as_posix(): path for path in paths}
    return {name: path.read_text() for name, path in named.items() if not name.startswith(NOT_MESSAGES)}


def read(sources: dict[str, str]) -> Reading:
    trees = {name: ast.parse(source) for name, source in sources.items()}
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    refusals = _refusal_classes([node for node in nodes if isinstance(node, ast.ClassDef)])
    shared = {name for node in nodes for name in _message_names(node) if name.isupper() or _is_function(node)}
    reading = Reading()
    for name, tree in trees.items():
        _File(name, sources[name].split("\n"), tree, refusals, shared, reading).read()
    reading.messages.sort(key=lambda found: (found.file, found.line))
    return reading


def _refusal_classes(classes: list[ast.ClassDef]) -> dict[str, bool]:
    """Each one, and whether it is made of a code and a detail."""
    known = {"Refusal": True}
    while new := [each for each in classes if each.name not in known and known.keys() & set(map(_name, each.bases))]:
        for each in new:
            inits = [node for node in each.body if _is_function(node) and node.name == "__init__"]
            known[each.name] = all([arg.arg for arg in init.args.args[1:2]] == ["code"] for init in inits)
    return known


def _is_function(node: ast.AST) -> bool:
    return isinstance(node, ast.FunctionDef)


def _name(node: ast.AST) -> str:
    """Of what is called, looked up or read."""
    match node:
        case ast.Call(func=ast.Attribute(value=table, attr="get")) | ast.Subscript(value=table):
            return _name(table)
        case ast.Call(func=called):
            return _name(called)
    return getattr(node, "id", None) or getattr(node, "attr", "")


def _message_names(node: ast.AST) -> list[str]:
    """The names that this declares to hold or give a `Message`. mypy checks that they do."""

    def typed(annotation: ast.AST | None) -> bool:
        return annotation is not None and "Message" in ast.unparse(annotation)

    def made(value: ast.AST) -> bool:
        return any(isinstance(part, ast.Call) and _name(part) in _MAKING for part in ast.walk(value))

    match node:
        case ast.FunctionDef() if typed(node.returns):
            return [node.name]
        case ast.arg() if typed(node.annotation):
            return [node.arg]
        case ast.AnnAssign() if typed(node.annotation):
            return [_name(node.target)]
        case ast.Assign() if made(node.value):
            return [part.id for target in node.targets for part in ast.walk(target) if isinstance(part, ast.Name)]
    return []


@dataclass
class _File:
    name: str
    lines: list[str]
    tree: ast.Module
    refusals: dict[str, bool]
    holding_messages: set[str]
    reading: Reading

    def read(self) -> None:
        nodes = list(ast.walk(self.tree))
        self.holding_messages = self.holding_messages | _MAKING | {n for node in nodes for n in _message_names(node)}
        own_classes = [node for node in nodes if isinstance(node, ast.ClassDef) and node.name in self.refusals]
        supers = {part for each in own_classes for part in ast.walk(each) if _name(part) == "__init__"}
        for call in (node for node in nodes if isinstance(node, ast.Call)):
            if _name(call) in _SAYING:
                self._saying(call, _SAYING[_name(call)])
            elif _name(call) == "as_is":
                self._values(call.args)
            elif self.refusals.get(_name(call)) or call in supers:
                self._refusal(call)

    def _saying(self, call: ast.Call, texts: int) -> None:
        given = call.args[:texts]
        if not all(isinstance(each, ast.Constant) for each in given):
            self._fault(call, "the text must be a literal, with `{placeholders}` for its values")
            return
        self._found(call, *(each.value for each in given))
        shown = {name for each in given for name in PLACEHOLDER.findall(each.value)}
        if unused := {each.arg for each in call.keywords if each.arg} - shown:
            self._fault(call, f"the text has no placeholder for {sorted(unused)}")
        self._values([each.value for each in call.keywords])

    def _values(self, values: list[ast.expr]) -> None:
        for value in values:
            if isinstance(value, ast.IfExp):
                self._values([value.body, value.orelse])
            elif isinstance(value, ast.Constant | ast.JoinedStr) and _PROSE.search(ast.unparse(value)):
                self._fault(value, "a value holds English words")

    def _refusal(self, call: ast.Call) -> None:
        details = call.args[1:2] or [each.value for each in call.keywords if each.arg == "detail"]
        if not details:
            self._fault(call, "a refusal's code and detail must be given one by one")
        for detail in details:
            self._detail(detail, {each.arg for each in call.keywords})

    def _detail(self, detail: ast.expr, seats: set[str | None]) -> None:
        if isinstance(detail, ast.IfExp):
            self._detail(detail.body, seats)
            self._detail(detail.orelse, seats)
        elif isinstance(detail, ast.Constant):
            self._found(detail, detail.value)
            self._require_values(detail, detail.value, seats)
        elif _name(detail) not in self.holding_messages:
            self._fault(detail, "a refusal's detail must be a literal or a `Message`: use `say`")
        elif _name(detail) in _SAYING and isinstance(text := detail.args[0], ast.Constant):
            self._require_values(detail, text.value, {*seats, "count", *(each.arg for each in detail.keywords)})

    def _require_values(self, node: ast.expr, text: str, given: set[str | None]) -> None:
        if None not in given and (missing := set(PLACEHOLDER.findall(text)) - given):
            self._fault(node, f"nothing fills {sorted(missing)}")

    def _found(self, node: ast.expr, *texts: str) -> None:
        above = self.lines[node.lineno - 2].strip()
        note = above.removeprefix(_NOTE) if above.startswith(_NOTE) else None
        self.reading.messages.append(Found(texts, self.name, node.lineno, note))

    def _fault(self, node: ast.expr, why: str) -> None:
        self.reading.faults.append(f"{self.name}:{node.lineno}: {why}")
