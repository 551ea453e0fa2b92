:- module(world_doubts,
          [ doubts/3                    % +World, +Facts, -Doubts
          ]).
:- use_module(library(apply), [partition/4]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module(library(occurs), [occurrences_of_term/3, sub_term/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(schema, [with_variables/2]).
:- use_module('../model/book').
:- use_module('../model/logic', [plain_condition/3, plain_test/3]).
:- use_module('../model/strips', [strips_case/5]).
:- use_module('../model/table', [fact_part/3, world_member/3, world_value/3]).
:- use_module('../support/words', [closest/3]).

/** <module> What is surely not as the author meant, in a world that can be played

Pure. Only `world check` asks. A doubt has to be certain, and names a cause
rather than all that follows from it. Whether an ending can be reached is left
to the prover.
*/

%!  doubts(+World, +Facts:list, -Doubts:list) is det.
%
%   Doubts are Line-Doubt for the Line-Fact pairs of which World was made.

doubts(World, Facts, Doubts) :-
    findall(Effect,
            ( member(_-Fact, Facts),
              ( Fact = fact(Given), Written = set(Given) ; fact_part(Fact, effect, Written) ),
              with_variables(Written, Effect)
            ),
            Repeated),
    sort(Repeated, Effects),
    findall(Line-Doubt, ( member(Line-Fact, Facts), doubt(Fact, World, Effects, Doubt) ), Own),
    findall(Doubt, eclipsed(Facts, Doubt), Eclipsed),
    ( memberchk(_-never_set(_, _), Own) -> Circular = [] ; circular(Facts, Circular) ),
    append([Own, Eclipsed, Circular], Found),
    sort(Found, Doubts).

%   doubt(+Fact, +World, +Effects, -Doubt): Effects are all that World can bring about.

doubt(Fact, World, _, Doubt) :-
    book:doubt(Fact, World, Doubt).
doubt(Fact, _, Effects, never_set(Asked, Guess)) :-
    unsettable(Fact, Effects, Asked),
    functor(Asked, Name, _),
    findall(Other, ( member(set(Set), Effects), callable(Set), functor(Set, Other, _) ), Names),
    ( atom(Name), closest(Name, Names, Guess), Guess \== Name -> true ; Guess = [] ).
doubt(Action, World, _, lone_variable(Name, Id)) :-
    Action = action(_, _, _, _, _),
    sub_term('$VAR'(Name), Action),
    atom(Name),
    occurrences_of_term('$VAR'(Name), Action, 1),
    downcase_atom(Name, Id),
    world_value(World, kind(Id), _).
doubt(Fact, World, Effects, unshown(Why)) :-
    requirements(Fact, Actor, Conditions),
    \+ unsettable(Fact, Effects, _),
    once(hopeless(Fact, Actor, Conditions, World, Effects, Why)).

unsettable(Fact, Effects, Asked) :-
    (   fact_part(Fact, condition, Condition),
        plain_test(Condition, _, fact(Asked))
    ;   fact_part(Fact, effect, unset(Asked))
    ),
    with_variables(Asked, Pattern),
    \+ memberchk(set(Pattern), Effects).

%   requirements(+Fact, -Actor, -Conditions): Fact has prose, which waits on Conditions.

requirements(Fact, Actor, Conditions) :-
    prose_needs(Fact, Implied),
    findall(Condition, fact_part(Fact, condition, Condition), Stated),
    append(Implied, Stated, Conditions),
    ( Fact = action(_, [warden], _, _, _) -> Actor = warden ; Actor = player ).

prose_needs(action(_, _, _, _, _), []).
prose_needs(when(_, _, _), []).
prose_needs(remark(Room, _, _), [in(Room)]).
prose_needs(reply(_, _, _), []).
prose_needs(topic(_, _, _, _), []).
prose_needs(topic(_, _, _, _, _), []).
prose_needs(code(_, _, _, _), []).
prose_needs(accepts(_, Item, _, _), [carrying(Item)]).
prose_needs(prose(take(Item), _), [taken(Item)]).
prose_needs(prose(drop(Item), _), [taken(Item)]).

hopeless(_, _, Conditions, World, Effects, Why) :-
    member(Condition, Conditions),
    \+ sub_term('$VAR'(_), Condition),
    never(Condition, World, Effects, Why).
hopeless(Fact, Actor, Conditions, World, _, ["its conditions can never all hold"]) :-
    \+ sub_term('$VAR'(_), Fact),
    \+ Fact = action(_, [_, _|_], _, _, _),
    plain_condition(Actor, Conditions, Plain),
    \+ call_with_inference_limit(could_hold(Plain, World), 100_000, _).
hopeless(action(Written, [Actor|_], _, _, _), _, _, World, _,
         ["nothing fits all that its conditions ask of its variables"]) :-
    with_variables(Written, Head),
    \+ world_member(World, own_heads(Actor), Head).

never(ritual_done, World, _, ["this world has no ritual"]) :-
    \+ world_value(World, ritual, _).
never(warden_in(_), World, _, ["this world has no Warden"]) :-
    \+ world_value(World, warden, _).
never(at_least(Counter, Least), World, Effects, ["nothing adds to ", term(Counter)]) :-
    world_value(World, opening(counter(Counter)), Start),
    Start < Least,
    \+ ( member(add(Counter, Step), Effects), \+ ( integer(Step), Step =< 0 ) ).
never(Condition, World, Effects, [term(Item), " is nowhere, and nothing brings it into play"]) :-
    memberchk(Condition, [carrying(Item), taken(Item), wearing(Item), near(Item)]),
    world_value(World, home(Item), nowhere),
    \+ world_member(World, carried_at_first, Item-_),
    \+ memberchk(give(Item), Effects),
    \+ ( member(put(Item, Place), Effects), Place \== nowhere ).

could_hold(Plain, World) :-
    world_value(World, turn_limit, Limit),
    strips_case(Plain, [], World, Values, _),
    \+ ( member((turn >= Turn) = true, Values),
         ( Turn > Limit ; member((turn >= Earlier) = false, Values), Earlier < Turn )
       ).

% Of several answers to one thing the first that holds is given, so it must ask for more.
eclipsed(Facts, Line-unshown(["line ", First, " always answers first"])) :-
    findall(Question-(Line0-Conditions),
            ( member(Line0-Fact, Facts),
              question(Fact, Question),
              findall(Condition, fact_part(Fact, condition, Condition), Conditions)
            ),
            Answers),
    keysort(Answers, Sorted),
    group_pairs_by_key(Sorted, Groups),
    member(_-Rivals, Groups),
    append(Earlier, [Line-Asked|_], Rivals),
    once(( member(First-Fewer, Earlier), forall(member(Each, Fewer), memberchk(Each, Asked)) )).

question(reply(Heads, _), reply(Heads)).
question(reply(Heads, _, _), reply(Heads)).
question(topic(Who, Subject, _, _), topic(Who, Subject)).
question(action(Head, [player], _, _, _), action(Head)).

% Facts that are set only by rules that wait on one another.
circular(Facts, Doubts) :-
    findall(Line-rule(Needs, Sets),
            ( member(Line-Fact, Facts),
              findall(Set, ( Fact = fact(Set) ; fact_part(Fact, effect, set(Set)) ), [One|More]),
              findall(Need, fact_part(Fact, condition, fact(Need)), Needs),
              with_variables([One|More], Sets)
            ),
            Rules),
    stuck(Rules, [], Stuck),
    findall(Line-circular(Need), member(Line-rule([Need|_], _), Stuck), Doubts).

stuck(Rules, Known, Stuck) :-
    findall(Line-rule(Left, Sets),
            ( member(Line-rule(Needs, Sets), Rules), partition(is_among(Known), Needs, _, Left) ),
            Tried),
    partition(subsumes_term(_-rule([], _)), Tried, Ready, Waiting),
    (   Ready == []
    ->  Stuck = Waiting
    ;   findall(Set, ( member(_-rule(_, Sets), Ready), member(Set, Sets) ), New),
        stuck(Waiting, New, Stuck)
    ).

is_among(Known, Written) :-
    with_variables(Written, Fact),
    \+ \+ memberchk(Fact, Known).
