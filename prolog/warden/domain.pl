:- module(warden_domain,
          [ domain_text/5,              % +Features, +Constants, +Predicates, +Actions, -Text
            domain_features/2,          % +World, -Features
            domain_type/1,              % ?Type
            domain_fact/4,              % +Features, ?Plain, -Name, -Arguments
            action_text/6               % +Comment, +Name, +Parameters, +Before, +Changes, -Text
          ]).
:- use_module(library(apply), [exclude/3, foldl/5, maplist/2, maplist/3, maplist/4, partition/4]).
:- use_module(library(error), [domain_error/2]).
:- use_module(library(lists), [append/2, append/3, flatten/2, list_to_set/2, member/2]).
:- use_module('../model/book').
:- use_module('../model/logic', [plain_condition/3]).
:- use_module('../rulebook', [built_in_rule/4]).

/** <module> The Warden's actions in the rulebook, written as a PDDL domain

Pure. With no feature and nothing added, the text is pddl/adversary_domain.pddl. With
every feature it is pddl/listener_domain.pddl.
*/

%!  domain_features(+World, -Features:ordset) is det.
%
%   Features are each Key for which the Warden has more actions, and uses(Key) holds.

domain_features(World, Features) :-
    findall(Key,
            ( built_in_rule(warden, _, Conditions, _),
              member(given(uses(Key)), Conditions),
              book:given(uses(Key), World)
            ),
            Repeated),
    sort(Repeated, Features).

%!  domain_fact(+Features, ?Plain, -Name, -Arguments:list) is nondet.
%
%   The predicate Name says the plain condition. Arguments are Label-Type-Value.
%   Features may be `all`.

domain_fact(Features, Plain, Name, Arguments) :-
    book:predicate(Marked, Condition),
    ( Marked = Key:Signature -> has_feature(Features, given(uses(Key))) ; Signature = Marked ),
    plain_condition(warden, Condition, Pattern),
    term_variables(Pattern, Values),
    ( var(Plain) -> true ; subsumes_term(Pattern, Plain) ),
    Plain = Pattern,
    Signature =.. [Name|Slots],
    maplist(argument, Slots, Values, Arguments).

has_feature(Features, given(uses(Key))) :-
    ( Features == all -> true ; memberchk(Key, Features) ).

argument(Slot, Value, Label-Type-Value) :-
    ( Slot = Label-Type -> true ; Label-Type = Slot-Slot ).

%!  domain_type(?Type) is nondet.
%
%   Type is a type of object, and the name of the given that lists them.

domain_type(Type) :-
    findall(Each, ( domain_fact([], _, _, Arguments), member(_-Each-_, Arguments) ), Repeated),
    list_to_set(Repeated, Types),
    member(Type, Types).

%!  domain_text(+Features, +Constants:list, +Predicates:list, +Actions:list, -Text:string) is det.
%
%   Text is the domain, with these lines and actions of a world's own.

domain_text(Features, Constants, OwnPredicates, OwnActions, Text) :-
    findall(Type, domain_type(Type), Types),
    atomic_list_concat(Types, ' ', TypeList),
    findall(Line, ( Plain = given(_), declaration(Features, Plain, Line) ), Map),
    findall(Line, ( Plain = (_ = _), declaration(Features, Plain, Line) ), Position),
    findall(Action, built_in_action(Features, Action), BuiltIn),
    append([ ["; The map, which never changes."], Map, ["; The position."], Position,
             OwnPredicates
           ],
           Predicates),
    append(BuiltIn, OwnActions, Actions),
    ( Constants == [] -> Named = "" ; section(constants, Constants, Named) ),
    section(predicates, Predicates, Declared),
    atomic_list_concat(Actions, '\n\n', Body),
    format(string(Text),
           "; What the Warden can do, written from the rulebook. Each action takes it one turn.~n\c
            ; Plain STRIPS has no \"not\", so a barrier is either (open ...) or (shut ...).~n\c
            (define (domain warden)~n  (:requirements :strips :typing)~n  \c
            (:types ~w - object)~n~w~w~n~w)~n",
           [TypeList, Named, Declared, Body]).

section(Name, Lines, Text) :-
    atomic_list_concat(Lines, '\n    ', Body),
    format(string(Text), "  (:~w~n    ~w)~n", [Name, Body]).

