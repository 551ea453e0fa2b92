:- module(world_doubts,
          [ doubts/3                    % +World, +Facts, -Doubts
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(library(occurs), [occurrences_of_term/3, sub_term/2]).
:- use_module(schema, [with_variables/2]).
:- use_module('../model/book').
:- use_module('../model/logic', [plain_condition/3, plain_test/3]).
:- use_module('../model/strips', [strips_case/5]).
:- use_module('../model/table', [fact_part/3, world_value/3]).
:- use_module('../support/words', [closest/3]).

/** <module> What is surely not as the author meant, in a world that can be played

Pure. Only `world check` asks.
*/

%!  doubts(+World, +Facts:list, -Doubts:list) is det.
%
%   Doubts are Line-Doubt for the Line-Fact pairs of which World was made.

doubts(World, Facts, Doubts) :-
    findall(Set,
            ( member(_-Fact, Facts),
              ( Fact = fact(Written) ; fact_part(Fact, effect, set(Written)) ),
              with_variables(Written, Set)
            ),
            Settable),
    findall(Line-Doubt, ( member(Line-Fact, Facts), doubt(Fact, World, Settable, Doubt) ), Found),
    sort(Found, Doubts).

doubt(Fact, World, _, Doubt) :-
    book:doubt(Fact, World, Doubt).
doubt(Fact, _, Settable, never_set(Asked, Guess)) :-
    (   fact_part(Fact, condition, Condition),
        plain_test(Condition, _, fact(Asked))
    ;   fact_part(Fact, effect, unset(Asked))
    ),
    with_variables(Asked, Pattern),
    \+ memberchk(Pattern, Settable),
    functor(Asked, Name, _),
    findall(Other, ( member(Set, Settable), callable(Set), functor(Set, Other, _) ), Names),
    ( atom(Name), closest(Name, Names, Guess), Guess \== Name -> true ; Guess = [] ).
doubt(Action, World, _, lone_variable(Name, Id)) :-
    Action = action(_, _, _, _, _),
    sub_term('$VAR'(Name), Action),
    atom(Name),
    occurrences_of_term('$VAR'(Name), Action, 1),
    downcase_atom(Name, Id),
    world_value(World, kind(Id), _).
doubt(Fact, World, _, unshown(["its conditions can never all hold"])) :-
    memberchk(Fact, [action(_, _, _, _, _), when(_, _, _), remark(_, _, _)]),
    \+ sub_term('$VAR'(_), Fact),
    findall(Condition, fact_part(Fact, condition, Condition), Conditions),
    ( Fact = remark(Room, _, _) -> All = [in(Room)|Conditions] ; All = Conditions ),
    ( Fact = action(_, [warden], _, _, _) -> Actor = warden ; Actor = player ),
    plain_condition(Actor, All, Plain),
    \+ call_with_inference_limit(could_hold(Plain, World), 100_000, _).

could_hold(Plain, World) :-
    world_value(World, turn_limit, Limit),
    strips_case(Plain, [], World, Values, _),
    \+ ( member((turn >= Turn) = true, Values),
         ( Turn > Limit ; member((turn >= Earlier) = false, Values), Earlier < Turn )
       ).
