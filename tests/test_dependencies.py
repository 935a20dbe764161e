"""What the package imports, what it declares and what is pinned all agree."""

import ast
import runpy
import sys
import tomllib
from importlib import import_module
from importlib.metadata import packages_distributions, version

import pytest
from packaging.metadata import Metadata
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from tests.support.server import CHECKOUT

PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
DECLARED = [*map(Requirement, PROJECT["dependencies"] + PROJECT["optional-dependencies"]["hosted"])]


def source_nodes(folder="companion"):
    for path in (CHECKOUT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            yield path, node


def imported_packages():
    for _, node in source_nodes():
        if isinstance(node, ast.Import):
            yield from (each.name.partition(".")[0] for each in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def test_every_import_is_declared():
    declared = {canonicalize_name(each.name) for each in DECLARED}
    providers = packages_distributions()
    outside = {*imported_packages()} - sys.stdlib_module_names - {"companion"}
    assert "socketio" in outside
    assert not [
        name for name in outside if declared.isdisjoint(map(canonicalize_name, providers[name]))
    ]


def test_everything_that_is_declared_is_used():
    providers = packages_distributions()
    used = {
        canonicalize_name(each) for name in imported_packages() for each in providers.get(name, ())
    }
    # peewee imports the driver.
    assert {each.name for each in DECLARED} - used == {"psycopg"}


@pytest.mark.parametrize("declared", DECLARED, ids=lambda each: each.name)
def test_what_is_declared_has_an_upper_bound(declared):
    assert "<" in {each.operator for each in declared.specifier}


@pytest.mark.parametrize("name", ["flask-socketio", "python-engineio", "python-socketio"])
def test_a_library_whose_private_names_we_use_is_held_to_one_minor_version(name):
    allowed = next(each.specifier for each in DECLARED if each.name == name)
    major, minor, *_ = Version(version(name)).release
    assert f"{major}.{minor - 1}.99" not in allowed
    assert f"{major}.{minor + 1}" not in allowed


def test_the_server_reads_private_names_in_one_file_alone():
    readers = {
        path.name
        for path, node in source_nodes("companion/server")
        if isinstance(node, ast.Attribute)
        and (is_private(node.attr) or node.attr in ("eio", "__self__"))
        and ast.unparse(node.value) not in ("self", "cls")
    }
    assert readers == {"socketio_internals.py"}


def test_the_server_overrides_no_private_method_of_a_library():
    inherited = {}
    for path, node in source_nodes("companion/server"):
        if isinstance(node, ast.ClassDef):
            ours = getattr(import_module(f"companion.server.{path.stem}"), node.name)
            methods = (each.name for each in node.body if isinstance(each, ast.FunctionDef))
            inherited |= {name: ours for name in methods if hasattr(ours.__base__, name)}
    assert "read_request" in inherited
    assert not [*filter(is_private, inherited)]


@pytest.mark.parametrize("declared", DECLARED, ids=lambda each: each.name)
def test_what_is_declared_is_pinned_within_its_range(declared):
    lines = (CHECKOUT / "requirements.txt").read_text("utf-8").splitlines()
    pins = [line.partition(";")[0].split("==") for line in lines if not line.startswith("#")]
    versions = [pinned for name, pinned in pins if canonicalize_name(name) == declared.name]
    assert versions
    assert [*declared.specifier.filter(versions)] == versions


def test_the_wheel_check_evaluates_markers_for_the_other_system():
    wheels = runpy.run_path(CHECKOUT / ".ci" / "wheels.py")
    library = Metadata.from_email(
        'Metadata-Version: 2.1\nName: a\nVersion: 1\nRequires-Dist: b; sys_platform == "win32"\n'
    )

    def resolve(system):
        wheels["resolve"]([Requirement("a")], [library], wheels["markers_of"](system, "3.12"))

    resolve("macOS ARM")
    with pytest.raises(wheels["InstallError"], match="meets b"):
        resolve("Windows ARM")
