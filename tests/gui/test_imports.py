"""Import rules that count imports for typing too, which those in pyproject.toml pass over."""

import grimp
import pytest

MODES = "gui.table.modes"


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("gui", cache_dir=None)


def test_only_the_launcher_imports_the_main_window(graph):
    assert graph.find_modules_that_directly_import("gui.window") == {"gui.launch"}


def test_only_the_interaction_knows_the_particular_modes(graph):
    modes = graph.find_descendants(MODES)
    particular = modes - {f"{MODES}.mode", f"{MODES}.host"}
    importers = set().union(*map(graph.find_modules_that_directly_import, particular))
    assert importers - modes == {"gui.table.interaction"}


def test_no_mode_imports_its_host_or_a_panel(graph):
    for above in ("gui.table.interaction", "gui.panels"):
        assert not graph.chain_exists(MODES, above, as_packages=True)
