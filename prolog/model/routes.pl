:- module(routes,
          [ route/4,                    % :Exit, +From, +To, -Steps
            reachable/3                 % :Exit, +From, -Rooms
          ]).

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
    setup_call_cleanup(trie_new(Reached),
                       ( search(Exit, From, goal(To), Reached, _),
                         steps_to(To, Reached, [], Steps)
                       ),
                       trie_destroy(Reached)).

%!  reachable(:Exit, +From, -Rooms:list) is det.
%
%   Rooms can be reached from From, the nearest first.

reachable(Exit, From, Rooms) :-
    setup_call_cleanup(trie_new(Reached),
                       search(Exit, From, everywhere, Reached, Rooms),
                       trie_destroy(Reached)).

search(Exit, From, Goal, Reached, [From|Back]) :-
    trie_insert(Reached, From, start),
    explore([From|Back], Back, Exit, Goal, Reached).

% The queue is an open list whose unbound tail is Back.
explore(Queue, Back0, Exit, Goal, Reached) :-
    (   ( Queue == Back0 ; Queue = [Room|_], Goal == goal(Room) )
    ->  Back0 = []
    ;   Queue = [Room|Rest],
        findall(Next, first_reached(Exit, Room, Reached, Next), Back0, Back),
        explore(Rest, Back, Exit, Goal, Reached)
    ).

first_reached(Exit, Room, Reached, Next) :-
    call(Exit, Room, Direction, Next),
    \+ trie_lookup(Reached, Next, _),
    trie_insert(Reached, Next, via(Room, Direction)).

steps_to(Room, Reached, Later, Steps) :-
    trie_lookup(Reached, Room, How),
    (   How = via(Previous, Direction)
    ->  steps_to(Previous, Reached, [Direction-Room|Later], Steps)
    ;   Steps = Later
    ).
