:- module(doors, []).
:- use_module(library(lists), [member/2]).
:- use_module('../model/book').
:- use_module('../model/state', [carried/2, is_open/2, state_room/2]).
:- use_module('../model/table', [is_a/3, world_exit/5, world_member/3, world_value/3]).
:- use_module(moving, [barrier_position/4]).

/** <module> Doors, which are open or locked, and their keys
*/

book:kind(door, [barrier, openable, thing, named]).

book:fact(door(new(door), name, room, room, item), many).
book:fact(warded(item), 1).

book:value(door(Id, _, _, _, Key), key(Id), Key).
book:value(door(_, _, _, _, Key), is_key(Key), true).
book:value(door(Id, _, _, _, _), positions(Id), open-locked).
book:value(warded(Item), warded(Item), true).
book:listed(door(_, _, _, _, Key), keys, Key).

% Rules

book:given(fits(Key, Door), World) :-
    is_a(World, door, Door),
    world_value(World, key(Door), Key).
book:given(key(Key), World) :-          % one that the Warden can use
    ( var(Key) -> world_member(World, keys, Key) ; world_value(World, is_key(Key), true) ),
    \+ world_value(World, warded(Key), true).

book:action(unlock(Door), [player, warden as unlock(Door, Key, From, To)],
            [ in(From),
              fits(Key, Door) else no_lock(Door),
              spans(Door, From, To) else not_here(Door),
              not(open(Door)) else already(open, Door),
              carrying(Key) else no_key(Door, Key) ],
            [open(Door)], unlocked(Door, Key)).
book:action(lock(Door), [player],
            [ in(From),
              fits(Key, Door) else no_lock(Door),
              spans(Door, From, _) else not_here(Door),
              open(Door) else already(locked, Door),
              carrying(Key) else no_key(Door, Key) ],
            [shut(Door)], locked(Door)).

book:predicate(fits(key, barrier), fits(_, _)).

book:gloss(unlock, "Open a door from either side. The key stays in its hand.").

% Words

book:verb(unlock) --> [unlock].
book:verb(open) --> [open], ( [] | [up] ) | [uncover] | [unwrap].
book:verb(force) --> ( [force] | [pry] | [prise] | [prize] | [jemmy] | [lever] ),
                     ( [] | [open] | [apart] )
                   | [pick], ( [] | [the] ), [lock], ( [of] | [on] ) | [kick], ( [in] | [down] ).
book:verb(lock) --> [lock].
book:verb(close) --> [close] | [shut] | [lower] | [cover] | [slam].

book:means(open, Thing, World, _, unlock(Thing)) :-
    Thing \== none,
    ( is_a(World, door, Thing) -> true ; \+ world_value(World, writing(Thing), _) ).
book:means(close, Thing, World, State, Command) :-
    Thing \== none,
    (   world_value(World, key(Thing), Key),
        is_open(State, Thing),
        \+ carried(State, Key)
    ->  Command = refused(no_latch(Thing, Key))
    ;   Command = lock(Thing)
    ).
book:means(force, Thing, _, _, refused(unforced(Thing))) :- Thing \== none.
book:means(Verb, Key, World, State, Command) :-
    (   memberchk(Verb, [use, turn])
    ->  true
    ;   Verb = with(put, Word, Lock),
        memberchk(Word, [in, into]),
        ( Lock = detail(Door, _) -> true ; Door = Lock )
    ),
    state_room(State, Room),
    once(( world_exit(World, Room, _, _, Door), world_value(World, key(Door), Key) )),
    ( is_open(State, Door) -> Command = lock(Door) ; Command = unlock(Door) ).

book:suits(Verb, Thing, World, _) :-
    memberchk(Verb, [unlock, lock, open, close]),
    is_a(World, door, Thing).

book:help(World, "Doors    unlock DOOR, lock DOOR") :- world_value(World, keys, _).

book:hint(unlock(_), at(Where), ["A lock", Where, " is waiting for its key."]).
book:hint(lock(_), at(Where), ["A door", Where, " would serve you better shut."]).

% Prose

book:told(unlocked(Door, Key), _, _) -->
    [plain-[capital(the(Key)), " turns, and ", the(Door), agree(Door, " swings", " swing"),
            " open."]].
book:told(locked(Door), _, _) -->
    [plain-["You push ", the(Door), " shut and lock ", it(Door), "."]].
book:told(warden(unlock(Door, _, From, To)), _, State) -->
    (   { state_room(State, Room), member(Room, [From, To]) }
    ->  [danger-["A key turns in ", the(Door), ". ", capital(the(warden)), " has opened ",
                 it(Door), "."]]
    ;   [danger-["Far off, a lock turns and a door groans open."]]
    ).

book:trait(Door, World, State, note-[capital(the(Door)), " is ", Position,
                                     ". Its lock is made for ", the(Key), "."]) :-
    world_value(World, key(Door), Key),
    barrier_position(World, State, Door, Position).
book:trait(Item, World, _, note-[capital(the(warden)), " cannot touch ", it(Item), "."]) :-
    world_value(World, warded(Item), true).

book:refusal(barred(Door), World, State) -->
    { world_value(World, key(Door), Key) },
    [capital(the(Door)), agree(Door, " is", " are"), " locked."],
    ( { carried(State, Key) } -> [" You could unlock it with ", the(Key), "."] ; [] ).
book:refusal(no_lock(Thing), World, _) -->
    (   { world_value(World, sides(Thing), _) }
    ->  [capital(the(Thing)), " has no lock, and is far too heavy to move by hand."]
    ;   ["You find no way to open or close ", the(Thing), "."]
    ).
book:refusal(already(Position, Thing), _, _) -->
    [capital(the(Thing)), agree(Thing, " is", " are"), " already ", Position, "."].
book:refusal(no_latch(Door, Key), _, _) -->
    [capital(the(Door)), " will not stay shut unless you lock ", it(Door), ", and that takes ",
     the(Key), "."].
book:refusal(unforced(Thing), _, _) --> ["Force will do nothing for ", the(Thing), "."].
book:refusal(no_key(Door, Key), _, _) -->
    ["The lock of ", the(Door), " wants ", the(Key), ", which you do not have."].
book:refusal(no_use(Key), World, State) -->
    { carried(State, Key), world_value(World, is_key(Key), true) },
    ["No lock here takes ", the(Key), "."].
