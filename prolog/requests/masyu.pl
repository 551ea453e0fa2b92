:- module(masyu_requests,
          [ masyu_request/3             % +Op, +Request, -Reply
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2]).
:- use_module('../chambers/contract', [chamber_text/3]).
:- use_module('../chambers/masyu/actions', [perform/3]).
:- use_module('../chambers/masyu/chamber', [command//1, init/2, step//4, view/2]).

/** <module> The Masyu rules for a program's whole walk

`masyu_walk` takes a chamber's `spec`, and `moves`, each one word of the
chamber. The reply has how many were `taken`, the `refusal` of the next or
null, and the chamber's `view` after them.
*/

%!  masyu_request(+Op, +Request:dict, -Reply:dict) is semidet.
%
%   Reply answers Request. The circle is judged once, where the walk ends.

masyu_request(masyu_walk, Request, _{taken: Count, refusal: Refusal, view: View}) :-
    _{spec: Spec, moves: Words} :< Request,
    init(Spec, Start),
    maplist(word_actions, Words, Moves),
    allowed_moves(Moves, Start, Taken, Refusal),
    length(Taken, Count),
    append(Taken, Actions),
    (   Actions == []
    ->  End = Start
    ;   once(phrase(step(do(Actions), Start, End, _), _))
    ),
    view(End, View).

word_actions(Text, Actions) :-
    atom_string(Word, Text),
    once(phrase(command(do(Actions)), [Word])).

allowed_moves([], _, [], null).
allowed_moves([Move|Moves], State0, Taken, Refusal) :-
    perform(Move, State0, Result),
    (   Result = done(State)
    ->  Taken = [Move|Later],
        allowed_moves(Moves, State, Later, Refusal)
    ;   Taken = [],
        chamber_text(masyu, Result, Refusal)
    ).
