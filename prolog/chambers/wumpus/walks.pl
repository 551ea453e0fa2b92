:- module(wumpus_walks,
          [ turns/3,                    % +Facing0, +Facing, -Actions
            walk/5                      % +Floor, +Cell, +Facing, +Goal, -Actions
          ]).
:- use_module(library(lists), [member/2, reverse/2]).
:- use_module(library(ordsets), [ord_memberchk/2, ord_union/3]).
:- use_module(cave, [ahead/3, left_of/2]).

/** <module> A player's "north" or "go to 2 3" as the turns and steps it takes
*/

%!  turns(+Facing0, +Facing, -Actions) is det.
%
%   Actions are the fewest turns from Facing0 to Facing.

turns(Facing0, Facing, Actions) :-
    (   Facing0 == Facing
    ->  Actions = []
    ;   left_of(Facing0, Facing)
    ->  Actions = [left]
    ;   left_of(Facing, Facing0)
    ->  Actions = [right]
    ;   Actions = [left, left]
    ).

%!  walk(+Floor:ordset, +Cell, +Facing, +Goal, -Actions) is semidet.
%
%   Actions are the fewest that lead from Cell to Goal and cross only cells
%   of Floor on the way. The search is breadth first, a layer at a time.

walk(Floor, Cell, Facing, Goal, Actions) :-
    search([(Cell/Facing)-[]], [Cell/Facing], Floor, Goal, Backward),
    reverse(Backward, Actions).

search(Layer, Seen0, Floor, Goal, Backward) :-
    (   memberchk((Goal/_)-Found, Layer)
    ->  Backward = Found
    ;   findall(Pose-Path, extension(Layer, Seen0, Floor, Goal, Pose, Path), Extensions),
        sort(1, @<, Extensions, Next),
        Next \== [],
        findall(Pose, member(Pose-_, Next), Poses),
        ord_union(Seen0, Poses, Seen),
        search(Next, Seen, Floor, Goal, Backward)
    ).

extension(Layer, Seen, Floor, Goal, Cell/Facing, [Action|Path]) :-
    member(Pose-Path, Layer),
    pose_after(Action, Pose, Cell/Facing),
    (   Cell == Goal
    ->  true
    ;   Pose = Cell/_
    ->  true
    ;   ord_memberchk(Cell, Floor)
    ),
    \+ ord_memberchk(Cell/Facing, Seen).

pose_after(forward, Cell/Facing, Next/Facing) :-
    ahead(Cell, Facing, Next).
pose_after(left, Cell/Facing, Cell/Left) :-
    left_of(Facing, Left).
pose_after(right, Cell/Facing, Cell/Right) :-
    left_of(Right, Facing).