declaration(Features, Form, Line) :-
    domain_fact(Features, Plain, Name, Arguments),
    subsumes_term(Form, Plain),
    maplist(parameter, Arguments, Parameters),
    bracketed([Name|Parameters], Line).

parameter(Label-Type-_, Parameter) :-
    format(atom(Parameter), "?~w - ~w", [Label, Type]).

bracketed(Words, Text) :-
    atomic_list_concat(Words, ' ', Inside),
    atomic_list_concat(['(', Inside, ')'], Text).

built_in_action(Features, Text) :-
    built_in_rule(warden, Step, Nested, Effects),
    Step =.. [Name|Variables],
    flatten(Nested, Flat),
    partition(subsumes_term(given(uses(_))), Flat, Needs, Conditions),
    maplist(has_feature(Features), Needs),
    exclude(only_a_type, Conditions, Asked),
    (   maplist(positive, Asked, Before),
        maplist(change(Before), Effects, Pairs),
        maplist(stated, Before, Facts),
        maplist(stated_change, Pairs, Changes),
        maplist(slot(Facts-Changes), Variables, Slots),
        foldl(label, Slots, Parameters, [], _),
        ground(Facts-Changes)
    ->  ( book:gloss(Name, Comment) -> true ; Comment = Name ),
        maplist(fact_text, Facts, Preconditions),
        maplist(change_text, Changes, Texts),
        action_text(Comment, Name, Parameters, Preconditions, Texts, Text)
    ;   domain_error('a step whose every condition and effect has a book:predicate', Step)
    ).

only_a_type(given(Relation)) :-
    functor(Relation, Type, 1),
    domain_type(Type).

positive(Condition, Positive) :-
    ( Condition = not(Variable = true) -> Positive = (Variable = false) ; Positive = Condition ).

change(Before, Variable := New, (Variable = New)-(Variable = Old)) :-
    (   member(Known = Old, Before),
        Known == Variable
    ->  true
    ;   atom(New),
        memberchk(New-Old, [true-false, false-true])
    ).

stated(Plain, fact(Name, Arguments)) :-
    once(domain_fact(all, Plain, Name, Arguments)).

% A mark that no action wants to be false needs no twin.
stated_change(New-Old, Added-Deleted) :-
    stated(New, Added),
    ( stated(Old, Deleted) -> true ; Old = (mark(_) = false), Deleted = none ).

% A label such as `from` says more than a type does.
slot(Facts-Changes, Variable, Label-Type-Variable) :-
    member(Telling, [true, false]),
    ( member(fact(_, Arguments), Facts) ; member(fact(_, Arguments)-_, Changes) ),
    member(Label-Type-Value, Arguments),
    Value == Variable,
    ( Label \== Type ; Telling == false ),
    !.

label(Wanted-Type-Variable, Parameter, Used, [Wanted|Used]) :-
    length(Used, Count),
    ( memberchk(Wanted, Used) -> atom_concat(Wanted, Count, Label) ; Label = Wanted ),
    atom_concat(?, Label, Variable),
    parameter(Label-Type-_, Parameter).

fact_text(fact(Name, Arguments), Text) :-
    findall(Value, member(_-_-Value, Arguments), Values),
    bracketed([Name|Values], Text).

change_text(Added-Deleted, AddedText-DeletedText) :-
    fact_text(Added, AddedText),
    ( Deleted == none -> DeletedText = none ; fact_text(Deleted, DeletedText) ).

%!  action_text(+Comment, +Name, +Parameters, +Before, +Changes, -Text:string) is det.
%
%   Text is one action. Before are facts as text, and Changes pairs Added-Deleted.

action_text(Comment, Name, Parameters, Before, Changes, Text) :-
    findall(Effect,
            ( member(Added-Deleted, Changes),
              ( Effect = Added ; Deleted \== none, bracketed([not, Deleted], Effect) )
            ),
            Effects),
    maplist(bracketed, [Parameters, [and|Before], [and|Effects]], [Takes, Needs, Does]),
    format(string(Text), "  ; ~w~n  (:action ~w~n    :parameters ~w~n    :precondition ~w~n    \c
                          :effect ~w)", [Comment, Name, Takes, Needs, Does]).
