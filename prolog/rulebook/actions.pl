:- module(actions,
          [ possible_action/3,          % +World, +State, -Action
            refusal/4,                  % +Action, +World, +State, -Reason
            effect//4                   % +Action, +World, +State0, -State
          ]).
:- use_module(library(apply), [exclude/3]).
:- use_module(library(lists), [list_to_set/2, max_member/2, member/2]).
:- use_module('../model/state').
:- use_module('../chambers/visit', [enter_chamber/4]).
:- use_module('../adversary', [stun_warden//4, warden_room/2, warden_stunned/1]).
:- use_module('../model/table', [world_exit/5, world_list/3, world_value/3]).

/** <module> What the player can do with a turn

Pure. An action is three things, kept together below: where it is on offer,
what refuses it, and its one effect.
*/

:- discontiguous offer/4, refusal/4, effect//4.

%!  possible_action(+World, +State, -Action) is nondet.
%
%   Action would take a turn, if the game is on and the player in no chamber.

possible_action(World, State, Action) :-
    state_room(State, Room),
    offer(Action, World, State, Room),
    \+ refusal(Action, World, State, _).

%!  refusal(+Action, +World, +State, -Reason) is nondet.
%
%   Reason forbids Action in State. The player hears the first one.

%!  effect(+Action, +World, +State0, -State)// is det.
%
%   The events of an Action that has no refusal.

% go

offer(go(Direction), World, _, Room) :-
    world_exit(World, Room, Direction, _, _).

refusal(go(Direction), World, State, Reason) :-
    state_room(State, Room),
    (   world_exit(World, Room, Direction, _, Barrier)
    ->  \+ is_open(State, Barrier),
        Reason = barred(Barrier)
    ;   Reason = no_exit(Direction)
    ).

effect(go(Direction), World, State0, State) -->
    { state_room(State0, From),
      once(world_exit(World, From, Direction, To, _)),
      set_room_of_state(To, State0, State1)
    },
    [went(Direction)],
    (   { warden_room(State1, To) }
    ->  { set_mover_of_state(held, State1, State) }
    ;   { State = State1 }
    ).

% take

offer(take(Item), World, State, Room) :-
    items_at(World, State, in(Room), Items),
    member(Item, Items).

refusal(take(Item), _, State, already_carried(Item)) :-
    carried(State, Item).
refusal(take(_), World, State, too_dark) :-
    \+ is_lit(World, State).
refusal(take(Thing), World, State, Reason) :-
    (   item_place(World, State, Thing, Place)
    ->  \+ ( state_room(State, Room), Place == in(Room) ),
        Reason = not_here(Thing)
    ;   Reason = fixed(Thing)
    ).

effect(take(Item), World, State0, State) -->
    { move_item(World, Item, carried, State0, State) },
    [took(Item)].

% drop

offer(drop(Item), _, State, _) :-
    carried(State, Item).

refusal(drop(Item), _, State, not_carried(Item)) :-
    \+ carried(State, Item).

effect(drop(Item), World, State0, State) -->
    { state_room(State0, Room),
      move_item(World, Item, in(Room), State0, State)
    },
    [dropped(Item)].

% unlock and lock

offer(Action, World, _, Room) :-
    world_value(World, keys, _),
    findall(Barrier, ( world_exit(World, Room, _, _, Barrier), Barrier \== none ), Barriers),
    list_to_set(Barriers, Doors),
    member(Door, Doors),
    member(Action, [unlock(Door), lock(Door)]).

refusal(unlock(Door), World, State, Reason) :-
    key_refusal(Door, open, World, State, Reason).
refusal(lock(Door), World, State, Reason) :-
    key_refusal(Door, shut, World, State, Reason).

key_refusal(Door, Wanted, World, State, Reason) :-
    state_room(State, Room),
    (   world_value(World, kind(Door), portcullis)
    ->  Reason = needs_lever(Door)
    ;   \+ world_value(World, key(Door), _)
    ->  Reason = no_lock(Door)
    ;   \+ world_exit(World, Room, _, _, Door)
    ->  Reason = not_here(Door)
    ;   barrier_position(State, Door, Wanted)
    ->  Reason = already(Wanted, Door)
    ;   world_value(World, key(Door), Key),
        \+ carried(State, Key),
        Reason = no_key(Door)
    ).

barrier_position(State, Barrier, Position) :-
    (   is_open(State, Barrier)
    ->  Position = open
    ;   Position = shut
    ).

effect(unlock(Door), _, State0, State) -->
    { set_barrier(Door, open, State0, State) },
    [unlocked(Door)].
effect(lock(Door), _, State0, State) -->
    { set_barrier(Door, shut, State0, State) },
    [locked(Door)].

% pull

offer(pull(Lever), World, _, Room) :-
    fixture(World, Room, lever, Lever).

refusal(pull(_), World, State, too_dark) :-
    \+ is_lit(World, State).
refusal(pull(Thing), World, State, Reason) :-
    \+ ( state_room(State, Room), fixture(World, Room, lever, Thing) ),
    Reason = no_lever(Thing).

effect(pull(Lever), World, State0, State) -->
    { world_value(World, works(Lever), Portcullis-_),
      barrier_position(State0, Portcullis, Was),
      once(member(Was-Position, [open-shut, shut-open])),
      set_barrier(Portcullis, Position, State0, State)
    },
    [pulled(Lever, Portcullis, Position)].

fixture(World, Room, Kind, Thing) :-
    world_list(World, fixtures(Room), Things),
    member(Thing, Things),
    world_value(World, kind(Thing), Kind).

% use, of a remedy

offer(use(Item), World, State, _) :-
    carried(State, Item),
    world_value(World, healing(Item), _).

refusal(use(Thing), World, _, no_use(Thing)) :-
    \+ world_value(World, healing(Thing), _).
refusal(use(Item), _, State, not_carried(Item)) :-
    \+ carried(State, Item).
refusal(use(_), World, State, unhurt) :-
    world_value(World, health, Full),
    state_health(State, Full).

effect(use(Item), World, State0, State) -->
    { world_value(World, healing(Item), Amount),
      change_health(World, Amount, State0, State1),
      move_item(World, Item, nowhere, State1, State),
      state_health(State, Health)
    },
    [used(Item, Health)].

% attack

offer(attack, _, State, Room) :-
    warden_room(State, Room).

refusal(attack, _, State, no_foe) :-
    \+ ( state_room(State, Room), warden_room(State, Room) ).
refusal(attack, World, State, no_weapon) :-
    \+ best_weapon(World, State, _, _).
refusal(attack, _, State, already_stunned) :-
    warden_stunned(State).

effect(attack, World, State0, State) -->
    { best_weapon(World, State0, Weapon, Turns) },
    [attacked(Weapon, Turns)],
    stun_warden(World, Turns, State0, State).

best_weapon(World, State, Weapon, Turns) :-
    findall(Stun-Item, ( carried(State, Item), world_value(World, weapon(Item), Stun) ), Weapons),
    max_member(Turns-Weapon, Weapons).

% enter

offer(enter(Chamber), World, _, Room) :-
    fixture(World, Room, chamber, Chamber).

refusal(enter(_), World, State, too_dark) :-
    \+ is_lit(World, State).
refusal(enter(Thing), World, State, no_chamber(Thing)) :-
    \+ ( state_room(State, Room), fixture(World, Room, chamber, Thing) ).
refusal(enter(Chamber), _, State, already_won(Chamber)) :-
    all_hold([outcome(Chamber, won)], State).

effect(enter(Chamber), World, State0, State) -->
    { enter_chamber(World, Chamber, State0, State) },
    [entered(Chamber)].

% perform_ritual

offer(perform_ritual, World, _, Room) :-
    world_value(World, ritual, ritual(Room, _)).

refusal(perform_ritual, World, State, not_the_place) :-
    \+ ( state_room(State, Room), world_value(World, ritual, ritual(Room, _)) ).
refusal(perform_ritual, _, State, ritual_done) :-
    all_hold([ritual_done], State).

effect(perform_ritual, World, State0, State) -->
    { world_value(World, ritual, ritual(_, Needed)),
      exclude(carried(State0), Needed, Missing)
    },
    (   { Missing == [] }
    ->  { add_mark(ritual_done, State0, State) },
        [ritual]
    ;   { set_ending_of_state(corruption, State0, State) },
        [ritual_failed(Missing)]
    ).

% wait

offer(wait, _, _, _).

effect(wait, _, State, State) -->
    [waited].
