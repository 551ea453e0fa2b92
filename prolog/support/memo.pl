:- module(memo,
          [ recall/5,                   % +Shelf, +Capacity, +Key, :Goal, -Value
            remembered/3,               % +Shelf, +Key, -Value
            remember/4                  % +Shelf, +Capacity, +Key, +Value
          ]).

/** <module> Answers worth keeping, in bounded memory

Shared by all threads. A full shelf is emptied: cruder than dropping the
oldest entry, but a look-up then has nothing to write down.
*/

:- dynamic entry/4.                     % Hash, Shelf, Key, Value

:- meta_predicate recall(+, +, +, 1, -).

%!  recall(+Shelf:atom, +Capacity, +Key, :Goal, -Value) is det.
%
%   Value is on Shelf under the ground Key, or call(Goal, Value) puts it there.

recall(Shelf, Capacity, Key, Goal, Value) :-
    (   remembered(Shelf, Key, Found)
    ->  true
    ;   once(call(Goal, Found)),
        remember(Shelf, Capacity, Key, Found)
    ),
    Value = Found.

%!  remembered(+Shelf, +Key, -Value) is semidet.
%
%   Value is on Shelf under the ground Key.

remembered(Shelf, Key, Value) :-
    term_hash(Key, Hash),
    entry(Hash, Shelf, Key, Found),
    !,
    Value = Found.

%!  remember(+Shelf:atom, +Capacity, +Key, +Value) is det.
%
%   Put Value on Shelf, which holds at most Capacity entries.

remember(Shelf, Capacity, Key, Value) :-
    atom_concat(memo_, Shelf, Counter),
    flag(Counter, Count, (Count + 1) mod Capacity),
    (   Count =:= 0
    ->  retractall(entry(_, Shelf, _, _))
    ;   true
    ),
    term_hash(Key, Hash),
    assertz(entry(Hash, Shelf, Key, Value)).
