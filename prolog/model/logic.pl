:- module(logic,
          [ plain_condition/3,          % +Actor, +Condition, -Plain
            plain_effects/3,            % +Actor, +Effects, -Plain
            holds/3,                    % +Plain, +World, +State
            plain_goal/4,               % +Plain, ?World, ?State, -Goal
            true_now/3,                 % +Condition, +World, +State
            apply_effects/4,            % +Plain, +World, +State0, -State
            due_event/4,                % +World, +State, -Effects, -Text
            plain_test/3                % +Plain, ?Truth, ?Test
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(error), [existence_error/2]).
:- use_module(library(lists), [append/2, member/2, nth1/3]).
:- use_module(book).
:- use_module(state, [bounded/4, put/5, value/4]).
:- use_module(table, [world_value/3]).

/** <module> Conditions and effects

Pure. Whatever a mechanic or a world says comes down to a few _plain_ forms,
about the variables of state.pl. Play, the PDDL and the prover know only these.

  | Conditions | `Var = Value`, `Var >= N`, given(Relation), not(C), any(Cs), a list |
  | Effects    | `Var := Value`, `Var += N`                                          |

A built-in rule may also say provided(Key): one of the conditions that the world
lists under proviso(Key) holds, or it lists none. rule/5 spells that out.

    ?- plain_condition(warden, not(carrying(key)), Plain).
    Plain = not(place(key) = warden).
*/

%!  plain_condition(+Actor, +Condition, -Plain) is det.
%
%   Plain is what Condition, or a list of them, means for Actor. One that is
%   marked `Other:Condition` binds only that actor.

plain_condition(Actor, Condition, Plain) :-
    (   is_list(Condition)
    ->  maplist(plain_condition(Actor), Condition, Plain)
    ;   connective(Condition, Inner, Plain0, PlainInner)
    ->  plain_condition(Actor, Inner, PlainInner),
        Plain = Plain0
    ;   ( Condition = (_ = _) ; Condition = (_ >= _) ; Condition = provided(_) )
    ->  Plain = Condition
    ;   Condition = Only:Inner
    ->  ( Only == Actor -> plain_condition(Actor, Inner, Plain) ; Plain = [] )
    ;   book:condition(Condition, Actor, Meaning)
    ->  plain_condition(Actor, Meaning, Plain)
    ;   \+ \+ clause(book:given(Condition, _), _)
    ->  Plain = given(Condition)
    ;   existence_error(condition, Condition)
    ).

connective(not(Inner), Inner, not(Plain), Plain).
connective(any(Inner), Inner, any(Plain), Plain).

%!  plain_effects(+Actor, +Effects:list, -Plain:list) is det.
%
%   Plain is what Effects mean when Actor brings them about.

plain_effects(Actor, Effects, Plain) :-
    maplist(plain_effect(Actor), Effects, Lists),
    append(Lists, Plain).

plain_effect(Actor, Effect, Plain) :-
    (   ( Effect = (_ := _) ; Effect = (_ += _) )
    ->  Plain = [Effect]
    ;   book:effect(Effect, Actor, Meaning)
    ->  plain_effects(Actor, Meaning, Plain)
    ;   existence_error(effect, Effect)
    ).

%!  holds(+Plain, +World, +State) is nondet.
%
%   The plain condition is true in State, for each binding of its variables.

holds([], _, _).
holds([Condition|Conditions], World, State) :-
    holds(Condition, World, State),
    holds(Conditions, World, State).
holds(Variable = Value, World, State) :-
    value(Variable, World, State, Value).
holds(Variable >= Least, World, State) :-
    value(Variable, World, State, Number),
    Number >= Least.
holds(given(Relation), World, _) :-
    book:given(Relation, World).
holds(provided(Key), World, State) :-
    (   world_value(World, proviso(Key), Choices)
    ->  holds(any(Choices), World, State)
    ;   true
    ).
holds(not(Condition), World, State) :-
    \+ holds(Condition, World, State).
holds(any(Choices), World, State) :-
    member(Choice, Choices),
    holds(Choice, World, State),
    !.                                  % so a choice binds nothing that is used outside it

%!  plain_goal(+Plain, ?World, ?State, -Goal) is det.
%
%   Goal is holds(Plain, World, State) unfolded, to be the body of a clause.

plain_goal(Plain, World, State, Goal) :-
    (   Plain == []
    ->  Goal = true
    ;   Plain = [First|Rest]
    ->  Goal = (FirstGoal, RestGoal),
        plain_goal(First, World, State, FirstGoal),
        plain_goal(Rest, World, State, RestGoal)
    ;   Plain = not(Inner)
    ->  Goal = (\+ InnerGoal),
        plain_goal(Inner, World, State, InnerGoal)
    ;   Plain = (Variable = Value)
    ->  Goal = state:value(Variable, World, State, Value)
    ;   Plain = given(Relation)
    ->  Goal = book:given(Relation, World)
    ;   Goal = logic:holds(Plain, World, State)
    ).

%!  true_now(+Condition, +World, +State) is semidet.
%
%   Condition, as a mechanic would write it, is true of the player.

true_now(Condition, World, State) :-
    plain_condition(player, Condition, Plain),
    once(holds(Plain, World, State)).

%!  apply_effects(+Plain:list, +World, +State0, -State) is det.
%
%   State follows from the plain effects, left to right.

apply_effects([], _, State, State).
apply_effects([Effect|Effects], World, State0, State) :-
    (   Effect = (Variable += Change)
    ->  value(Variable, World, State0, Number),
        bounded(Variable, World, Number + Change, Value)
    ;   Effect = (Variable := Value)
    ),
    put(Variable, Value, World, State0, State1),
    apply_effects(Effects, World, State1, State).

%!  due_event(+World, +State, -Effects:list, -Text) is semidet.
%
%   The first of World's events that holds, and has not happened yet.

due_event(World, State, [mark(happened(Number)) := true|Effects], Text) :-
    world_value(World, events, Events),
    nth1(Number, Events, when(Conditions, Effects, Text)),
    holds([mark(happened(Number)) = false|Conditions], World, State),
    !.

%!  plain_test(+Plain, ?Truth:boolean, ?Test) is nondet.
%
%   Test has no connective, and is part of Plain, which wants it to be Truth.

plain_test(Plain, Truth, Test) :-
    (   Plain = not(Inner)
    ->  plain_test(Inner, Opposite, Test),
        memberchk(Opposite-Truth, [true-false, false-true])
    ;   ( Plain = any(Parts) ; is_list(Plain), Parts = Plain )
    ->  member(Part, Parts),
        plain_test(Part, Truth, Test)
    ;   Truth-Test = true-Plain
    ).
