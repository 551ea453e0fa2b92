:- module(warden_task,
          [ warden_position/3,          % +World, +State, -Position
            warden_domain/2,            % +World, -Text
            warden_problem/4,           % +World, +Position, +Goal, -Text
            plan_steps/3                % +World, +Plan, -Steps
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(library(ordsets), [ord_memberchk/2]).
:- use_module(domain).
:- use_module('../adversary', [goal_conditions/2]).
:- use_module('../model/book').
:- use_module('../model/logic', [holds/3, plain_condition/3]).
:- use_module('../model/state', [opening_state/2, value/4, warden_room/2]).
:- use_module('../model/strips', [strips_case/5]).
:- use_module('../model/table', [world_list/3, world_value/3]).
:- use_module('../pyperplan_runner', [pddl_file/2]).
:- use_module('../rulebook', [built_in_rule/4, rule/5]).
:- use_module('../support/memo', [recall/5]).
:- use_module('../support/pddl_names', [pddl_name/2, pddl_name_id/2, term_name/2]).

/** <module> One world's task for the planner: PDDL out, and steps in

What never changes is worked out once for a world, and kept in a trie. A world's
own actions are written ground, a case an action. What they ask about, and the
rulebook has no predicate for, gets a predicate with no arguments.
*/

:- meta_predicate lines(?, 0, -).

task(World, Task) :-
    world_value(World, hash, Hash),
    recall(warden_tasks, 16, Hash, new_task(World), Task).

new_task(World, Task) :-
    trie_new(Task),
    domain_features(World, Features),
    findall(Case, own_case(World, Case), Cases),
    findall(Action, own_action(World, Task, Cases, Action), Actions),
    forall(( wanted(World, _, [Wanted]), member(Fact, Wanted) ), name_fact(World, Task, Fact, _)),
    findall(Fact-Text, trie_gen(Task, fact(Fact), Text), Unsorted),
    sort(Unsorted, Own),
    findall(Text, ( member(Fact-Text, Own), \+ typed_fact(World, Fact, _) ), Predicates),
    findall(Id, ( member(Fact-_, Own), typed_fact(World, Fact, [_|Ids]), member(Id, Ids) ), Used),
    sort(Used, Constants),
    findall(Id-Line, object(World, Id, Line), Objects),
    partition(listed_in(Constants), Objects, Fixed, Free),
    findall(Line, member(_-Line, Fixed), Declared),
    (   Own == []
    ->  recall(warden_domain, 8, Features, domain_text(Features, [], [], []), Domain)
    ;   domain_text(Features, Declared, Predicates, Actions, Domain)
    ),
    lines(Line, member(_-Line, Free), Named),
    lines(Line, map_line(World, Features, Line), Map),
    opening_position(World, Features, Task, Own, Opening),
    forall(member(Key-Value, [domain-Domain, objects-Named, map-Map, opening-Opening]),
           trie_insert(Task, Key, Value)).

listed_in(Ids, Id-_) :-
    ord_memberchk(Id, Ids).

lines(Line, Goal, Text) :-
    findall(Line, Goal, Lines),
    atomic_list_concat(Lines, '\n    ', Text).

object(World, Id, Line) :-
    domain_type(Type),
    findall(Each, has_type(World, _-Type-Each), Repeated),
    sort(Repeated, Ids),
    member(Id, Ids),
    pddl_name(Id, Name),
    atomic_list_concat([Name, ' - ', Type], Line).

has_type(World, _-Type-Id) :-
    Relation =.. [Type, Id],
    book:given(Relation, World).

map_line(World, Features, Line) :-
    domain_fact(Features, Plain, Name, Arguments),
    Plain = given(Relation),
    book:given(Relation, World),
    typed(World, Arguments, Ids),
    fact_line([Name|Ids], Line).

typed(World, Arguments, Ids) :-
    maplist(typed_id(World), Arguments, Ids).

typed_id(World, Argument, Id) :-
    once(has_type(World, Argument)),
    Argument = _-_-Id.

typed_fact(World, Fact, [Name|Ids]) :-
    domain_fact(all, Fact, Name, Arguments),
    typed(World, Arguments, Ids),
    !.

fact_line([Name|Ids], Line) :-
    maplist(pddl_name, Ids, Names),
    spaced(Names, Rest),
    atomics_to_string(["(", Name|Rest], Line).

spaced([], [")"]).
spaced([Name|Names], [" ", Name|Rest]) :-
    spaced(Names, Rest).

% A value that no action asks for needs no fact.
fact_text(World, Task, Fact, Text) :-
    (   trie_lookup(Task, fact(Fact), Named)
    ->  Text = Named
    ;   typed_fact(World, Fact, Words),
        fact_line(Words, Text)
    ).

opening_position(World, Features, Task, Own, Opening) :-
    findall(Variable,
            (   member((Variable = _)-_, Own)
            ;   domain_fact(Features, Plain, _, Arguments),
                Plain = (Variable = _),
                term_variables(Variable, Indices),
                maplist(index(World, Arguments), Indices)
            ),
            Repeated),
    sort(Repeated, Variables),
    opening_state(World, State),
    findall(at(Variable, Value, Text),
            ( member(Variable, Variables),
              current(Variable, World, State, Value),
              ( fact_text(World, Task, Variable = Value, Text) -> true ; Text = none )
            ),
            Opening).

index(World, Arguments, Id) :-
    once(( member(Argument, Arguments), Argument = _-_-Value, Value == Id )),
    has_type(World, Argument).

current(Variable, World, State, Value) :-
    (   Variable = (_ >= _)
    ->  ( holds(Variable, World, State) -> Value = true ; Value = false )
    ;   value(Variable, World, State, Value)
    ).

% A world's own actions

own_case(World, case(Step, Before, After)) :-
    Step = own(_, _),
    rule(World, warden, Step, Conditions, Effects),
    findall(B-A, strips_case(Conditions, Effects, World, B, A), Repeated),
    sort(Repeated, Cases),
    member(Before-After, Cases),
    After \== [].
% A goal must be one list of facts, so one with a choice in it gets a last step that is no move.
own_case(World, case(none, Before, [mark(wanted(Number)) = true])) :-
    wanted(World, Number, Ways),
    Ways \= [_],
    ( member(Before, Ways) ; Ways == [], Before = [mark(wanted(Number)) = true] ).

wanted(World, Number, Ways) :-
    world_list(World, wants, Wants),
    nth1(Number, Wants, _-Goal),
    goal_ways(World, Goal, Ways).

goal_ways(World, Goal, Ways) :-
    goal_conditions(Goal, Conditions),
    plain_condition(player, Conditions, Plain),
    findall(Before, strips_case(Plain, [], World, Before, _), Repeated),
    sort(Repeated, Ways).

own_action(World, Task, Cases, Text) :-
    member(case(Step, Before, After), Cases),
    (   Step = own(Head, _)
    ->  Comment = "One case of an action of this world's own."
    ;   Head-Comment = content-"It has what it wants. This takes no turn."
    ),
    fresh_name(Task, Head, Name),
    trie_insert(Task, step(Name), Step),
    maplist(name_fact(World, Task), Before, Preconditions),
    maplist(change(World, Task, Before), After, Changes),
    action_text(Comment, Name, [], Preconditions, Changes, Text).

change(World, Task, Before, Variable = New, Added-Deleted) :-
    ( memberchk(Variable = Old, Before) -> true ; memberchk(New-Old, [true-false, false-true]) ),
    name_fact(World, Task, Variable = New, Added),
    name_fact(World, Task, Variable = Old, Deleted).

name_fact(World, Task, Fact, Text) :-
    (   trie_lookup(Task, fact(Fact), Text)
    ->  true
    ;   (   typed_fact(World, Fact, Words)
        ->  true
        ;   once(spelling(Fact, Term)),
            fresh_name(Task, Term, Name),
            Words = [Name]
        ),
        fact_line(Words, Text),
        trie_insert(Task, fact(Fact), Text)
    ).

spelling(Variable = false, not(Term)) :- spelling(Variable = true, Term).
spelling(mark(Mark) = true, Mark).
spelling((Variable >= Least) = true, at_least(Variable, Least)).
spelling(Variable = Value, is(Variable, Value)).

% Numbered, if another case or the rulebook has the name.
fresh_name(Task, Term, Name) :-
    term_name(Term, Plain),
    (   trie_lookup(Task, uses(Plain), Uses)
    ->  trie_delete(Task, uses(Plain), _)
    ;   (   built_in_rule(warden, Step, _, _), functor(Step, Plain, _)
        ;   domain_fact(all, _, Plain, _)
        )
    ->  Uses = 1
    ;   Uses = 0
    ),
    Count is Uses + 1,
    trie_insert(Task, uses(Plain), Count),
    ( Count =:= 1 -> Name = Plain ; atomic_list_concat([Plain, '--', Count], Name) ).

%!  warden_position(+World, +State, -Position:list) is semidet.
%
%   Position is all of State that can matter to a plan: each `Var = Value` that
%   is not as the world began. Fails in a world without a Warden.

warden_position(World, State, Position) :-
    warden_room(State, _),
    task(World, Task),
    trie_lookup(Task, opening, Opening),
    foldl(moved(World, State), Opening, Position, []).

moved(World, State, at(Variable, Was, _)) -->
    { current(Variable, World, State, Value) },
    ( { Value == Was } -> [] ; [Variable = Value] ).

%!  warden_domain(+World, -Text:string) is det.
%
%   Text is the domain of the Warden's tasks in World.

warden_domain(World, Text) :-
    task(World, Task),
    trie_lookup(Task, domain, Text).

%!  warden_problem(+World, +Position, +Goal, -Text:string) is semidet.
%
%   Text is pddl/adversary_problem_base.pddl, filled in with the task of
%   meeting Goal from Position. Fails if Goal contradicts itself.

warden_problem(World, Position, Goal, Text) :-
    task(World, Task),
    maplist(trie_lookup(Task), [objects, map, opening], [Objects, Map, Opening]),
    lines(Line, position_line(World, Task, Opening, Position, Line), Facts),
    goal_text(World, Task, Goal, Wanted),
    pddl_file('adversary_problem_base.pddl', Template),
    split_string(Template, "{}", "", Pieces),
    maplist(fill(["objects"-Objects, "map"-Map, "position"-Facts, "goal"-Wanted]), Pieces, Filled),
    atomics_to_string(Filled, Text).

position_line(World, Task, Opening, Position, Line) :-
    member(at(Variable, _, AtFirst), Opening),
    (   memberchk(Variable = Value, Position)
    ->  fact_text(World, Task, Variable = Value, Line)
    ;   AtFirst \== none,
        Line = AtFirst
    ).

goal_text(World, Task, Goal, Text) :-
    (   goal_ways(World, Goal, [Facts])
    ->  true
    ;   world_list(World, wants, Wants),
        once(nth1(Number, Wants, _-Goal)),
        Facts = [mark(wanted(Number)) = true]
    ),
    maplist(fact_text(World, Task), Facts, Texts),
    (   Texts = [Text]
    ->  true
    ;   atomic_list_concat([and|Texts], ' ', Inside),
        atomic_list_concat(['(', Inside, ')'], Text)
    ).

fill(Slots, Piece, Filled) :-
    ( memberchk(Piece-Content, Slots) -> Filled = Content ; Filled = Piece ).

%!  plan_steps(+World, +Plan:list, -Steps:list) is semidet.
%
%   Steps are what the planner's Plan, of lists of strings, stands for.

plan_steps(World, Plan, Steps) :-
    task(World, Task),
    maplist(step(Task), Plan, All),
    exclude(==(none), All, Steps).

step(Task, [Action|Names], Step) :-
    string(Action),
    atom_string(Name, Action),
    (   trie_lookup(Task, step(Name), Own)
    ->  Step = Own
    ;   maplist(pddl_name_id, Names, Ids),
        Step =.. [Name|Ids]
    ).
