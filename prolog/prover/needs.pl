:- module(prover_needs,
          [ condition_needs/2,          % +Ground, -Needs
            need_met/3,                 % +World, +State, +Need
            needs_met/3,                % +World, +State, +Needs
            satisfies/2,                % +Value, +Literal
            implies/2,                  % +Known, +Literal
            opposite/2,                 % +Literal, -Opposite
            is_number/1,                % +Variable
            sorted/3                    % +Template, :Goal, -Set
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/2]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(ordsets), [ord_subset/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../model/logic', [plain_test/3]).
:- use_module('../model/state', [value/4]).

/** <module> Conditions in conjunctive normal form

Pure. A _literal_ is `Var = Value`, `Var \= Value`, `Var >= N` or `Var < N`. A
_need_ is an ordered set of literals, of which one must be true.

    ?- condition_needs([not(open(gate) = true), any([health >= 9, stun >= 1])], Needs).
    Needs = [[open(gate) = false], [health >= 9, stun >= 1]].
*/

:- meta_predicate sorted(?, 0, -).

max_needs(64).

%!  condition_needs(+Ground, -Needs:ordset) is semidet.
%
%   The ground condition is true where all Needs are met. Fails if it never is.
%   A part that would take too many gets needs that are always met, by `turn >= 0`,
%   but that still name its every literal.

condition_needs(Ground, Needs) :-
    sorted(Need, ( conjunct(Ground, Part), part_need(Part, Literals), sort(Literals, Need) ), All),
    All \= [[]|_],
    exclude(says_nothing_new(All), All, Needs).

conjunct(Condition, Part) :-
    (   ( is_list(Condition) -> Parts = Condition ; Condition = any([Only]), Parts = [Only] )
    ->  member(Each, Parts),
        conjunct(Each, Part)
    ;   Part = Condition
    ).

part_need(Part, Literals) :-
    (   Part = (_ = _)
    ->  Literals = [Part]
    ;   max_needs(Max),
        findall(Each, limit(Max, need(Part, true, Each, [])), Found),
        \+ length(Found, Max)
    ->  member(Literals, Found)
    ;   plain_test(Part, Truth, Test),
        literal(Truth, Test, Literal),
        Literals = [Literal, turn >= 0]
    ).

need(Condition, Truth) -->
    (   { Condition = not(Inner) }
    ->  { other_truth(Truth, Other) },
        need(Inner, Other)
    ;   { Condition = any(Parts) -> Each = false ; is_list(Condition), Parts-Each = Condition-true }
    ->  (   { Truth == Each }
        ->  { member(Part, Parts) },
            need(Part, Truth)
        ;   foldl(need_if(Truth), Parts)
        )
    ;   { literal(Truth, Condition, Literal) },
        [Literal]
    ).

need_if(Truth, Condition) -->
    need(Condition, Truth).

literal(true, Test, Test).
literal(false, Test, Literal) :-
    opposite(Test, Literal).

other_truth(true, false).
other_truth(false, true).

says_nothing_new(Needs, Need) :-
    (   append(_, [Literal|Later], Need),
        opposite(Literal, Opposite),
        memberchk(Opposite, Later)
    ;   member(Stricter, Needs),
        Stricter \== Need,
        ord_subset(Stricter, Need)
    ),
    !.

%!  opposite(+Literal, -Opposite) is det.
%
%   Just one of the two is true.

opposite(Variable = Value, Opposite) :-
    (   memberchk(Variable, [open(_), mark(_)])
    ->  once(other_truth(Value, Other)),
        Opposite = (Variable = Other)
    ;   Opposite = (Variable \= Value)
    ).
opposite(Variable \= Value, Variable = Value).
opposite(Variable >= Least, Variable < Least).
opposite(Variable < Least, Variable >= Least).

%!  need_met(+World, +State, +Need) is semidet.
%!  needs_met(+World, +State, +Needs:list) is semidet.
%
%   A literal of Need, or of each of Needs, is true in State.

need_met(World, State, Need) :-
    member(Literal, Need),
    arg(1, Literal, Variable),
    ( value(Variable, World, State, Value) -> satisfies(Value, Literal) ; is_denial(Literal) ),
    !.

needs_met(World, State, Needs) :-
    maplist(need_met(World, State), Needs).

is_denial(_ \= _).
is_denial(_ < _).

%!  satisfies(+Value, +Literal) is semidet.
%
%   Literal is true when its variable has Value.

satisfies(Value, Literal) :-
    satisfied(Literal, Value).

satisfied(_ = Wanted, Value) :- Value == Wanted.
satisfied(_ \= Banned, Value) :- Value \== Banned.
satisfied(_ >= Least, Value) :- Value >= Least.
satisfied(_ < Limit, Value) :- Value < Limit.

%!  implies(+Known, +Literal) is semidet.
%
%   Literal follows from Known, which is about the same variable.

implies(_ = Value, Literal) :- satisfied(Literal, Value).
implies(_ \= Value, _ \= Value).
implies(_ >= Known, _ >= Least) :- Known >= Least.
implies(_ < Known, _ < Limit) :- Known =< Limit.

%!  is_number(+Variable) is semidet.
%
%   Effects can add to Variable.

is_number(Variable) :-
    memberchk(Variable, [counter(_), health, stun, turn]).

%!  sorted(+Template, :Goal, -Set:ordset) is det.
%
%   As findall/3, in order and with nothing twice.

sorted(Template, Goal, Set) :-
    findall(Template, Goal, List),
    sort(List, Set).
