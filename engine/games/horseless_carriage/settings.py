"""House rules, and the automa's constants."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from engine.core.added_settings import AddedIn
from engine.core.settings import LevelSettings


class CarriageSettings(LevelSettings):
    table_wide = LevelSettings.table_wide | {"trucks_and_sports_cars", "app_keeps_factories"}
    umbrellas: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "build_each_type": ("first_each_type", "further_each_type"),
        "build_missing_type": ("first_missing_type", "further_missing_type"),
        "buyers_per_mainline": ("first_buyers_per_mainline", "further_buyers_per_mainline"),
        "build_surplus_type": ("first_surplus_type", "further_surplus_type"),
        "demand_per_step": ("demand_per_marker_step", "demand_per_dealership_cube"),
    }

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
    minimums_before_loss: bool = Field(
        default=False,
        title="Cubes for a minimum spec are never lost",
        description="When a mainline is equipped, they go on before the random draw.",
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
    research_most_active: int = Field(
        default=2,
        ge=1,
        le=5,
        title="Research: most cubes for an active track",
        description="Further cubes of that colour are set aside.",
    )
    research_most_inactive: int = Field(
        default=1,
        ge=1,
        le=5,
        title="Research: most cubes for an inactive track",
        description="Further cubes of that colour are set aside.",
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
    first_each_type: int = Field(
        default=1,
        ge=0,
        le=10,
        title="Free mainline: cubes for each car type",
        description="For the free first mainline, with trucks and sports cars.",
    )
    first_missing_type: int = Field(
        default=1,
        ge=0,
        le=10,
        title="Free mainline: cubes for a missing car type",
        description="For the free first mainline, if a type has a buyer and is not made.",
    )
    first_buyers_per_mainline: int = Field(
        default=2,
        ge=1,
        le=10,
        title="Free mainline: buyers that a mainline satisfies",
        description="For the free first mainline: a type with no more is well served.",
    )
    first_surplus_type: int = Field(
        default=1,
        ge=0,
        le=10,
        title="Free mainline: cubes off a well-served car type",
        description="For the free first mainline, if a type has too few buyers.",
    )
    further_each_type: int = Field(
        default=1,
        ge=0,
        le=10,
        title="Further mainline: cubes for each car type",
        description="For the Build bowl, with trucks and sports cars.",
    )
    further_missing_type: int = Field(
        default=1,
        ge=0,
        le=10,
        title="Further mainline: cubes for a missing car type",
        description="For the Build bowl, if a type has a buyer and is not made.",
    )
    further_buyers_per_mainline: int = Field(
        default=2,
        ge=1,
        le=10,
        title="Further mainline: buyers that a mainline satisfies",
        description="For the Build bowl: a type with no more is well served.",
    )
    further_surplus_type: int = Field(
        default=1,
        ge=0,
        le=10,
        title="Further mainline: cubes off a well-served car type",
        description="For the Build bowl, if a type has too few buyers.",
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
    most_marketing: int = Field(
        default=4,
        ge=1,
        le=4,
        title="Build: most marketing departments",
        description="From this many, all green cubes stay out.",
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
    red_cube_research: int = Field(
        default=1,
        ge=0,
        le=3,
        title="Build: research departments for a red cube",
        description="What an automa builds when it draws red.",
    )
    red_cube_planning: int = Field(
        default=1,
        ge=0,
        le=3,
        title="Build: planning departments for a red cube",
        description="What an automa builds when it draws red.",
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
    demand_per_marker_step: int = Field(
        default=2,
        ge=0,
        le=10,
        title="Grow Demand: cubes per step of its marker",
        description="For each step by which its marker is above the minimum spec.",
    )
    demand_per_dealership_cube: int = Field(
        default=2,
        ge=0,
        le=10,
        title="Grow Demand: cubes per cube on its dealership",
        description="For each cube above the minimum spec, if its best dealership is ahead.",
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
