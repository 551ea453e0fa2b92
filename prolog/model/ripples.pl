:- module(ripples,
          [ ripple/4                    % :Step, +From, +Most, -Reached
          ]).
:- use_module(library(lists), [append/3]).

/** <module> What lies within so much of a room, when steps differ in cost

Pure. For sound, which a shut door muffles, and for how far a walk is.
*/

:- meta_predicate ripple(4, +, +, -).

%!  ripple(:Step, +From, +Most:integer, -Reached:list) is det.
%
%   Reached has at(Room, Cost, Direction) for each room that costs at most Most,
%   the nearest first. Direction is the first step there, or `here`.
%   call(Step, Room, Direction, Next, Cost) gives the steps.

ripple(Step, From, Most, Reached) :-
    settle([at(From, 0, here)], Step, Most, [], Reached).

settle([], _, _, _, []).
settle([Nearest|Queue0], Step, Most, Done, Reached) :-
    Nearest = at(Room, _, _),
    (   memberchk(Room, Done)
    ->  settle(Queue0, Step, Most, Done, Reached)
    ;   Reached = [Nearest|Further],
        findall(Next, beyond(Nearest, Step, Most, Done, Next), New),
        append(Queue0, New, Unsorted),
        sort(2, @=<, Unsorted, Queue),
        settle(Queue, Step, Most, [Room|Done], Further)
    ).

beyond(at(Room, Cost0, First0), Step, Most, Done, at(Next, Cost, First)) :-
    Cost0 < Most,
    call(Step, Room, Direction, Next, Price),
    Cost is Cost0 + Price,
    Cost =< Most,
    \+ memberchk(Next, Done),
    ( First0 == here -> First = Direction ; First = First0 ).
