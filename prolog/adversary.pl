:- module(adversary,
          [ warden_query/3,             % +World, +State, -Query
            warden_goal/4,              % +World, +State, -Phase, -Goal
            warden_position/3,          % +World, +State, -Position
            warden_room/2,              % +State, -Room
            warden_stunned/1,           % +State
            warden_keys/2,              % +World, -Keys
            fitted_warden/3,            % +World, +Saved, -Warden
            plan_reaches/4,             % +World, +State, +Steps, +Goal
            warden_move//4,             % +World, +Answer, +State0, -State
            stun_warden//4              % +World, +Turns, +State0, -State
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/2]).
:- use_module(library(error), [is_of_type/2]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module('model/routes', [route/4]).
:- use_module('model/state').
:- use_module('model/table', [world_exit/5, world_list/3, world_value/3]).

/** <module> The Warden: what it wants, and what it may do

Pure. This module asks a question, warden_query/3, and judges the answer,
warden_move//4. It neither knows nor trusts where the answer came from.

An answer is one of:

  | step(Step) | one action of pddl/adversary_domain.pddl          |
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
%   The Warden makes for the room Goal: to cut the player off (phase 3), to
%   hunt (2), or on its rounds (1).

warden_goal(World, State, Phase, Goal) :-
    (   world_list(World, guards, Guards),
        member(Conditions-Room, Guards),
        all_hold(Conditions, State)
    ->  Phase-Goal = 3-Room
    ;   world_list(World, hunts, Hunts),
        member(Conditions, Hunts),
        all_hold(Conditions, State)
    ->  Phase = 2,
        state_room(State, Goal)
    ;   Phase = 1,
        state_warden(State, warden(_, Post, _, _)),
        stop(World, posts, Post, Goal)
    ).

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

%!  warden_room(+State, -Room) is semidet.
%
%   The Warden is in Room. Fails in a world without one.

warden_room(State, Room) :-
    state_warden(State, warden(Room, _, _, _)).

%!  warden_stunned(+State) is semidet.
%
%   The Warden will neither step nor strike this turn.

warden_stunned(State) :-
    state_warden(State, warden(_, _, _, Turns)),
    Turns > 0.

%!  warden_keys(+World, -Keys:ordset) is det.
%
%   Keys are those that the Warden is able to pick up.

warden_keys(World, Keys) :-
    world_list(World, keys, All),
    exclude(warded(World), All, Usable),
    sort(Usable, Keys).

warded(World, Key) :-
    world_value(World, warded(Key), true).

%!  warden_position(+World, +State, -Position) is semidet.
%
%   Position is position(Room, Keys, Open): all of State that can matter to a
%   plan. Keys are Key-Place for those that lie somewhere or that it holds.

warden_position(World, State, position(Room, Keys, Open)) :-
    warden_room(State, Room),
    state_open(State, Open),
    (   world_value(World, keys, _)
    ->  warden_keys(World, Usable),
        findall(Key-Place,
                ( member(Key, Usable),
                  item_place(World, State, Key, Place),
                  memberchk(Place, [in(_), warden])
                ),
                Keys)
    ;   Keys = []
    ).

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
%   If nothing else changed, the ground Steps would bring the Warden to Goal.

plan_reaches(World, State0, Steps, Goal) :-
    foldl(legal_step(World), Steps, State0, State),
    warden_room(State, Goal).

legal_step(World, Step, State0, State) :-
    warden_room(State0, Room),
    once(step(Step, World, Room, State0, State)).

step(move(Room, To), World, Room, State0, State) :-
    world_exit(World, Room, _, To, none),
    put_warden(To, State0, State).
step(pass(Barrier, Room, To), World, Room, State0, State) :-
    world_exit(World, Room, _, To, Barrier),
    is_open(State0, Barrier),
    put_warden(To, State0, State).
step(fetch(Key, Room), World, Room, State0, State) :-
    warden_keys(World, Keys),
    memberchk(Key, Keys),
    item_place(World, State0, Key, in(Room)),
    move_item(World, Key, warden, State0, State).
step(unlock(Door, Key, Room, To), World, Room, State0, State) :-
    world_exit(World, Room, _, To, Door),
    world_value(World, key(Door), Key),
    item_place(World, State0, Key, warden),
    raise(Door, State0, State).
step(pull(Lever, Portcullis, Room), World, Room, State0, State) :-
    world_value(World, works(Lever), Portcullis-Room),
    raise(Portcullis, State0, State).

raise(Barrier, State0, State) :-
    \+ is_open(State0, Barrier),
    set_barrier(Barrier, open, State0, State).

put_warden(Room, State0, State) :-
    state_warden(State0, warden(_, Post, Waypoint, Stunned)),
    set_warden_of_state(warden(Room, Post, Waypoint, Stunned), State0, State).

%!  warden_move(+World, +Answer, +State0, -State)// is det.
%
%   The Warden's part of a turn in which it was asked. An answer that the
%   rules forbid makes it patrol.

warden_move(World, Answer, State0, State) -->
    { warden_goal(World, State0, _, Goal) },
    (   { Answer = step(Step), legal_step(World, Step, State0, State1) }
    ->  [warden(Step)],
        settle(World, Goal, State1, State2)
    ;   { Answer == stay, warden_room(State0, Goal) }
    ->  settle(World, Goal, State0, State2)
    ;   patrol(World, State0, State2)
    ),
    { relieve_post(World, State2, State) }.

% Keys fall when their errand is done, so the Warden never keeps one for good.
settle(World, Goal, State0, State) -->
    (   { warden_room(State0, Goal) }
    ->  drop_keys(World, State0, State)
    ;   { State = State0 }
    ).

drop_keys(World, State0, State) -->
    { items_at(World, State0, warden, Keys) },
    (   { Keys == [] }
    ->  { State = State0 }
    ;   { warden_room(State0, Room),
          foldl(put_down(World, Room), Keys, State0, State)
        },
        [warden(drop(Keys, Room))]
    ).

put_down(World, Room, Key, State0, State) :-
    move_item(World, Key, in(Room), State0, State).

relieve_post(World, State0, State) :-
    state_warden(State0, warden(Room, Post0, Waypoint, Stunned)),
    round(World, posts, Posts),
    (   nth0(Post0, Posts, Room)
    ->  length(Posts, Count),
        Post is (Post0 + 1) mod Count,
        set_warden_of_state(warden(Room, Post, Waypoint, Stunned), State0, State)
    ;   State = State0
    ).

% One door toward the first waypoint that it can reach and is not standing on.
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
    ;   drop_keys(World, State0, State)
    ).

%!  stun_warden(+World, +Turns, +State0, -State)// is det.
%
%   The Warden lets go of its keys, and does nothing for Turns turns.

stun_warden(World, Turns, State0, State) -->
    { state_warden(State0, warden(Room, Post, Waypoint, _)),
      set_warden_of_state(warden(Room, Post, Waypoint, Turns), State0, State1)
    },
    drop_keys(World, State1, State).
