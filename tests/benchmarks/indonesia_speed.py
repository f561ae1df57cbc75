"""Indonesia's own budgets: the worst delivery, and frames on the fullest recorded map."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from engine.games.indonesia.rules.deliveries import best_delivery
from engine.storage.records import open_record
from tests.benchmarks.timing import milliseconds, seconds
from tests.benchmarks.window_speed import frame, stroke
from tests.gui.games.indonesia.mirroring import record
from tests.gui.player import Player


def measure():
    deliveries, sales = [], []
    for number in range(1, 9):
        recorded = record(f"{number:02}")
        session = open_record(recorded)
        game, position = session.game, session.position
        for move in map(game.read_move, recorded.moves):
            if move.do == "operate" and move.ship is not None:
                sale = game.isles, position, position.company_of(move.company)
                deliveries.append(seconds(lambda sale=sale: best_delivery(*sale)))
                if len(move.ship) > 1:
                    sales.append((session, position, move))
            position = game.play(position, move).position
    session, session.position, move = max(sales, key=lambda sale: _pieces(sale[1]))
    return {
        "Best delivery in the records, ms: median / worst": milliseconds(deliveries, 0.5, 1),
        **_frames(session, move),
    }


def _pieces(position):
    return len(position.cities) + sum(company.size for company in position.companies.values())


def _frames(session, move):
    """With a delivery's routes on the map."""
    player = Player().sit_down(session)
    player.click(f"company:{move.company}")
    QTest.qWait(300)
    game_map = player.screen.map
    clicks = [frame(lambda key=key: player.press(key)) for key in ["C", "Esc"] * 10]
    city = player.pixel(min(player.lit("legal")))
    frames = {"key": clicks, "drag": stroke(game_map.viewport(), city, lambda: player.press("Esc"))}
    frames["zoom"] = [frame(lambda: game_map.zoom(1.04)) for _ in range(20)]
    QTest.qWait(400)
    frames["pan"] = stroke(game_map.viewport(), QPoint(game_map.width() - 5, 5), lambda: None)
    player.quit()
    return {
        f"Fullest recorded map, {name} frame, ms: median / 95%": milliseconds(times, 0.5, 0.95)
        for name, times in frames.items()
    }
