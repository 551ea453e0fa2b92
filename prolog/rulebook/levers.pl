:- module(levers, []).
:- use_module('../model/book').
:- use_module('../model/state', [state_room/2]).
:- use_module('../model/table', [is_a/3, world_exit/5, world_member/3, world_value/3]).
:- use_module(moving, [barrier_position/4]).

/** <module> Portcullises, and the levers that work them from afar
*/

book:kind(portcullis, [portcullis, barrier, openable, thing, named]).
book:kind(lever, [thing, named]).

book:fact(portcullis(new(portcullis), name, room, room), many).
book:fact(lever(new(lever), name, room, portcullis), many).

book:value(portcullis(Id, _, _, _), positions(Id), raised-lowered).
book:value(lever(Id, _, Room, Gate), works(Id), Gate-Room).
book:listed(lever(Id, _, Room, _), fixtures(Room), Id).

% Rules

book:given(lever(Lever), World) :- is_a(World, lever, Lever).
book:given(works(Lever, Gate, Room), World) :-
    ( var(Room) -> is_a(World, lever, Lever) ; world_member(World, fixtures(Room), Lever) ),
    world_value(World, works(Lever), Gate-Room).

book:action(pull(Lever), [player, warden as pull(Lever, Gate, Room)],
            [ in(Room),
              can_see(Room) else too_dark,
              works(Lever, Gate, Room) else no_lever(Lever),
              not(open(Gate)) ],
            [open(Gate)], pulled(Lever, Gate, "grinds upward")).
book:action(pull(Lever), [player],
            [in(Room), can_see(Room), works(Lever, Gate, Room), open(Gate)],
            [shut(Gate)], pulled(Lever, Gate, "crashes down")).

book:predicate(works(lever, barrier, room), works(_, _, _)).

book:gloss(pull, "Raise a portcullis. Only the player's pull can drop one.").

% Words

book:verb(pull) --> ( [pull] | [yank] | [tug] | [haul] ), ( [] | [on] ) | [drag] | [tow].
book:verb(push) --> [push] | [press] | [move] | [shove] | [shift] | [roll] | [clear]
                  | ( [knock] | [tip] ), [over].
book:verb(turn) --> [turn] | [flip] | [rotate] | [twist] | [screw] | [unscrew] | [spin] | [wind]
                  | [crank].

book:means(Verb, Thing, World, _, Command) :-
    memberchk(Verb, [use, pull, push, turn]),
    Thing \== none,
    ( is_a(World, lever, Thing) -> Command = pull(Thing) ; Verb-Command = pull-futile(pull, Thing) ).
book:means(Verb, Lever, World, _, pull(Lever)) :-       % it may be a bell rope, or a beacon
    memberchk(Verb, [light, ring, swing, turn_on]),
    is_a(World, lever, Lever).

book:suits(Verb, Thing, World, _) :- memberchk(Verb, [pull, push, turn]), is_a(World, lever, Thing).
book:suits(open, Thing, World, _) :- is_a(World, portcullis, Thing).

book:help(World, "Levers   pull LEVER") :- world_value(World, all(lever), _).

book:hint(pull(_), at(Where), ["Old machinery", Where, " still works."]).

% Prose

book:told(pulled(Lever, Gate, Motion), World, State) -->
    { in_sight(Gate, World, State) -> Where = "" ; Where = "somewhere " },
    [plain-["You haul on ", the(Lever), ". Something runs and clanks, and ", Where, the(Gate), " ",
            Motion, "."]].
book:told(warden(pull(_, Gate, _)), World, State) -->
    (   { in_sight(Gate, World, State) }
    ->  [danger-[capital(the(Gate)), " shudders upward. ", capital(the(warden)),
                 " has found the lever."]]
    ;   [danger-["Machinery rattles. ", capital(the(warden)), " has pulled a lever."]]
    ).

in_sight(Gate, World, State) :-
    state_room(State, Room),
    world_exit(World, Room, _, _, Gate).

book:sight(Lever, World, _, good-["You could pull ", the(Lever), " here."]) :-
    is_a(World, lever, Lever).

book:trait(Lever, World, _, note-["It raises and lowers ", the(Gate), "."]) :-
    world_value(World, works(Lever), Gate-_).
book:trait(Gate, World, State, note-[capital(the(Gate)), " is ", Position,
                                     ". No hand could move it."]) :-
    is_a(World, portcullis, Gate),
    barrier_position(World, State, Gate, Position).

book:refusal(barred(Gate), World, _) -->
    { is_a(World, portcullis, Gate) },
    [capital(the(Gate)), " is down, and bars the way."].
book:refusal(no_lever(Thing), _, _) -->
    ["You cannot budge ", the(Thing), " to any purpose."].
