:- module(looking, []).
:- use_module('../model/book').
:- use_module('../model/logic', [plain_condition/3]).
:- use_module('../model/table', [flowed/2, world_value/3]).
:- use_module(light, [is_lit/2]).

/** <module> Scenery, remarks and writing. None of it takes a turn
*/

book:kind(scenery, [thing, named]).

book:fact(scenery(new(scenery), name, room, text), many).
book:fact(remark(room, list(condition), text), many).
book:fact(writing(thing, text), 1).

book:form(topic, examine(thing)).
book:form(topic, player).

book:value(scenery(Id, _, _, Written), text(Id), Text) :- flowed(Written, Text).
book:value(writing(Id, Written), writing(Id), Text) :- flowed(Written, Text).
book:listed(scenery(Id, _, Room, _), fixtures(Room), Id).
book:listed(remark(Room, Conditions, Written), remarks(Room), Plain-Text) :-
    plain_condition(player, Conditions, Plain),
    flowed(Written, Text).

% Words

book:verb(examine) -->
    ( [look] | [l] ), ( [] | [at] | [on] | [through] | [out] | [out, of] | [up], ( [] | [at] ) | [down] )
    | [examine] | [x] | [inspect] | [study] | [check] | [describe] | [watch] | [view]
    | ( [what] | [who] ), ( [is] | [are] | [s] ).
book:verb(search) --> [search] | [rummage], ( [in] | [through] )
                    | ( [look] | [l] | [peer] | [reach] ), ( [in] | [inside] | [into] ).
book:verb(look_under) --> ( [look] | [l] | [search] ), ( [under] | [beneath] | [behind] ).
book:verb(read) --> [read], ( [] | [out] | [aloud] ) | [consult] | [recite]
                  | ( [flip] | [flick] | [leaf] | [thumb] ), [through].

book:means(search, Thing, _, _, Command) :-
    ( Thing == none -> Command = look ; Command = searched(Thing) ).
book:means(Verb, Thing, World, _, read(Thing)) :-
    memberchk(Verb, [open, use]),
    world_value(World, writing(Thing), _),
    \+ ( Verb == use, world_value(World, healing(Thing), _) ).

book:suits(read, Thing, World, _) :- world_value(World, writing(Thing), _).

book:reply(examine(Thing), _, _, examine(Thing)).
book:reply(read(Thing), World, State, Event) :-
    (   \+ world_value(World, writing(Thing), _)
    ->  Event = refused(nothing_written(Thing))
    ;   is_lit(World, State)
    ->  Event = read(Thing)
    ;   Event = refused(too_dark)
    ).

book:help(_, "Look     look (l), examine THING (x), read THING, inventory (i), map").

% Prose

book:told(heading(Thing), _, _) --> [note-[capital(the(Thing)), ":"]].
book:told(mentioned(Sentence), _, _) -->
    [plain-[Sentence], note-["A closer look shows you no more than that."]].
book:told(searched(Thing), _, _) --> [also(examine(Thing)), note-["You find nothing more."]].
book:told(read(Thing), World, _) -->
    { world_value(World, writing(Thing), Text) },
    [plain-[Text]].

book:trait(Thing, World, State, plain-[Text]) :-
    world_value(World, writing(Thing), Text),
    is_lit(World, State).

book:refusal(nothing_written(Thing), _, _) --> ["Nothing is written on ", the(Thing), "."].
