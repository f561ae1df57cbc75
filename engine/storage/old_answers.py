"""Upgrading the dice and answers that the player typed in a save of format 1."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from engine.core.chance import ASKED, ROLLED
from engine.core.history import Pending


def with_answers_in_order(save: dict[str, Any]) -> dict[str, Any]:
    """Return the save with each answer keyed by its order, where it was by its question's words."""
    return save | {key: [*map(_step, save[key])] for key in ("steps", "abandoned") if key in save}


def _step(step: dict[str, Any]) -> dict[str, Any]:
    pending, counts = step.get("pending", {}), Counter[str]()
    if not (pending.get("answers") or pending.get("question")):
        return step

    def next_key(series: str) -> str:
        counts[series] += 1
        return f"{series}#{counts[series]}"

    dice, answers = pending.get("dice", ()), pending.get("answers", {})
    keys = {key: next_key(ROLLED if key in dice else ASKED) for key in answers}
    pending = pending | {
        "answers": {keys[key]: answer for key, answer in answers.items()},
        "dice": [keys[key] for key in keys if key in dice],
    }
    if (question := pending.get("question")) and question["kind"] != "fact":
        series = ASKED if question["kind"] == "table" else ROLLED
        pending["question"] = question | {"key": next_key(series)}
    return step | {"pending": pending}


def with_choice_ids(pending: Pending, ids: Mapping[str, str]) -> Pending:
    """Return the decision with ids in its answers and its question, where it had these names."""
    answers = {key: (*(ids.get(v, v) for v in said),) for key, said in pending.answers.items()}
    if question := pending.question:
        choices = (
            each.but(value=ids[each.value], label=each.name) if each.value in ids else each
            for each in question.choices
        )
        question = question.but(choices=(*choices,))
    return pending.but(answers=answers, question=question)
