:- module(ritual, []).
:- use_module(library(apply), [exclude/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../model/book').
:- use_module('../model/state', [carried/2]).
:- use_module('../model/table', [world_value/3]).

/** <module> The ritual, which ends the game if anything is lacking
*/

book:fact(ritual(room, list(item)), 0).

book:form(condition, ritual_done).
book:form(topic, ritual).
book:form(topic, corruption).

book:value(ritual(Room, Items), ritual, ritual(Room, Items)).

book:doubt(prose(Topic, _), World, unshown(["this world has no ritual"])) :-
    memberchk(Topic, [ritual, corruption]),
    \+ world_value(World, ritual, _).

% Rules

book:given(ritual_room(Room), World) :- world_value(World, ritual, ritual(Room, _)).
book:given(ritual_needs(Item), World) :-
    world_value(World, ritual, ritual(_, Items)),
    member(Item, Items).

book:condition(ritual_done, _, mark(ritual_done) = true).
book:condition(unprepared, _, [ritual_needs(Item), not(carrying(Item))]).

book:action(perform_ritual, [player],
            [ in(Room),
              ritual_room(Room) else not_the_place,
              not(ritual_done) else ritual_done,
              not(unprepared) ],
            [mark(ritual_done) := true], ritual).
book:action(perform_ritual, [player],
            [in(Room), ritual_room(Room), not(ritual_done), unprepared],
            [ending := corruption], ritual_failed).

% Words

book:command(perform_ritual) -->
    ( [] | [perform] | [do] | [begin] | [start] | [cast] | [complete] ),
    ( [] | [the] ),
    ( [ritual] | [rite] ).

book:help(World, "Ritual   perform ritual") :- world_value(World, ritual, _).

book:hint(perform_ritual, at(Where), ["There are words to be spoken", Where, "."]).

% Prose

book:told(ritual, _, _) --> [good-own(ritual, ["You perform the ritual, and it holds."])].
book:told(ritual_failed, World, State) -->
    { world_value(World, ritual, ritual(_, Needed)), exclude(carried(State), Needed, Missing) },
    [danger-["You begin the ritual without ", each(the, Missing, "or"), "."]].

book:refusal(not_the_place, World, _) -->
    (   { world_value(World, ritual, ritual(Room, _)) }
    ->  ["This is not the place. The ritual belongs in ", the(Room), "."]
    ;   ["You know of no ritual."]
    ).
book:refusal(ritual_done, _, _) --> ["The ritual is done, and once is enough."].
