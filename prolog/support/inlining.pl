:- module(inlining,
          [ inline/1                    % :What
          ]).
:- use_module(library(apply), [foldl/5]).

/** <module> Calls to tiny predicates, replaced by their bodies as the callers load

A third of the calls in a turn only read or set a field. Inlining them makes a step a
tenth quicker, and changes no meaning: they can still be called at the prompt.

    state_room(State, Room)    becomes    State = state(_, _, Room, _, ...)
*/

:- meta_predicate inline(:).

:- dynamic inlined/3.                   % Call, Module, Goal

%!  inline(:What) is det.
%
%   What is record(Name), for its getters and setters, or Name/Arity. That has one
%   clause, which has no cut and calls only what is built in.

inline(Module:What) :-
    forall(only_clause(What, Module, Head, Body),
           (   Head =.. [Name|Patterns],
               foldl(argument, Patterns, Arguments, Goal, Body),
               Call =.. [Name|Arguments],
               assertz(inlined(Call, Module, Goal))
           )).

only_clause(Name/Arity, Module, Head, Body) :-
    functor(Head, Name, Arity),
    clause(Module:Head, Body).
only_clause(record(Record), Module, Head, true) :-
    current_predicate(Name, Module:Head),
    (   functor(Head, _, 2), atom_concat(Record, _, Name)
    ;   functor(Head, _, 3), atom_concat(set_, _, Name)
    ),
    \+ predicate_property(Module:Head, imported_from(_)),
    predicate_property(Module:Head, number_of_clauses(1)),
    clause(Module:Head, true).

argument(Pattern, Argument, Goal0, Goal) :-
    (   var(Pattern)
    ->  Argument = Pattern,
        Goal0 = Goal
    ;   Goal0 = (Argument = Pattern, Goal)
    ).

:- multifile system:goal_expansion/2.

system:goal_expansion(Call, Goal) :-
    inlined(Call, Module, Goal),
    \+ current_prolog_flag(xref, true),
    prolog_load_context(module, Caller),
    predicate_property(Caller:Call, implementation_module(Module)).
