:- module(routes,
          [ route/4,                    % :Exit, +From, +To, -Steps
            reachable/3                 % :Exit, +From, -Reached
          ]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2, put_assoc/4]).

/** <module> Breadth-first search over rooms

Pure. For the patrol, for `go to` and for checking a world; a Warden that
plans uses Pyperplan instead. call(Exit, Room, Direction, Next) says which
passages count.
*/

:- meta_predicate
    route(3, +, +, -),
    reachable(3, +, -).

%!  route(:Exit, +From, +To, -Steps:list) is semidet.
%
%   Steps is a shortest list of Direction-Room that leads from From to To.

route(Exit, From, To, Steps) :-
    search(Exit, From, goal(To), Reached),
    steps_to(To, Reached, [], Steps).

%!  reachable(:Exit, +From, -Reached:assoc) is det.
%
%   The keys of Reached are the rooms that can be reached from From.

reachable(Exit, From, Reached) :-
    search(Exit, From, everywhere, Reached).

search(Exit, From, Goal, Reached) :-
    list_to_assoc([From-start], Reached0),
    explore([From|Back], Back, Exit, Goal, Reached0, Reached).

% The queue is an open list whose unbound tail is Back.
explore(Queue, Back0, Exit, Goal, Reached0, Reached) :-
    (   ( Queue == Back0 ; Queue = [Room|_], Goal == goal(Room) )
    ->  Reached = Reached0
    ;   Queue = [Room|Rest],
        findall(Direction-Next, call(Exit, Room, Direction, Next), Exits),
        enqueue(Exits, Room, Back0, Back, Reached0, Reached1),
        explore(Rest, Back, Exit, Goal, Reached1, Reached)
    ).

enqueue([], _, Back, Back, Reached, Reached).
enqueue([Direction-Next|Exits], Room, Back0, Back, Reached0, Reached) :-
    (   get_assoc(Next, Reached0, _)
    ->  enqueue(Exits, Room, Back0, Back, Reached0, Reached)
    ;   Back0 = [Next|Back1],
        put_assoc(Next, Reached0, via(Room, Direction), Reached1),
        enqueue(Exits, Room, Back1, Back, Reached1, Reached)
    ).

steps_to(Room, Reached, Later, Steps) :-
    get_assoc(Room, Reached, How),
    (   How = via(Previous, Direction)
    ->  steps_to(Previous, Reached, [Direction-Room|Later], Steps)
    ;   Steps = Later
    ).
