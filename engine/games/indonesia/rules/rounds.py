"""The setup, the turn of a round and of an era, and the score."""

from collections.abc import Sequence

from pydantic import ValidationError

from engine.core.chance import Chance
from engine.core.game import Json, Outcome
from engine.core.position import Seat, Standing
from engine.core.speech import Event
from engine.core.words import capital, complaint, count, listed
from engine.errors import MalformedError
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.money import is_on_table, payment
from engine.games.indonesia.position import IndonesiaPosition, Player
from engine.games.indonesia.rules.acquisitions import drop_dead_deeds, era_is_ending, is_last_round
from engine.games.indonesia.rules.cities import cards_each
from engine.games.indonesia.rules.difficulty import subsidise, with_head_start
from engine.games.indonesia.settings import IndonesiaSettings
from engine.games.indonesia.terms import ERAS, deed_mark
from engine.value import Value


class _Setup(Value):
    cards: dict[str, tuple[str, ...]] | None = None


def deal(isles: Archipelago, seats: Sequence[Seat], chance: Chance) -> Json:
    hands: dict[str, list[str]] = {seat.colour: [] for seat in seats}
    for era in ERAS:
        deck = sorted(card.id for card in isles.cards.values() if card.era == era)
        dealt = chance.shuffled(f"setup.cards/{era}", deck)
        for colour, card in zip([*hands] * cards_each(len(seats)), dealt, strict=False):
            hands[colour].append(card)
    return {"cards": {colour: [*hand] for colour, hand in hands.items()}}


def starting_position(
    isles: Archipelago, settings: IndonesiaSettings, seats: Sequence[Seat], setup: Json
) -> IndonesiaPosition:
    order = tuple(seat.colour for seat in seats)
    position = IndonesiaPosition(
        seats=(*seats,),
        players=dict.fromkeys(order, Player()),
        order=order,
        turn=order[0],
        hands=_hands(isles, order, setup),
    )
    return subsidise(settings, open_era(with_head_start(settings, position))).position


def open_era(position: IndonesiaPosition) -> IndonesiaPosition:
    turns = position.order * cards_each(len(position.order))
    return position.starting("cities").but(offer=(), city_turns=turns)


def deeds_of_era(isles: Archipelago, position: IndonesiaPosition) -> tuple[str, ...]:
    """Return the era's deeds that no company has."""
    new = (d.id for d in isles.deeds.values() if d.era == position.era)
    return tuple(sorted(deed for deed in new if not position.company_of(deed)))


def lay_out_deeds(isles: Archipelago, position: IndonesiaPosition) -> Outcome[IndonesiaPosition]:
    offer = deeds_of_era(isles, position)
    laid = Event(
        text=f"Lay the era {position.era} deeds on their provinces.",
        detail=f"{listed(sorted(map(isles.deed_name, offer)))}." if offer else "",
        hands=True,
        marks=(*map(deed_mark, offer),),
        pieces=len(offer),
    )
    position, dead = drop_dead_deeds(isles, position.starting("bids").but(offer=offer, bids={}))
    return Outcome(position, (laid, *dead))


def end_round(
    isles: Archipelago, settings: IndonesiaSettings, position: IndonesiaPosition
) -> Outcome[IndonesiaPosition]:
    is_ending, is_last = era_is_ending(isles, position), is_last_round(isles, position)
    events = [Event(text=f"Round {position.round} is over.")]
    if position.bought and not is_last:
        goods = sum(sum(kinds.values()) for kinds in position.bought.values())
        where = count(len(position.bought), "city", "cities")
        events.append(
            Event(
                text="Clear the goods from the cities.",
                detail=f"{count(goods, 'good')} on {where}.",
                hands=True,
                marks=(*sorted(position.bought),),
                pieces=goods,
            )
        )
    position, paid = _collect_earnings(settings, position, is_last)
    events += paid
    companies = {
        key: company.but(is_merged=False, has_operated=False)
        for key, company in position.companies.items()
    }
    position = position.but(companies=companies, bought={}, bids={}, growing_to=3)
    if is_last:
        ending = Event(text="The game ends: at most one kind of era C deed is left.")
        return Outcome(position.starting("over").but(offer=()), (*events, ending))
    position = position.starting("bids").but(round=position.round + 1)
    if is_ending:
        era, left = ERAS[ERAS.index(position.era) + 1], listed(map(isles.deed_name, position.offer))
        text = f"Era {era} begins." + (f" Put {left} back in the box." if left else "")
        marks = (*map(deed_mark, position.offer),)
        events.append(Event(text=text, hands=bool(left), marks=marks, pieces=len(marks)))
        position = open_era(position.but(era=era))
    position, subsidies = subsidise(settings, position)
    return Outcome(position, (*events, *subsidies))


def standings(position: IndonesiaPosition) -> list[Standing]:
    sheet = []
    for seat in position.order:
        player = position.players[seat]
        parts = {"Cash": player.cash + player.earnings, "Bank": player.bank}
        sheet.append(Standing(seat=seat, total=sum(parts.values()), parts=parts))
    first, *rest = sorted(sheet, key=lambda standing: -standing.total)
    note = "Earlier in the turn order" if first.total == rest[0].total else ""
    return [first.but(is_winner=position.phase == "over", note=note), *rest]


def _collect_earnings(
    settings: IndonesiaSettings, position: IndonesiaPosition, is_last: bool
) -> Outcome[IndonesiaPosition]:
    earned = {seat: p.earnings for seat, p in position.players.items() if p.earnings}
    if not earned:
        return Outcome(position)
    for seat, amount in earned.items():
        position = position.with_cash(seat, 2 * amount if is_last else amount)
        position = position.with_player(seat, earnings=0)
    events = []
    for hands, lead in (
        (True, "The round’s earnings join the cash"),
        (False, "The app has added the automas’ earnings"),
    ):
        seats = [s for s in position.order if is_on_table(settings, position, s) == hands]
        if amounts := [f"{capital(s)} {earned[s]}" for s in seats if s in earned]:
            events.append(Event(text=f"{lead}: {listed(amounts)}.", hands=hands))
    if is_last:
        events.append(payment(settings, position, "The last earnings count twice.", earned))
    return Outcome(position, (*events,))


def _hands(
    isles: Archipelago, order: Sequence[str], setup: Json
) -> dict[str, tuple[str, ...]] | None:
    try:
        hands = _Setup.model_validate(setup).cards
    except ValidationError as error:
        raise MalformedError(f"The setup is malformed at {complaint(error)}") from None
    if hands is None:
        return None
    if set(hands) != set(order):
        raise MalformedError("The setup must deal city cards to each seat, and to no other.")
    dealt = [card for hand in hands.values() for card in hand]
    for card in dealt:
        if card not in isles.cards:
            raise MalformedError(f"This board has no city card {card!r}.")
        if dealt.count(card) > 1:
            raise MalformedError(f"The setup deals the city card {card!r} twice.")
    return hands
