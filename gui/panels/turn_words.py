"""What the turn panel says."""

from engine.core import amending
from engine.core.chance import Choice
from engine.core.reasons import Reason
from engine.core.words import capital, listed
from gui.panels.scores import verdict
from gui.table.interaction import Interaction

_OVERRULED = "You overruled the automa. These were its own reasons:"
_ANSWER_HINTS = {
    "dice": "Roll a die, and click or type it.",
    "draw": "Then say what came out.",
    "fact": "Asked only once: your sheet keeps the answer.",
}


def whose_turn(interaction: Interaction) -> tuple[str | None, str]:
    """The seat whose emblem is shown, and the name beside it."""
    session = interaction.session
    seat = session.game.to_move(session.position)
    if interaction.mode == "correct":
        seat = None
    elif interaction.is_aside:
        seat = session.steps[interaction.step_index].seat
    plans = session.pending.plans if interaction.mode == "instruction" else ()
    seats = list(dict.fromkeys(plan.seat for plan in plans)) or ([seat] if seat else [])
    name = listed(map(capital, seats)) or session.game.name(session.position)
    is_one_automa = len(seats) == 1 and seat in session.position.automas
    return seat, f"{name} (automa)" if is_one_automa else name


def words(interaction: Interaction) -> tuple[str, str, str]:
    """The headline, the detail and the hint."""
    session = interaction.session
    pending, instruction = session.pending, session.instruction
    match interaction.mode:
        case "over":
            return verdict(session.game.standings(session.position)), "The game is over.", ""
        case "correct" if joining := interaction.joining:
            return joining.page.title, joining.page.text, joining.hint()
        case "correct":
            return "Correct the table", "", interaction.entry.hint()
        case "question" if pending.question:
            if pending.question.kind == "dice" and (dice := len(pending.question.blanks)) > 1:
                return pending.question.text, "", f"Roll {dice} dice, and click or type each."
            hint = _ANSWER_HINTS.get(pending.question.kind, "")
            return pending.question.text, _what_to_draw(interaction), hint
        case "instruction" if instruction and not pending.plans[0].is_quiet:
            return instruction.text, instruction.detail, ""
        case "instruction":
            run = [i for plan in pending.plans for i in plan.instructions]
            details = dict.fromkeys(i.detail for i in run if i.detail)
            return "\n".join(i.text for i in run), "\n".join(details), ""
        case "look":
            step = session.steps[interaction.step_index]
            return "Looking back", f"{step.text}.", "\n".join(event.text for event in step.events)
        case "amend":
            instead = f"In place of: {session.steps[interaction.step_index].text}."
            prompt = session.game.prompt(interaction.shown)
            return f"Amend: {prompt.text}", instead, interaction.entry.hint()
        case "thinking":
            return "Thinking…", "", ""
        case _:
            prompt = session.game.prompt(session.position)
            text = f"Overrule: {prompt.text}" if interaction.mode == "overrule" else prompt.text
            return text, prompt.detail, interaction.entry.hint()


def _bowl(interaction: Interaction) -> tuple[Choice, ...]:
    """What the player is asked to draw from. Cards are shown by their pictures instead."""
    question, position = interaction.session.pending.question, interaction.session.position
    if question is None or question.kind != "draw":
        return ()
    are_cards = all(interaction.view.choice_picture(position, each) for each in question.choices)
    return () if are_cards else question.choices


def _what_to_draw(interaction: Interaction) -> str:
    question = interaction.session.pending.question
    if question is None or question.kind != "draw":
        return ""
    contents = listed(f"{choice.count}\u00a0×\u00a0{choice.name}" for choice in _bowl(interaction))
    return f"Draw {len(question.blanks)}" + (f" from: {contents}." if contents else ".")


def chores(interaction: Interaction) -> list[str]:
    """What has happened by itself since the player last acted."""
    found = []
    for step in () if interaction.is_aside else interaction.session.latest_steps:
        if step.origin == "forced":
            found.append(f"The only legal move: {step.text}.")
        found += [event.text for event in step.events]
    return found


def chores_title(interaction: Interaction) -> str:
    for step in interaction.session.latest_steps:
        if step.origin == "forced" or any(event.hands for event in step.events):
            return "First, on the table"
    return "Meanwhile"


def later_moves(interaction: Interaction) -> str:
    """What waits to be made again after an amendment."""
    moves = [] if interaction.is_aside else amending.later_moves(interaction.session)
    if not moves:
        return ""
    if len(moves) == 1:
        return f"One later move waits for its turn: {moves[0].text}."
    return f"{len(moves)} later moves wait for their turn. The first: {moves[0].text}."


def warnings(interaction: Interaction, opened: object) -> str:
    """`opened` is the position with which the game was opened."""
    session = interaction.session
    if interaction.joining and not interaction.joining.is_on_last_page:
        # A table that is half entered is always odd.
        return ""
    if interaction.mode == "correct":
        oddities = session.game.oddities(interaction.shown)
        return "\n".join(["This is odd, but you may apply it:", *oddities]) if oddities else ""
    if trouble := session.pending.trouble:
        return f"The automa cannot decide. {trouble} Move for it, or correct the table."
    if not interaction.is_aside and (clash := amending.clash(session)):
        return f"{clash} Another move takes its place."
    # Said once, on opening and after a correction: the player may well mean it.
    if session.position is opened or any(s.kind == "correction" for s in session.latest_steps):
        oddities = session.game.oddities(session.position)
        return "\n".join(["This is odd, but you can play on:", *oddities]) if oddities else ""
    return ""


def reasons(interaction: Interaction) -> list[Reason]:
    session, pending = interaction.session, interaction.session.pending
    if interaction.mode == "look":
        step = session.steps[interaction.step_index]
        if step.origin == "overruled" and step.reasons:
            return [Reason(kind="note", text=_OVERRULED), *step.reasons]
        return list(step.reasons)
    if interaction.mode == "human":
        return [Reason(kind="note", text=s.text, marks=s.marks) for s in session.since_last_turn]
    if interaction.mode not in ("instruction", "question", "overrule"):
        return []
    found = list(pending.reasons)
    if bowl := _bowl(interaction):
        found.insert(0, Reason(kind="note", text="This draw", bowl=bowl))
    for plan in pending.plans:
        if len(pending.plans) > 1:
            found.append(Reason(kind="note", text=f"— {plan.instructions[0].text} —"))
        found += plan.reasons
    return found
