:- module(swing_doors, []).
:- use_module('../model/book').
:- use_module('../model/state', [state_room/2]).
:- use_module('../model/table', [world_member/3, world_value/3]).
:- use_module(moving, [barrier_position/4]).

/** <module> Doors with no lock, which anyone opens and closes
*/

book:fact(door(new(door), name, room, room), many).

book:value(door(Id, _, _, _), positions(Id), open-closed).
book:value(door(Id, _, _, _), swings(Id), true).
book:listed(door(Id, _, _, _), swing_doors, Id).

% Rules

book:given(swings(Door), World) :-
    ( var(Door) -> world_member(World, swing_doors, Door) ; world_value(World, swings(Door), _) ).

book:action(open(Door), [player, warden as open_door(Door, From, To)],
            [ uses(swing_doors),
              in(From),
              swings(Door),
              spans(Door, From, To) else not_here(Door),
              not(open(Door)) else already(open, Door) ],
            [open(Door)], swung(Door, "open")).
book:action(close(Door), [player],
            [ uses(swing_doors),
              in(From),
              swings(Door),
              spans(Door, From, _) else not_here(Door),
              open(Door) else already(closed, Door) ],
            [shut(Door)], swung(Door, "shut")).

book:predicate(swing_doors:swings(barrier), swings(_)).

book:gloss(open_door, "Open a door that has no lock.").

% Words

book:means(Verb, Door, World, _, Command) :-
    memberchk(Verb-Command, [ open-open(Door), close-close(Door),
                              unlock-lockless(Door), lock-lockless(Door)
                            ]),
    world_value(World, swings(Door), _).

book:reply(lockless(Door), _, _, refused(lockless(Door))).

book:help(World, "Doors    open DOOR, close DOOR") :- world_value(World, swing_doors, _).

book:hint(open(_), at(Where), ["Something", Where, " only needs opening."]).
book:hint(close(_), at(Where), ["Something", Where, " would serve you better shut."]).

% Prose

book:told(swung(Door, How), _, _) --> [plain-["You ease ", the(Door), " ", How, "."]].
book:told(warden(open_door(Door, From, To)), _, State) -->
    (   { state_room(State, Room), memberchk(Room, [From, To]) }
    ->  [danger-[capital(the(Door)), " swings open. ", capital(the(warden)), " is at it."]]
    ;   [plain-["Somewhere a door is flung open."]]
    ).

book:trait(Door, World, State, note-[capital(the(Door)), " is ", Position, ", and has no lock."]) :-
    world_value(World, swings(Door), _),
    barrier_position(World, State, Door, Position).

book:refusal(lockless(Door), _, _) -->
    [capital(the(Door)), " has no lock. You can only open and close it."].
book:refusal(barred(Door), World, _) -->
    { world_value(World, swings(Door), _) },
    [capital(the(Door)), " is closed. You could open it."].
