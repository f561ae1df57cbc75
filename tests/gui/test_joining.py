"""A played table is entered through the guide, and must come out the same."""

from engine.core.words import capital
from engine.games.bus.terms import BUILDINGS
from engine.games.harbor import corrections
from engine.games.harbor.terms import mark
from engine.games.horseless_carriage.terms import BAND_NAMES, DIMENSIONS, TRACK_PLACES, TYPE_NAMES
from engine.games.indonesia.terms import TRACK_NAMES
from engine.games.wireless import terms as wireless
from tests.playing import game_of, new_session, whole_game


def played(game_id, condition):
    return next(p.position for p in whole_game(game_id, 1)[1] if condition(p.position))


def join(player, game_id):
    player.sit_down(new_session(game_id)).screen.interaction.join()
    player.settle()


def fill(player, fields):
    for name, value in fields.items():
        player.enter(name, value)


def turn_to(player, title):
    while title not in player.panel.headline.text():
        player.push("Next")


def start_playing(player, wanted, *unasked):
    """The guide's result must equal the table, but for what no component shows."""
    turn_to(player, "Compare")
    joined = player.screen.interaction.shown
    player.push("Start playing")
    assert joined.model_dump(exclude={*unasked}) == wanted.model_dump(exclude={*unasked})
    assert player.mode in ("human", "instruction", "question")
    assert not player.panel.refusal.text()


def test_new_game_offers_the_guide_and_its_last_page_names_what_was_skipped(player):
    player.push("New game")
    player.enter("Game", "Indonesia")
    player.push("The game is already under way: let me enter its position")
    player.push("Start")
    turn_to(player, "Compare")
    notes = player.screen.interaction.entry.controls()
    assert notes[0].text.startswith("You entered nothing under Cities")
    player.push("Start playing")
    position = player.session.position
    assert "Joined a game under way" in [step.text for step in player.session.steps]
    assert (position.era, position.phase, len(position.offer)) == ("A", "bids", 8)


def test_bus_is_joined(player):
    wanted = played("bus", lambda p: p.round == 3 and p.phase == "choosing")
    city = game_of("bus").city
    join(player, "bus")
    fill(player, {"Round": 3, "Start bus": capital(wanted.start), "Clock": capital(wanted.clock)})
    fill(player, {"Time stones on the clock": wanted.stones})
    turn_to(player, "Buildings")
    for kind in BUILDINGS:
        player.push(capital(kind))
        player.click(*(spot for spot, built in wanted.buildings.items() if built == kind))
    turn_to(player, "Passengers")
    there = player.screen.interaction.shown.passengers
    player.click(*(at for at, number in wanted.passengers.items() for _ in range(number)))
    player.push("Remove")
    player.click(*there)
    for seat, company in wanted.companies.items():
        turn_to(player, capital(seat))
        player.click(*city.streets_of(company.line))
        fill(player, {"Score": company.score, "Time stones": company.stones})
        fill(player, {"Buses": company.buses, "Action markers": company.markers})
        line = player.screen.interaction.shown.line(seat)
        wanted = wanted.with_company(seat, line=line) if line == company.line[::-1] else wanted
    start_playing(player, wanted, "bowl_draws", "scoring_order", "new_spots")


def test_indonesia_is_joined_with_its_deeds_on_offer(player):
    wanted = played("indonesia", lambda p: p.era == "B" and p.phase == "bids")
    isles = game_of("indonesia").isles
    join(player, "indonesia")
    fill(player, {"Round": wanted.round, "Era": "B"})
    turn_to(player, "Cities")
    player.click(*(area for area, size in wanted.cities.items() for _ in range(size)))
    for seat, own in wanted.players.items():
        turn_to(player, f"{capital(seat)}’s money")
        fill(player, {"Cash": own.cash, "Bank": own.bank})
        fill(player, {f"{name} level": own.level(track) for track, name in TRACK_NAMES.items()})
        player.enter("Place in turn order", wanted.order.index(seat) + 1)
        player.push("Next")
        for company in sorted(wanted.owned_by(seat), key=lambda company: company.number):
            player.enter("Add a company", isles.deed_name(company.deeds[0]))
            for deed in company.deeds[1:]:
                player.enter("Merged with", isles.deed_name(deed))
            player.click(*company.places)
    start_playing(player, wanted, "hands", "seen_cards")
    assert player.session.position.offer == wanted.offer != ()


def test_horseless_carriage_is_joined(player):
    wanted = played("horseless-carriage", lambda p: p.year == 3 and p.phase == "research")
    box = game_of("horseless-carriage").box
    join(player, "horseless-carriage")
    fill(player, {"Year": 3, "Clock": wanted.clock})
    turn_to(player, "Tracks")
    fill(player, {capital(p): capital(d) for p, d in zip(TRACK_PLACES, wanted.tracks, strict=True)})
    player.enter("Obsolescence marker", capital(wanted.obsolescence))
    fill(player, {f"Minimum {d}": spec for d, spec in wanted.minimums.items()})
    fill(player, {f"Price of {b}": p for b, p in zip(BAND_NAMES, wanted.prices, strict=True)})
    turn_to(player, "Buyers")
    for what, pieces in {"buyer": wanted.buyers, "spark": wanted.sparks}.items():
        for kind in box.types:
            player.push(f"{capital(TYPE_NAMES[kind].removesuffix(' car'))} {what}")
            player.click(*(at for at, here in pieces.items() for _ in range(here.get(kind, 0))))
    for seat, company in wanted.companies.items():
        turn_to(player, f"{capital(seat)}’s markers")
        fill(player, {"Wealth": company.wealth, "Gantt charts": company.gantt})
        fill(player, {f"{capital(d)} step": step for d, step in company.steps.items()})
        player.enter("Assembly capacity", company.capacity)
        player.enter("Focus slot", str(wanted.focus.index(seat) + 1))
        player.push("Next")
        enter_factory(player, company.factory)
        player.push("Next")
        for card in company.spent:
            player.push(box.cards[card].name)
    start_playing(player, wanted)


