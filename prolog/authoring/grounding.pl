:- module(world_grounding,
          [ ground_actions/4,           % +Kinds, +Facts, -Ground, -Faults
            planning_fault/3            % +World, +Facts, -Fault
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, include/3, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/2, append/3, list_to_set/2, member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(library(ordsets), [ord_memberchk/2, ord_union/3]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module(schema, [fact_fault/3, type_member/3, with_variables/2]).
:- use_module('../model/book').
:- use_module('../model/logic', [plain_condition/3, plain_effects/3]).
:- use_module('../model/strips', [strips_case/5]).
:- use_module('../model/table', [fact_part/3]).

/** <module> A world's actions, with every variable filled in

Pure. A variable takes each value for which its condition could ever hold. The
facts that could hold depend in turn on what the actions set, so this goes round
until no new fact turns up. All later code meets only ground actions.
*/

:- meta_predicate within_limit(0).

max_instances(10_000).
max_cases(10_000).
max_inferences(20_000_000).
max_fact_size(100).

%!  ground_actions(+Kinds, +Facts:list, -Ground:list, -Faults:list) is det.
%
%   Ground are the Line-Fact pairs Facts, with each action replaced by its
%   instances and by pattern(Head, Checks), which keeps its variables.

ground_actions(Kinds, Facts, Ground, Faults) :-
    partition(is_action, Facts, Actions, Others),
    (   Actions == []
    ->  Ground-Faults = Facts-[]
    ;   findall(Fault, ( member(Action, Actions), unbound(Action, Fault) ), Unbound),
        findall(Line-Action, ( member(Line-Action, Actions), \+ unbound(Line-Action, _) ), Bound),
        set_by(Others, Set),
        findall(Fact, member(_-fact(Fact), Others), Given),
        sort(Given, Opening),
        ord_union(Opening, Set, Possible),
        catch(( within_limit(rounds(Bound, Kinds, Possible, All)), Large = [] ),
              too_large(Fault),
              All-Large = []-[Fault]),
        findall(Line-Fault, ( member(Line-Each, All), fact_fault(Kinds, Each, Fault) ), Misfits),
        findall(Line-Each, ( member(Line-Each, All), \+ fact_fault(Kinds, Each, _) ), Instances),
        findall(Line-pattern(Head, Checks),
                ( member(Line-action(Head, Actors, Checks, _, _), Bound), memberchk(player, Actors) ),
                Patterns),
        append([Others, Instances, Patterns], Ground),
        append([Unbound, Large, Misfits], Faults)
    ).

is_action(_-action(_, _, _, _, _)).

unbound(Line-Action, Line-unbound(Name, Head)) :-
    Action = action(Head, _, _, _, _),
    findall(Condition, fact_part(Action, condition, Condition), Conditions),
    findall(Each, sub_term('$VAR'(Each), Action), Names),
    list_to_set(Names, Distinct),
    member(Name, Distinct),
    \+ ( member(Condition, Conditions), binds(Condition, '$VAR'(Name)) ).

binds(Condition, Variable) :-
    (   Condition = any(Choices)
    ->  forall(member(Choice, Choices), binds(Choice, Variable))
    ;   condition_argument(Condition, Type, Value),
        \+ memberchk(Type, [condition, amount, word]),
        sub_term(Variable, Value)
    ).

condition_argument(Condition, Type, Value) :-
    compound(Condition),
    functor(Condition, Name, Arity),
    functor(Shape, Name, Arity),
    book:form(condition, Shape),
    arg(Position, Shape, Type),
    arg(Position, Condition, Value).

set_by(Facts, Set) :-
    findall(Fact, ( member(_-Each, Facts), fact_part(Each, effect, set(Fact)) ), Repeated),
    sort(Repeated, Set).

% Counted in inferences, so that a world is refused on every machine or on none.
within_limit(Goal) :-
    max_inferences(Limit),
    call_with_inference_limit(Goal, Limit, _).

rounds(Actions, Kinds, Possible0, Instances) :-
    max_instances(Max),
    foldl(instances(Kinds, Possible0), Actions, Max-Found, _-[]),
    set_by(Found, Set),
    ord_union(Possible0, Set, Possible),
    ( Possible == Possible0 -> Instances = Found ; rounds(Actions, Kinds, Possible, Instances) ).

instances(Kinds, Possible, Line-Written, Room0-Instances, Room-Rest) :-
    Written = action(Head, _, _, _, _),
    max_instances(Max),
    Fault = Line-too_large(Head, Max),
    with_variables(Written, Action),
    (   ground(Action)
    ->  Found = [Line-Action]
    ;   Enough is 10 * Room0 + 1,       % one instance may be found in several ways
        catch(findall(Line-Action, limit(Enough, instance(Action, Kinds, Possible)), Repeated),
              inference_limit_exceeded,
              throw(too_large(Fault))),
        ( length(Repeated, Enough) -> throw(too_large(Fault)) ; list_to_set(Repeated, Found) )
    ),
    length(Found, Count),
    Room is Room0 - Count,
    max_fact_size(Size),
    (   Room >= 0,
        \+ ( member(_-Each, Found), fact_part(Each, effect, set(Fact)), larger(Fact, Size) )
    ->  append(Found, Rest, Instances)
    ;   throw(too_large(Fault))
    ).

larger(Term, Size) :-
    Enough is Size + 1,
    aggregate_all(count, limit(Enough, sub_term(_, Term)), Enough).

% Facts go first, since they narrow a variable most.
instance(Action, Kinds, Possible) :-
    Action = action(_, _, Checks, _, _),
    foldl(open_condition, Checks, Conditions, []),
    partition(is_fact, Conditions, Facts, Others),
    append(Facts, Others, Ordered),
    maplist(could_hold(Kinds, Possible), Ordered),
    \+ ( member(Condition, Others), fact_fault(Kinds, hunts([Condition]), _) ).

open_condition(Check) -->
    { Check = (Condition else _) -> true ; Condition = Check },
    ( { ground(Condition) } -> [] ; [Condition] ).

is_fact(fact(_)).

could_hold(Kinds, Possible, Condition) :-
    (   Condition = fact(Fact)
    ->  ( ground(Fact) -> ord_memberchk(Fact, Possible) ; member(Fact, Possible) )
    ;   Condition = any(Choices),
        \+ ground(Choices)
    ->  member(Choice, Choices),
        could_hold(Kinds, Possible, Choice)
    ;   compound(Condition),
        compound_name_arguments(Condition, Name, Values),
        findall(Type, condition_argument(Condition, Type, _), Types),
        Name \== not
    ->  maplist(fill(Kinds), Types, Values)
    ;   true
    ).

fill(Kinds, Type, Value) :-
    (   var(Value),
        \+ memberchk(Type, [amount, word])
    ->  type_member(Kinds, Type, Value)
    ;   true
    ).

%!  planning_fault(+World, +Facts:list, -Fault) is semidet.
%
%   Fault is Line-Fault for the action or the want among the ground Facts with
%   which the Warden's PDDL would outgrow its limit.

planning_fault(World, Facts, Fault) :-
    include(is_planned, Facts, Planned),
    max_cases(Max),
    catch(( within_limit(foldl(cases(World), Planned, Max, _)), fail ), too_large(Fault), true).

is_planned(_-wants(_, _)).
is_planned(_-action(_, Actors, _, _, _)) :- memberchk(warden, Actors).

cases(World, Line-Fact, Room0, Room) :-
    (   Fact = wants(_, Conditions)
    ->  Actor-Effects-Head = player-[]-wants
    ;   Fact = action(Head, _, _, Effects, _),
        Actor = warden,
        findall(Condition, fact_part(Fact, condition, Condition), Conditions)
    ),
    max_cases(Max),
    Fault = too_large(Line-no_strips_form(Head, Max)),
    Enough is Room0 + 1,
    catch(( plain_condition(Actor, Conditions, Plain),
            plain_effects(Actor, Effects, Changes),
            aggregate_all(count, limit(Enough, strips_case(Plain, Changes, World, _, _)), Count)
          ),
          inference_limit_exceeded,
          throw(Fault)),
    Room is Room0 - Count,
    ( Room >= 0 -> true ; throw(Fault) ).
