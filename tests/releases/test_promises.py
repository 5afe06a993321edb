"""A program that was written against a release still finds its routes, fields, flags and Python names."""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import griffe
import pytest
import yaml

from courtclerk_api.app import openapi_document

ROOT = Path(__file__).parents[2]
RELEASES = ["11d824d"]
SOURCES = ("api", "engine", "worker")
PUBLIC = ("courtclerk_rules", "courtclerk_tables", "courtclerk_worker", "courtclerk.cli", "courtclerk_api.app")

LIST_FLAGS = """
import json
from courtclerk.cli import main
print(json.dumps({
    f"{name} {flag} {parameter.envvar}": parameter.required
    for name, command in main.commands.items() for parameter in command.params for flag in parameter.opts
}))
"""


@pytest.fixture(scope="module", params=RELEASES)
def release(request, tmp_path_factory):
    """The folder of that commit's source. It needs a clone with its history."""
    folder = tmp_path_factory.mktemp("release")
    archive = subprocess.check_output(["git", "archive", request.param, *SOURCES, "openapi.yaml"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def broken_names(old_root, new_root):
    def load(root):
        loader = griffe.GriffeLoader(search_paths=[root / source for source in SOURCES], allow_inspection=False)
        for package in sorted(path.parent.name for source in SOURCES for path in root.glob(f"{source}/*/__init__.py")):
            loader.load(package)
        loader.resolve_aliases(implicit=True)
        return loader.modules_collection

    old, new = load(old_root), load(new_root)
    return [
        breakage.explain()
        for name in PUBLIC
        for breakage in griffe.find_breaking_changes(old[name], new[name])
        # A constant's value is no part of the promise.
        if breakage.kind != griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE
    ]


def broken_routes(old, new):
    def resolved(document, node):
        while isinstance(node, dict) and "$ref" in node:
            _, _, section, name = node["$ref"].split("/")
            node = document["components"][section][name]
        return node

    def by_name(document, parameters):
        return {resolved(document, each)["name"]: each for each in parameters}

    def compare(was, now, place, sent):
        was, now = resolved(old, was), resolved(new, now)
        if isinstance(was, list) and isinstance(now, list) and all(isinstance(each, dict) for each in was):
            # Alternatives: each old one must still be among the new.
            if not all(any(not list(compare(one, other, place, sent)) for other in now) for one in was):
                yield f"{place} has lost an alternative"
            return
        if not (isinstance(was, dict) and isinstance(now, dict)):
            if was != now:
                yield f"{place} was {was}, and is {now}"
            return
        is_schema = not place.endswith("/properties")
        if is_schema and sent and as_set(now.get("required")) - as_set(was.get("required")):
            yield f"{place} requires more"
        for key, before in was.items():
            inner, after = f"{place}/{key}", now.get(key)
            if is_schema and (key in ("summary", "description", "example", "examples") or before == []):
                continue
            if is_schema and key == "required":
                broken = not sent and as_set(before) - as_set(after)
            elif after is None:
                broken = (key in now and before is not None) or (key not in now and not (is_schema and key in BOUNDS))
            elif is_schema and key in ("enum", "type"):
                # What is sent may take more. So may a reply's enum, but its type must not widen.
                broken = (
                    as_set(after) - as_set(before) if key == "type" and not sent else as_set(before) - as_set(after)
                )
            elif is_schema and key in BOUNDS:
                broken = after > before if key.startswith("min") else after < before
            elif is_schema and key == "parameters":
                yield from compare(by_name(old, before), by_name(new, after), f"{inner}/properties", True)
                continue
            else:
                yield from compare(before, after, inner, sent or key == "requestBody")
                continue
            if broken:
                yield f"{inner} was {str(before)[:60]}, and is {str(after)[:60]}"

    found = list(compare(old["paths"], new["paths"], "", False))
    schemas = old["components"]["schemas"], new["components"]["schemas"]
    # Options travel as a plain object, so no route refers to their schemas.
    for name in (name for name in schemas[0] if name.endswith("OptionsInput")):
        found += compare(schemas[0][name], schemas[1].get(name), name, True)
    return found


BOUNDS = ("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems")


def as_set(value):
    return set(value) if isinstance(value, list) else {value} - {None, False}


def flags_of(root):
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(str(root / source) for source in SOURCES)}
    return json.loads(subprocess.check_output([sys.executable, "-P", "-c", LIST_FLAGS], env=environment))


def document_of(release):
    return yaml.load((release / "openapi.yaml").read_text(), yaml.CSafeLoader)


def test_its_python_names_remain(release):
    assert broken_names(release, ROOT) == []


def test_its_routes_and_fields_remain(release):
    assert broken_routes(document_of(release), openapi_document()) == []


def test_its_commands_flags_and_variables_remain(release):
    old, new = flags_of(release), flags_of(ROOT)
    assert "serve --data-dir COURTCLERK_DATA_DIR" in old
    assert old.keys() <= new.keys()
    commands = {flag.split()[0] for flag in old}
    assert [flag for flag, needed in new.items() if needed and flag.split()[0] in commands and not old.get(flag)] == []


def test_the_comparison_of_names_notices_a_lost_argument(release, tmp_path):
    shutil.copytree(release, tmp_path, dirs_exist_ok=True)
    submit = tmp_path / "engine/courtclerk_tables/submit.py"
    submit.write_text(submit.read_text().replace("recall", "remembered"))
    [breakage] = broken_names(release, tmp_path)
    assert "recall" in breakage


def test_the_comparison_of_routes_notices_each_kind_of_break(release):
    spoilt = document_of(release)
    schemas = spoilt["components"]["schemas"]
    del spoilt["paths"]["/api/v1/server"]
    del schemas["Lobby"]["properties"]["locked"]
    schemas["StartInput"]["required"] = ["first"]
    schemas["RejoinCodeInput"]["properties"]["rejoin_code"]["maxLength"] = 1
    schemas["RejoinPurposeInput"]["properties"]["purpose"]["enum"].remove("display")
    assert len(broken_routes(document_of(release), spoilt)) == 5