def enter_factory(player, factory):
    for index, mainline in enumerate(factory.mainlines):
        player.push(capital(TYPE_NAMES[mainline.type]))
        fill(player, {capital(d): mainline.spec(d) for d in DIMENSIONS})
        touching = {f"Touches {d.name}" for d in factory.dealerships if index in d.mainlines}
        for name in [name for name in player.buttons() if name.startswith("Touches")]:
            if player.buttons()[name].isChecked() != (name in touching):
                player.push(name)
    fill(player, {f"Marketing at {d.name}": d.marketing for d in factory.dealerships})
    player.enter("Research departments", factory.research)
    player.enter("Planning departments", factory.planning)


def test_harbor_is_joined(player):
    wanted = played("harbor", lambda p: p.round == 3 and p.phase == "draft")
    wanted = corrections.set_phase(wanted.but(pool=(), drafters=()), "roll")
    join(player, "harbor")
    player.enter("Round", 3)
    turn_to(player, "tracks")
    fields = player.screen.interaction.entry.controls()
    fill(player, {field.label: space for field, space in zip(fields, wanted.markers, strict=True)})
    turn_to(player, "cards")
    for number, card in enumerate(wanted.all_cards, 1):
        player.push(f"Add a {capital(card.kind)}")
        fill(player, {"Card colour": capital(card.colour), "Printed Prestige": card.prestige})
        if card.kind == "ship":
            fill(player, {"Size": card.size, "Strength": card.strength})
            player.enter("A Colonist adds", card.crew)
        if card.bonus:
            player.push("Has an endgame bonus")
        if number in wanted.docks_in_use():
            player.drag(mark("held", 1), mark("dock", number))
            if wanted.ship(number).is_crewed:
                player.click(mark("dock", number))
                player.push("Crewed")
    turn_to(player, "counts")
    fill(player, {"Prestige": wanted.prestige, "Smuggler’s tokens": wanted.tokens})
    fill(player, {"Free Colonists": wanted.colonists, "Cards discarded": len(wanted.discards)})
    start_playing(player, wanted, "discards", "displays")


def test_wireless_is_joined(player):
    wanted = played("wireless", lambda p: p.round == 9 and p.turn == p.player and not p.due)
    # A Tycoon's level decides nothing once it is placed.
    unasked = {"level": None, "is_starting": False}
    columns = {n: tuple(t.but(**unasked) for t in tiles) for n, tiles in wanted.columns.items()}
    wanted = wanted.but(columns=columns)
    join(player, "wireless")
    player.enter("Round", 9)
    turn_to(player, "stations")
    player.click(*map(wireless.location_mark, wanted.stations))
    turn_to(player, "Installation")
    for tile in player.screen.interaction.shown.face_down:
        clicks = 0 if tile in wanted.face_down else 1 if tile in wanted.laid else 2
        player.click(*[wireless.location_mark(tile)] * clicks)
    turn_to(player, "Signals")
    player.click(*(wireless.location_mark(at) for at, n in wanted.sent.items() for _ in range(n)))
    player.push("My piece")
    player.click(*map(wireless.location_mark, wanted.marked))
    player.push("Next")
    for column, tiles in sorted(wanted.columns.items()):
        for tile in tiles:
            for tool in [tile.kind.title(), *["Patent"] * tile.patent]:
                player.push(tool)
                player.click(wireless.column_mark(column))
    turn_to(player, "board")
    fill(
        player, {"Signals in the Ready area": wanted.ready, "Credits on its board": wanted.credits}
    )
    fill(player, {"Stations on its board": wanted.stations_left, "Flags": wanted.flags})
    fill(player, {"Contracts": wanted.contracts, "Permanent Links space": wanted.link})
    sheet = game_of("wireless").sheet(wanted)
    fill(
        player,
        {f"Signals on Progress track {t}": sheet.signals_on(wanted, t) for t in wanted.taken},
    )
    turn_to(player, "stacks")
    for group, stack in wanted.stacks.items():
        player.enter("Action stack", group)
        fill(player, {action.title(): tiles for action, tiles in stack.items()})
    start_playing(player, wanted, "totals")


def test_wireless_is_joined_before_anything_is_known_of_its_board(player):
    player.push("New game")
    player.enter("Game", "Wireless")
    player.enter("Way to play", "Real board")
    player.push("The game is already under way: let me enter its position")
    player.push("Start")
    player.push("Next")
    fill(player, {"Progress tracks": "2", "Tile columns": "3"})
    turn_to(player, "The automa’s tiles")
    player.click(wireless.column_mark(3))
    player.push("Next")
    player.enter("Signals gone from Progress track 2", 4)
    turn_to(player, "Compare")
    player.push("Start playing")
    position = player.session.position
    assert (len(position.columns[3]), position.taken) == (1, {2: 4})
