"""The lines that only the context menus have. The others are marked `in_context`."""

from engine.geometry.board import Region
from engine.geometry.survey import layer_of
from gui.editor.document import Document
from gui.editor.layers import layer
from gui.editor.menus.command import Command, Line, has_selection


def _layers(document: Document) -> set[str]:
    return {layer_of(document.survey.features[name]) for name in document.selection}


def _layer_names(document: Document) -> str:
    nouns = [layer(document.blueprint, each).noun for each in _layers(document)]
    return f"all {nouns[0]}s" if len(nouns) == 1 else "all of these kinds"


def _rest_of_groups(document: Document) -> set[str]:
    chosen = map(document.survey.features.get, document.selection)
    groups = {feature.group for feature in chosen if isinstance(feature, Region)}
    members = (region for group in groups for region in document.survey.members.get(group, ()))
    return {region.id for region in members} - document.selection


def _select_layers(document: Document) -> None:
    layers, features = _layers(document), document.survey.features.values()
    document.select(feature.id for feature in features if layer_of(feature) in layers)


def _hide(document: Document) -> None:
    sight = document.survey.sight
    document.set_layers(sight.hidden | _layers(document), sight.locked)
    document.said.emit("They are hidden. Layers shows them again.")


def _lock(document: Document) -> None:
    sight = document.survey.sight
    document.set_layers(sight.hidden, sight.locked | _layers(document))
    document.said.emit("They are locked. Layers unlocks them.")


CONTEXT: list[Line] = [
    Command(
        "Select the whole",
        (),
        lambda e: e.document.select(e.document.selection | _rest_of_groups(e.document)),
        _rest_of_groups,
        names=lambda document: document.blueprint.group,
    ),
    Command("Select", (), lambda e: _select_layers(e.document), has_selection, names=_layer_names),
    Command("Hide", (), lambda e: _hide(e.document), has_selection, names=_layer_names),
    Command("Lock", (), lambda e: _lock(e.document), has_selection, names=_layer_names),
]
