"""House rules, and the automa's constants."""

from typing import Annotated

from pydantic import Field

from engine.core.added_settings import AddedIn
from engine.core.settings import LevelSettings


class CarriageSettings(LevelSettings):
    trucks_and_sports_cars: bool = Field(
        default=True,
        title="Trucks and sports cars",
        description="Without them, this is the introductory game of standard cars only.",
    )
    app_keeps_factories: Annotated[bool, AddedIn(format=2, before=False)] = Field(
        default=True,
        title="The app keeps the automas’ factories",
        description="Their tiles and cubes then stay in the box, and are shown on screen only.",
    )
    focus_on_best_dealership: bool = Field(
        default=False,
        title="Set Focus looks at the best dealership",
        description="An automa measures its gain by its best dealership, not its weakest.",
    )
    strictly_below_minimum: bool = Field(
        default=False,
        title="A marker on the minimum is not below it",
        description="In Grow Demand, a track loses a cube only if the step is under the minimum.",
    )

    starting_research: int = Field(
        default=2,
        ge=1,
        le=6,
        title="Setup: research departments",
        description="What each automa starts with.",
    )
    starting_planning: int = Field(
        default=1,
        ge=0,
        le=6,
        title="Setup: planning departments",
        description="What each automa starts with.",
    )

    first_year_draws: int = Field(
        default=1,
        ge=1,
        le=6,
        title="Research: cubes drawn in year 1",
        description="An automa draws no more than this, whatever departments it has.",
    )
    free_capacity_from: int = Field(
        default=2,
        ge=2,
        le=8,
        title="Research: first year of free capacity",
        description="From this year on, each automa gains a step of assembly capacity a year.",
    )
    research_each: int = Field(
        default=1,
        ge=0,
        le=10,
        title="Research: cubes for every track",
        description="Each of the five tracks starts with these.",
    )
    research_newest: int = Field(
        default=4,
        ge=0,
        le=10,
        title="Research: newest track",
        description="Extra cubes for the active track without the obsolescence marker.",
    )
    research_outgoing: int = Field(
        default=3,
        ge=0,
        le=10,
        title="Research: outgoing track",
        description="Extra cubes for the track under the obsolescence marker.",
    )
    research_incoming: int = Field(
        default=2,
        ge=0,
        le=10,
        title="Research: incoming track",
        description="Extra cubes for the inactive track that would enter next.",
    )

    focus_engineering: int = Field(
        default=1,
        ge=1,
        le=10,
        title="Set Focus: red cubes",
        description="Cubes for engineering focus, before any extras.",
    )
    focus_per_active_step: int = Field(
        default=2,
        ge=0,
        le=10,
        title="Set Focus: red cubes per active step",
        description="For each step that engineering focus would open on an active track.",
    )
    focus_per_inactive_step: int = Field(
        default=1,
        ge=0,
        le=10,
        title="Set Focus: red cubes per inactive step",
        description="For each step that engineering focus would open on an inactive track.",
    )
    focus_pass: int = Field(
        default=4,
        ge=0,
        le=10,
        title="Set Focus: yellow cubes",
        description="Cubes for passing, before Gantt charts take some out.",
    )
    focus_gantt_per_cube: int = Field(
        default=4,
        ge=1,
        le=20,
        title="Set Focus: Gantt charts per yellow cube",
        description="Every so many charts take one yellow cube out.",
    )
    focus_sales: int = Field(
        default=1,
        ge=0,
        le=10,
        title="Set Focus: green cubes",
        description="Cubes for sales focus, before any extras.",
    )
    focus_per_band: int = Field(
        default=1,
        ge=0,
        le=10,
        title="Set Focus: green cubes per price band",
        description="For each band above the lowest in which the automa could serve a buyer.",
    )

    free_planning: int = Field(
        default=1,
        ge=0,
        le=3,
        title="Build: free planning departments",
        description="What each automa gains every year.",
    )
    build_mainline: int = Field(
        default=3,
        ge=0,
        le=10,
        title="Build: purple cubes",
        description="Cubes for a new mainline, in the game of standard cars only.",
    )
    build_each_type: int = Field(
        default=1,
        ge=0,
        le=10,
        title="Build: cubes for each car type",
        description="Cubes for a new mainline of each type, with trucks and sports cars.",
    )
    build_missing_type: int = Field(
        default=1,
        ge=0,
        le=10,
        title="Build: cubes for a missing car type",
        description="Extra cubes for a type that has a buyer and that the automa does not make.",
    )
    buyers_per_mainline: int = Field(
        default=2,
        ge=1,
        le=10,
        title="Build: buyers that a mainline satisfies",
        description="A type loses a cube unless it has more than this many buyers per mainline.",
    )
    build_surplus_type: int = Field(
        default=1,
        ge=0,
        le=10,
        title="Build: cubes off a well-served car type",
        description="Taken out for a type with too few buyers for another mainline.",
    )
    most_mainlines: int = Field(
        default=3,
        ge=1,
        le=3,
        title="Build: most mainlines",
        description="An automa with this many builds no more.",
    )
    build_marketing: int = Field(
        default=2,
        ge=0,
        le=10,
        title="Build: green cubes",
        description="Cubes for marketing, before any are taken out.",
    )
    build_idle_marketing: int = Field(
        default=1,
        ge=0,
        le=10,
        title="Build: green cubes off for a useless window",
        description="Taken out if a larger window would cover no more niches that it can serve.",
    )
    build_departments: int = Field(
        default=2,
        ge=0,
        le=10,
        title="Build: red cubes",
        description="Cubes for a research and a planning department.",
    )
    ample_research: int = Field(
        default=4,
        ge=1,
        le=10,
        title="Build: ample research departments",
        description="From this many, the bowl loses red cubes.",
    )
    build_ample_research: int = Field(
        default=1,
        ge=0,
        le=10,
        title="Build: red cubes off for ample research",
        description="Taken out once the automa has ample research departments.",
    )
    most_research: int = Field(
        default=6,
        ge=1,
        le=10,
        title="Build: most research departments",
        description="From this many, all red cubes stay out.",
    )
    inactive_steps_per_cube: int = Field(
        default=2,
        ge=1,
        le=10,
        title="Build: inactive steps for each cube",
        description="A mainline is offered a cube for so many steps of an inactive track.",
    )
    parts_per_loss: int = Field(
        default=3,
        ge=2,
        le=31,
        title="Build: cubes for each one lost",
        description="When a mainline is equipped, one cube in this many is removed.",
    )

    sales_greedy: int = Field(
        default=2,
        ge=1,
        le=10,
        title="Sell: green cubes",
        description="Cubes for making its own best sale.",
    )
    sales_spiteful: int = Field(
        default=1,
        ge=0,
        le=10,
        title="Sell: red cubes",
        description="Cubes for taking a sale from a human.",
    )

    demand_each: int = Field(
        default=1,
        ge=0,
        le=10,
        title="Grow Demand: cubes for each active track",
        description="Cubes for moving the card along that axis, before any extras.",
    )
    demand_per_step: int = Field(
        default=2,
        ge=0,
        le=10,
        title="Grow Demand: cubes per step ahead",
        description="For each step or cube by which the automa is above the minimum spec.",
    )
    demand_below_minimum: int = Field(
        default=1,
        ge=0,
        le=10,
        title="Grow Demand: cubes off below the minimum",
        description="Taken out for a track on which the marker is below the indicator.",
    )
    demand_neutral: int = Field(
        default=3,
        ge=2,
        le=10,
        title="Grow Demand: neutral cubes",
        description="Cubes that move the card along neither axis.",
    )
