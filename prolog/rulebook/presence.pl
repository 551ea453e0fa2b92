:- module(presence,
          [ fixtures_at/4,              % +World, +State, +Room, -Fixtures
            wrong_thing/5               % +World, +Thing, +Kinds, +Words, -Fault
          ]).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../model/book').
:- use_module('../model/logic', [holds/3, plain_condition/3]).
:- use_module('../model/table', [is_a/3, world_list/3, world_member/3, world_value/3]).

/** <module> Fixtures that several rooms share or that come and go, and what is near the player
*/

book:fact(also_in(thing, some(room)), 1).
book:fact(present(thing, some(condition)), many).

book:form(condition, near(thing)).

book:listed(also_in(Thing, Rooms), fixtures(Room), Thing) :- member(Room, Rooms).
book:listed(present(Thing, Conditions), Key, Value) :-
    plain_condition(player, Conditions, Plain),
    member(Key-Value, [proviso(present(Thing))-Plain, provisos-present(Thing), fleeting-Thing]).

book:claim(also_in(Thing, Rooms), fact(also_in(Thing, Room))) :- member(Room, Rooms).
book:claim(Fact, fact(also_in(Thing, Room))) :-
    Fact =.. [Kind, Thing, _, Room, _],
    movable_fixture(Kind).

book:fault(Fact, World, Fault) :-
    memberchk(Fact, [also_in(Thing, _), present(Thing, _)]),
    findall(Kind, movable_fixture(Kind), Kinds),
    wrong_thing(World, Thing, Kinds, "scenery, a container, a supporter or a character", Fault).

movable_fixture(scenery).
movable_fixture(container).
movable_fixture(supporter).
movable_fixture(character).

%!  wrong_thing(+World, +Thing, +Kinds:list, +Words, -Fault:list) is semidet.
%
%   Thing is of none of Kinds, which Words describe.

wrong_thing(World, Thing, Kinds, Words, ["this needs ", Words, ", and ", term(Thing), " is not"]) :-
    world_value(World, kind(Thing), Kind),
    \+ memberchk(Kind, Kinds).

% Rules

book:given(stands(Thing, Room), World) :-
    ( var(Room) -> is_a(World, room, Room) ; true ),
    world_member(World, fixtures(Room), Thing).

book:condition(near(Thing), _, [in(Room), at_hand(Thing, Room)]).
book:condition(at_hand(Thing, Room), _,
               any([ [item(Thing), carrying(Thing)],
                     spans(Thing, Room, _),
                     [can_see(Room), in_view(Thing, Room)]
                   ])).
book:condition(in_view(Thing, Room), _,
               any([ [stands(Thing, Room), provided(present(Thing))],
                     [item(Thing), any([at(Thing, Room), shelved(Thing, Room), bagged(Thing, Room)])]
                   ])).

%!  fixtures_at(+World, +State, +Room, -Fixtures:list) is det.
%
%   Fixtures are in Room just now.

fixtures_at(World, State, Room, Fixtures) :-
    world_list(World, fixtures(Room), All),
    (   world_value(World, fleeting, _)
    ->  include(is_present(World, State), All, Fixtures)
    ;   Fixtures = All
    ).

is_present(World, State, Thing) :-
    holds(provided(present(Thing)), World, State).

% Prose

book:refusal(out_of_reach, _, _) --> ["That is not within your reach."].
