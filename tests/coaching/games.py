"""Recorded games, with the Expert in at least one seat."""

import json
from random import Random
from typing import NamedTuple

from engine.core.planning import chance_source
from engine.core.players import at_level, automa_at_its_level, competent_stand_in
from engine.lab.selfplay import _answered_move
from engine.storage import records


class Turn(NamedTuple):
    before: object
    move: object


class Recorded:
    def __init__(self, path):
        self.name, self.record = f"{path.parent.name}/{path.stem}", records.read_record(path)
        start = records.open_record(self.record)
        self.game, position, self.turns = start.game, start.position, []
        for move in map(self.game.read_move, self.record.moves):
            self.turns.append(Turn(position, move))
            position = self.game.play(position, move).position
        self.winners = [each.seat for each in self.game.standings(position) if each.is_winner]
        levels = [c for c in position.automas if self.game.level(position, c) == "expert"]
        # With no Expert among the automas, it was the stand-in: `--stand-in expert`.
        self.experts, self.expert_from = levels or [*position.humans], 0
        if handover := json.loads(path.read_bytes()).get("handover"):
            self.experts, self.expert_from = [handover["seat"]], handover["from"]

    def session(self, upto=None):
        session = records.open_record(self.record)
        for _ in records.replay(self.record, session, upto):
            pass
        return session

    def play_on(self, session):
        """Finish the game with the same players."""
        game = self.game
        while not session.is_over:
            position, player = session.position, automa_at_its_level
            if not game.app_decides(position):
                is_expert = game.to_move(position) in self.experts
                player = at_level("expert") if is_expert else competent_stand_in
            source = chance_source(0, session.moves_made)
            session.replay(_answered_move(player, game, position, source, Random(source))[0])


def recorded(folders, games, skip=0):
    """Yield so many games of each folder, taking the folders in turn."""
    lists = [sorted(folder.glob("*.json"))[skip:][:games] for folder in folders]
    for index in range(max(map(len, lists))):
        yield from (Recorded(paths[index]) for paths in lists if index < len(paths))
