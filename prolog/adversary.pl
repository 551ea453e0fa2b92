:- module(adversary,
          [ warden_query/3,             % +World, +State, -Query
            warden_goal/4,              % +World, +State, -Phase, -Goal
            goal_conditions/2,          % +Goal, -Conditions
            goal_met/3,                 % +World, +State, +Goal
            fitted_warden/3,            % +World, +Saved, -Warden
            warden_takes/4,             % +World, +Step, +State0, -State
            plan_reaches/4,             % +World, +State, +Steps, +Goal
            warden_move//4,             % +World, +GoalAnswer, +State0, -State
            patrol//3,                  % +World, +State0, -State
            let_fall//4                 % +What, +World, +State0, -State
          ]).
:- use_module(library(apply), [foldl/4, include/3, maplist/2]).
:- use_module(library(error), [is_of_type/2]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module(rulebook, [allowed/6]).
:- use_module('model/logic', [apply_effects/4, holds/3, true_now/3]).
:- use_module('model/routes', [route/4]).
:- use_module('model/state').
:- use_module('model/table', [world_member/3, world_value/3]).

/** <module> What the Warden wants, and its part of a turn

Pure. This module asks a question, warden_query/3, and judges the answer,
warden_move//4. It neither knows nor trusts where the answer came from.

An answer is one of:

  | step(Step) | one of the Warden's actions in the rulebook       |
  | stay       | it is at its goal, or was not asked               |
  | no_route   | the planner found no way to the goal; it patrols  |
  | patrol     | there is no planner                               |
*/

%!  warden_query(+World, +State, -Query) is det.
%
%   Query is seek(Phase, Goal) if the Warden is free to step, else `none`.

warden_query(World, State, Query) :-
    (   state_mover(State, warden),
        state_warden(State, warden(_, _, _, 0))
    ->  warden_goal(World, State, Phase, Goal),
        Query = seek(Phase, Goal)
    ;   Query = none
    ).

%!  warden_goal(+World, +State, -Phase, -Goal) is det.
%
%   Goal is a list of conditions that the world wants it to meet (phase 4), or
%   else a room: to cut the player off (3), to hunt (2), or on its rounds (1).

warden_goal(World, State, Phase, Goal) :-
    (   member(Key-Rank, [wants-4, guards-3]),
        world_member(World, Key, Conditions-Wanted),
        holds(Conditions, World, State)
    ->  Phase-Goal = Rank-Wanted
    ;   world_member(World, hunts, Conditions),
        holds(Conditions, World, State)
    ->  Phase = 2,
        state_room(State, Goal)
    ;   Phase = 1,
        state_warden(State, warden(_, Post, _, _)),
        stop(World, posts, Post, Goal)
    ).

%!  goal_conditions(+Goal, -Conditions:list) is det.
%
%   Conditions say Goal as a world would.

goal_conditions(Goal, Conditions) :-
    ( atom(Goal) -> Conditions = [warden_in(Goal)] ; Conditions = Goal ).

%!  goal_met(+World, +State, +Goal) is semidet.
%
%   The Warden needs no step for Goal.

goal_met(World, State, Goal) :-
    ( atom(Goal) -> warden_room(State, Goal) ; true_now(Goal, World, State) ).

% A world that names only posts, or only a patrol, uses that list for both.
round(World, Round, Rooms) :-
    (   member(Key, [Round, posts, patrol]),
        world_value(World, Key, Listed)
    ->  Rooms = Listed
    ;   world_value(World, warden, warden(Lair, _)),
        Rooms = [Lair]
    ).

stop(World, Round, Index, Room) :-
    round(World, Round, Rooms),
    nth0(Index, Rooms, Room).

%!  fitted_warden(+World, +Saved, -Warden) is det.
%
%   Warden is Saved if that is possible in World, and else as World begins.

fitted_warden(World, Saved, Warden) :-
    (   Saved = warden(Room, Post, Waypoint, Stunned),
        maplist(is_of_type(nonneg), [Post, Waypoint, Stunned]),
        world_value(World, warden, _),
        world_value(World, kind(Room), room),
        stop(World, posts, Post, _)
    ->  Warden = Saved
    ;   opening_state(World, Opening),
        state_warden(Opening, Warden)
    ).

%!  plan_reaches(+World, +State, +Steps:list, +Goal) is semidet.
%
%   If nothing else changed, the ground Steps would meet Goal.

plan_reaches(World, State0, Steps, Goal) :-
    foldl(warden_takes(World), Steps, State0, State),
    goal_met(World, State, Goal).

%!  warden_takes(+World, +Step, +State0, -State) is semidet.
%
%   The rulebook allows the Warden Step, and State is its effect alone.

warden_takes(World, Step, State0, State) :-
    allowed(World, State0, warden, Step, Effects, _),
    apply_effects(Effects, World, State0, State).

%!  warden_move(+World, +GoalAnswer:pair, +State0, -State)// is det.
%
%   The Warden's part of a turn in which it was asked how to meet Goal. An
%   Answer that the rules forbid makes it patrol.

warden_move(World, Goal-Answer, State0, State) -->
    (   { Answer = step(Step), warden_takes(World, Step, State0, State1) }
    ->  [warden(Step)],
        settle(World, Goal, State1, State2)
    ;   { Answer == stay, goal_met(World, State0, Goal) }
    ->  settle(World, Goal, State0, State2)
    ;   patrol(World, State0, State2)
    ),
    { relieve_post(World, State2, State) }.

% Keys fall when their errand is done, so the Warden never keeps one for good.
settle(World, Goal, State0, State) -->
    (   { goal_met(World, State0, Goal) }
    ->  let_fall(keys, World, State0, State)
    ;   { State = State0 }
    ).

%!  let_fall(+What, +World, +State0, -State)// is det.
%
%   The Warden drops its `keys`, or `everything`.

let_fall(What, World, State0, State) -->
    { items_at(World, State0, warden, Held), include(falls(What, World), Held, Items) },
    (   { Items == [] }
    ->  { State = State0 }
    ;   { warden_room(State0, Room), foldl(put_down(World, Room), Items, State0, State) },
        [warden(drop(Items, Room))]
    ).

falls(What, World, Item) :-
    ( What == everything -> true ; world_value(World, is_key(Item), true) ).

put_down(World, Room, Item, State0, State) :-
    put(place(Item), in(Room), World, State0, State).

relieve_post(World, State0, State) :-
    state_warden(State0, warden(Room, Post0, Waypoint, Stunned)),
    round(World, posts, Posts),
    (   nth0(Post0, Posts, Room)
    ->  length(Posts, Count),
        Post is (Post0 + 1) mod Count,
        set_warden_of_state(warden(Room, Post, Waypoint, Stunned), State0, State)
    ;   State = State0
    ).

%!  patrol(+World, +State0, -State)// is det.
%
%   One door toward the first waypoint that it can reach and is not standing on.

patrol(World, State0, State) -->
    { state_warden(State0, warden(Room, Post, Waypoint0, Stunned)),
      round(World, patrol, Stops),
      length(Stops, Count)
    },
    (   { between(0, Count, Skipped),
          Waypoint is (Waypoint0 + Skipped) mod Count,
          nth0(Waypoint, Stops, Stop),
          route(open_exit(World, State0), Room, Stop, [_-Next|_])
        }
    ->  { set_warden_of_state(warden(Next, Post, Waypoint, Stunned), State0, State1) },
        [warden(move(Room, Next))],
        settle(World, Stop, State1, State)
    ;   let_fall(keys, World, State0, State)
    ).
