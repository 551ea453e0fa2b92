:- module(lids, []).
:- use_module('../model/book').
:- use_module('../model/logic', [true_now/3]).
:- use_module('../model/state', [carried/2, is_open/2]).
:- use_module('../model/table', [world_member/3, world_value/3]).

/** <module> Containers that are open, shut or locked
*/

book:fact(lidless(container), 1).
book:fact(lock(container, item), 1).

book:form(topic, open(container)).

book:value(Fact, lid(Id), true) :- memberchk(Fact, [container(Id, _, _, _), bag(Id, _, _, _)]).
book:value(lidless(Id), lidless(Id), true).
book:value(lock(Id, Key), key(Id), Key).
book:listed(lock(Id, Key), locks(Key), Id).

book:fault(Fact, World, [term(Id), " is lidless, so it cannot be shut"]) :-
    memberchk(Fact, [lock(Id, _), code(Id, _, _, _)]),
    world_value(World, lidless(Id), _).

book:doubt(prose(open(Id), _), World, unshown([term(Id), " is lidless"])) :-
    world_value(World, lidless(Id), _).

% Rules

book:given(lidded(Holder), World) :- has_lid(World, Holder).
book:given(has_lock(Holder), World) :-
    once(( world_value(World, key(Holder), _) ; world_value(World, code(Holder), _) )).
book:given(opens(Key, Holder), World) :- world_value(World, key(Holder), Key).

has_lid(World, Holder) :-
    world_value(World, lid(Holder), _),
    \+ world_value(World, lidless(Holder), _).

book:condition(uncovered(Holder), _, any([not(lidded(Holder)), open(Holder)])).
book:condition(locked(Holder), _,
               [has_lock(Holder), not(open(Holder)), mark(unlocked(Holder)) = false]).
book:condition(lid_at_hand(Holder), _,
               [in(Room), could_hold(Holder, Room), lidded(Holder), at_hand(Holder, Room)]).

book:effect(unlock(Holder), _, [open(Holder), mark(unlocked(Holder)) := true]).

book:action(open(Holder), [player],
            [ uses(holders),
              lid_at_hand(Holder) else no_lock(Holder),
              not(open(Holder)) else already(open, Holder),
              not(locked(Holder)) else lid_locked(Holder) ],
            [open(Holder)], lifted(Holder)).
book:action(close(Holder), [player],
            [ uses(holders),
              lid_at_hand(Holder) else no_lock(Holder),
              open(Holder) else already(shut, Holder) ],
            [shut(Holder)], lowered(Holder)).
book:action(unlock(Holder), [player],
            [ uses(holders),
              lid_at_hand(Holder) else no_lock(Holder),
              locked(Holder) else not_locked(Holder),
              [opens(Key, Holder), carrying(Key)] else lid_locked(Holder) ],
            [unlock(Holder)], unlatched(Holder, Key)).
book:action(lock(Holder), [player],
            [ uses(holders),
              lid_at_hand(Holder) else no_lock(Holder),
              not(locked(Holder)) else already(locked, Holder),
              [opens(Key, Holder), carrying(Key)] else keyless(Holder) ],
            [shut(Holder), mark(unlocked(Holder)) := false], latched(Holder)).

% Words

book:means(open, Holder, World, State, Command) :-
    has_lid(World, Holder),
    ( true_now(locked(Holder), World, State) -> Command = unlock(Holder) ; Command = open(Holder) ).
book:means(close, Holder, World, _, close(Holder)) :- has_lid(World, Holder).
book:means(Verb, Holder, World, _, refused(lidless(Holder))) :-
    memberchk(Verb, [open, close, lock, unlock]),
    world_value(World, lidless(Holder), _).
book:means(use, Key, World, State, unlock(Holder)) :-
    world_member(World, locks(Key), Holder),
    true_now(near(Holder), World, State).

book:suits(Verb, Thing, World, _) :-
    memberchk(Verb, [unlock, lock, open, close]),
    has_lid(World, Thing).

% Prose

book:told(lifted(Holder), _, _) -->
    [plain-own(open(Holder), ["You open ", the(Holder), "."]), also(contents(Holder))].
book:told(lowered(Holder), _, _) --> [plain-["You shut ", the(Holder), "."]].
book:told(unlatched(Holder, Key), _, _) -->
    [plain-["You turn ", the(Key), " in the lock."], also(lifted(Holder))].
book:told(latched(Holder), _, _) --> [plain-["You lock ", the(Holder), "."]].

book:trait(Holder, World, State, note-[capital(the(Holder)), " ", agree(Holder, is, are), " ", Position, "."]) :-
    has_lid(World, Holder),
    \+ is_open(State, Holder),
    ( true_now(locked(Holder), World, State) -> Position = locked ; Position = shut ).

book:refusal(lid_locked(Holder), World, State) -->
    (   { world_value(World, key(Holder), Key) }
    ->  [capital(the(Holder)), agree(Holder, " is", " are"), " locked"],
        (   { carried(State, Key) }
        ->  [". You could unlock it with ", the(Key), "."]
        ;   [", and nothing that you carry fits the lock."]
        )
    ;   book:refusal(needs_code(Holder), World, State)
    ).
book:refusal(lidless(Holder), _, _) -->
    [capital(the(Holder)), agree(Holder, " has", " have"), " no lid."].
book:refusal(not_locked(Holder), _, _) --> ["There is no need to unlock ", the(Holder), "."].
book:refusal(keyless(Holder), _, _) --> ["You have nothing to lock ", the(Holder), " with."].
