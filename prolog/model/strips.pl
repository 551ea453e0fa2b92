:- module(strips,
          [ strips_case/5               % +Plain, +Effects, +World, -Before, -After
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/3]).
:- use_module(library(lists), [member/2, selectchk/3]).
:- use_module(book).
:- use_module(state, [bounded/4]).
:- use_module(table, [world_list/3, world_value/3]).

/** <module> A rule as cases with no "not", "any" or arithmetic

Pure. STRIPS can only ask for facts, so one rule may take many actions: one for
each way to meet its conditions, and for each value of a variable that it
leaves open.

    ?- strips_case([counter(n) >= 1], [counter(n) += 1], World, Before, After).
    Before = [counter(n) = 1], After = [counter(n) = 2] ;
    Before = [counter(n) = 2], After = [counter(n) = 3] ; ...
*/

%   way(+Plain, +World, -Literals:list) is nondet.
%
%   The plain condition holds wherever all of Literals do, and only where those
%   of some way do. Each is Truth-Test, with a ground `Var = Value` or `Var >= N`.

way(Plain, World, Literals) :-
    literals(Plain, World, Literals, []).

literals([], _) -->
    [].
literals([Condition|Conditions], World) -->
    literals(Condition, World),
    literals(Conditions, World).
literals(Variable = Value, World) -->
    { ground(Variable-Value) -> true ; possible(Variable, World, Value) },
    [true-(Variable = Value)].
literals(Variable >= Least, _) -->
    [true-(Variable >= Least)].
literals(given(Relation), World) -->
    { book:given(Relation, World) }.
literals(provided(Key), World) -->
    ( { world_value(World, proviso(Key), Choices) } -> literals(any(Choices), World) ; [] ).
literals(any(Choices), World) -->
    { member(Choice, Choices) },
    literals(Choice, World).
literals(not(Condition), World) -->
    { findall(Way, way(Condition, World, Way), Ways) },
    foldl(spoil, Ways).

spoil(Way) -->
    { member(Truth-Test, Way), memberchk(Truth-Opposite, [true-false, false-true]) },
    [Opposite-Test].

possible(room(_), World, Room) :-
    world_list(World, all(room), Rooms),
    member(Room, Rooms).
possible(place(Item), World, Place) :-
    ( nonvar(Item) -> true ; world_list(World, all(item), Items), member(Item, Items) ),
    (   member(Place, [carried, warden, nowhere])
    ;   Place = in(Room),
        (   possible(room(_), World, Room)
        ;   member(Key, [holders, all(character)]),
            world_list(World, Key, Holders),
            member(Room, Holders)
        )
    ).
possible(counter(Name), World, Number) :-
    world_value(World, most(counter(Name)), Most),
    between(0, Most, Number).
possible(Variable, _, Truth) :-
    is_boolean(Variable),
    member(Truth, [true, false]).

is_boolean(open(_)).
is_boolean(mark(_)).
is_boolean(_ >= _).

%!  strips_case(+Plain, +Effects, +World, -Before:list, -After:list) is nondet.
%
%   Where each `Var = Value` of Before is so, the plain condition holds, and the
%   ground plain Effects bring about After. A plan cannot change the turn or
%   count on health, so a test of either is a boolean variable of its own.

strips_case(Plain, Effects, World, Before, After) :-
    way(Plain, World, Way),
    maplist(planned, Way, Literals),
    exclude(unplanned, Effects, Changes),
    findall(Variable, needed(Literals, Changes, Variable), Unsorted),
    sort(Unsorted, Variables),
    maplist(settled(Literals, World), Variables, Before),
    foldl(changed(World), Changes, Before, Values),
    exclude(among(Before), Values, After).

planned(Literal0, Literal) :-
    (   Literal0 = Truth-(Variable >= Least),
        Variable \= counter(_)
    ->  Literal = true-((Variable >= Least) = Truth)
    ;   Literal = Literal0
    ).

unplanned(health += _).

% To delete a variable's old value, an action has to know it.
needed(Literals, Changes, Variable) :-
    (   member(_-Test, Literals),
        arg(1, Test, Variable)
    ;   member(Change, Changes),
        arg(1, Change, Variable),
        \+ is_boolean(Variable)
    ).

settled(Literals, World, Variable, Variable = Value) :-
    ( memberchk(true-(Variable = Value), Literals) -> true ; possible(Variable, World, Value) ),
    forall(( member(Truth-Test, Literals), arg(1, Test, Variable) ),
           ( passes(Test, Value) -> Truth == true ; Truth == false )).

passes(_ = Value, Value).
passes(_ >= Least, Value) :- Value >= Least.

changed(World, Change, Values0, [Variable = Value|Values]) :-
    arg(1, Change, Variable),
    ( selectchk(Variable = Old, Values0, Values) -> true ; Values = Values0 ),
    (   Change = (_ += Step)
    ->  bounded(Variable, World, Old + Step, Value)
    ;   Change = (_ := Value)
    ).

among(List, Element) :-
    memberchk(Element, List).
