:- module(prover_deeds,
          [ schema/2,                   % +World, ?Schema
            new_manual/4,               % +World, +Scope, +Schemas, -Manual
            exact_manual/2,             % +World, -Manual
            noted/4,                    % +Manual, +Key, :Goal, -Results
            deed/3,                     % +Manual, +Effect, -Deed
            achiever/3,                 % +Manual, +Need, -Deed
            instance/3,                 % +World, +Schema, -Deed
            ground_condition/3,         % +World, +Plain, -Ground
            last_timed_turn/2,          % +World, -Turn
            timed_turns/2               % +World, -Turns
          ]).
:- use_module(library(apply), [convlist/3, include/3, maplist/2, maplist/3, partition/4]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [append/3, flatten/2, last/2, member/2, nth1/3]).
:- use_module(library(ordsets), [ord_add_element/3, ord_subset/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(needs).
:- use_module('../chambers/contract', [chamber_outcomes/2]).
:- use_module('../model/book').
:- use_module('../model/logic', [plain_effects/3, plain_test/3]).
:- use_module('../model/state', [bounded/4, opening_state/2, value/4]).
:- use_module('../model/table', [is_a/3, world_list/3, world_member/3, world_value/3]).
:- use_module('../rulebook', [rule/5]).

/** <module> All that can change a state, read from the rulebook

Pure. This is all that the prover knows of any mechanic.

schema(Who, Name, Conditions, Effects) is in plain forms, and may have variables.
Who is `player`, `warden`, `event`, `chamber` or `ending`; only the first takes a
turn. deed(Who, Name, Room, Needs, Effects) is an instance of one, for when the
player is in Room, which may be `anywhere`.
*/

:- meta_predicate noted(+, +, 1, -).

max_links(200).                         % in the chain of steps by which a counter is followed

%!  schema(+World, ?Schema) is nondet.
%
%   Schema is one way in which a state of World can change.

schema(World, schema(player, Action, Conditions, Effects)) :-
    findall(Key-rule(Head, If, Then), ( in_use(World, player, Head, If, Then), key(Head, Key) ), All),
    keysort(All, Sorted),
    group_pairs_by_key(Sorted, Groups),
    member(_-Namesakes, Groups),
    append(Earlier, [rule(Action, Own, Effects)|_], Namesakes),
    convlist(gives_way(Action-Effects), Earlier, Unless),
    append(Own, [not(given(replaced(Action)))|Unless], Conditions).
schema(World, schema(warden, Action, Conditions, Effects)) :-
    world_value(World, warden, _),
    (   in_use(World, warden, Action, Conditions, Effects)
    ;   Action = let_fall(Item),
        sorted(Each, can_lift(World, Each), Items),
        member(Item, Items),
        Conditions-Effects = [place(Item) = warden, room(warden) = Room]-[place(Item) := in(Room)]
    ).
schema(World, schema(event, Number, [Happened = false|Conditions], [Happened := true|Effects])) :-
    world_list(World, events, Events),
    nth1(Number, Events, when(Conditions, Effects, _)),
    Happened = mark(happened(Number)).
schema(World, schema(chamber, solve(Chamber, Outcome), [inside = Chamber], Effects)) :-
    is_a(World, chamber, Chamber),
    world_value(World, puzzle(Chamber), Kind-_),
    chamber_outcomes(Kind, Outcomes),
    member(Outcome, Outcomes),
    world_list(World, effects(Chamber, Outcome), Rewards),
    plain_effects(player, [mark(outcome(Chamber, Outcome)) := true|Rewards], Effects).
schema(World, schema(ending, Ending, Conditions, [ending := Ending])) :-
    world_member(World, endings, ending(Ending, _, Conditions)).

in_use(World, Actor, Action, Conditions, Effects) :-
    rule(World, Actor, Action, Nested, Effects),
    flatten(Nested, Conditions),
    forall(member(given(uses(Key)), Conditions), world_value(World, Key, _)).

can_lift(World, Item) :-
    in_use(World, warden, _, Conditions, Effects),
    member(place(Item) := warden, Effects),
    is_a(World, item, Item),
    forall(( member(given(Relation), Conditions), ground(Relation) ), book:given(Relation, World)).

key(Action, Key) :-
    ( Action = own(_) -> Key = Action ; functor(Action, Key, _) ).

% Of the rules for one action, the first that is allowed is done. That matters only
% if it would do something else.
gives_way(Action-Effects, rule(Head, Conditions, Others),
          not([given(same(Action, Head))|Conditions])) :-
    \+ ( Head = Action, Others == Effects ).

%!  timed_turns(+World, -Turns:ordset) is det.
%!  last_timed_turn(+World, -Turn:integer) is det.
%
%   On each of Turns some condition changes by the clock alone. Turn is 0 if none does.

timed_turns(World, Turns) :-
    sorted(Turn,
           ( (   schema(World, schema(_, _, Plain, _))
             ;   world_member(World, hunts, Plain)
             ;   world_member(World, provisos, Key), world_value(World, proviso(Key), Plain)
             ;   member(Key, [guards, wants]), world_member(World, Key, Plain-_)
             ),
             plain_test(Plain, _, Test),
             clock_turn(Test, World, Turn)
           ),
           Turns).

clock_turn(Test, World, Turn) :-
    memberchk(Test, [turn >= Named, turn = Named]),
    (   var(Named)
    ->  world_value(World, turn_limit, Limit),
        between(1, Limit, Turn)
    ;   ( Turn = Named ; Test = (_ = _), Turn is Named + 1 )
    ).

last_timed_turn(World, Turn) :-
    timed_turns(World, Turns),
    last([0|Turns], Turn).

%!  new_manual(+World, +Scope, +Schemas:list, -Manual) is det.
%
%   Manual finds Schemas by what they change. Scope is `exact`, or near(State)
%   for the far fewer deeds that are described at pinned/3.

new_manual(World, Scope, Schemas, manual(World, Scope, Index, Open, Memo)) :-
    trie_new(Memo),
    findall(Variable-(Effect-Schema),
            ( member(Schema, Schemas),
              arg(4, Schema, Effects),
              member(Effect, Effects),
              arg(1, Effect, Variable)
            ),
            Entries),
    partition(has_ground_key, Entries, Ground, Open),
    keysort(Ground, Sorted),
    group_pairs_by_key(Sorted, Groups),
    list_to_assoc(Groups, Index).

%!  exact_manual(+World, -Manual) is det.
%
%   Manual has all that can happen in World.

exact_manual(World, Manual) :-
    findall(Schema, schema(World, Schema), Schemas),
    new_manual(World, exact, Schemas, Manual).

%!  noted(+Manual, +Key, :Goal, -Results:list) is det.
%
%   Results are those of call(Goal, Result), which is run once for each Key.

noted(manual(_, _, _, _, Memo), Key, Goal, Results) :-
    (   trie_lookup(Memo, Key, Known)
    ->  Results = Known
    ;   findall(Result, call(Goal, Result), Results),
        trie_insert(Memo, Key, Results)
    ).

has_ground_key(Key-_) :-
    ground(Key).

changer(manual(_, _, Index, Open, _), Effect, Schema) :-
    arg(1, Effect, Variable),
    (   get_assoc(Variable, Index, Changers),
        member(Changer, Changers)
    ;   member(_-Changer, Open)
    ),
    \+ Changer \= Effect-_,
    copy_term(Changer, Effect-Schema).

%!  deed(+Manual, +Effect, -Deed) is nondet.
%
%   Deed has Effect, whose variable is ground.

deed(Manual, Effect, Deed) :-
    noted(Manual, Effect, grounded(Manual, Effect), Deeds),
    member(Effect-Deed, Deeds).

grounded(Manual, Effect, Effect-Deed) :-
    Manual = manual(World, Scope, _, _, _),
    changer(Manual, Effect, Written),
    ( Scope == exact -> Schema = Written ; pinned(Manual, Written, Schema) ),
    instance(World, Schema, Deed).

% A rule about an item wherever it lies has an instance for every room. These are
% enough for an estimate: where the item is or could be sent, and one that is free
% to whoever could have put it down.
pinned(Manual, schema(Who, Name, Conditions, Effects), Schema) :-
    (   member(place(Item) = Place, Conditions),
        ground(Item),
        \+ ground(Place)
    ->  Manual = manual(World, near(State), _, _, _),
        sorted(Source, source(Manual, World-State, Item, Source), Sources),
        (   member(at(Place), Sources),
            Schema = schema(Who, Name, Conditions, Effects)
        ;   member(from(Held), Sources),
            include(ground, Effects, Known),
            include(is_ground_given, Conditions, Givens),
            append(Givens, Held, Fewer),
            Schema = schema(shortcut(Who), none, Fewer, Known)
        )
    ;   Schema = schema(Who, Name, Conditions, Effects)
    ).

source(_, World-State, Item, at(Place)) :-
    value(place(Item), World, State, Place).
source(Manual, _, Item, Source) :-
    changer(Manual, place(Item) := Place, schema(_, _, Conditions, _)),
    (   ground(Place)
    ->  Source = at(Place)
    ;   include(is_place_of(Item), Conditions, Held),
        Source = from(Held)
    ).

is_ground_given(given(Relation)) :-
    ground(Relation).

is_place_of(Item, Condition) :-
    ground(Condition),
    Condition = (place(Item) = _).

%!  achiever(+Manual, +Need, -Deed) is nondet.
%
%   Deed can meet Need when it is not met. Its last argument is Literal-Effects,
%   where Literal is what it makes true. Its needs allow for that being true
%   already, so that taking a thing is no reason to have dropped it.

achiever(Manual, Need, deed(Who, Name, Room, Needs, Literal-Effects)) :-
    member(Literal, Need),
    arg(1, Literal, Variable),
    (   ( Literal = (_ = Value) -> true ; true ),
        deed(Manual, Variable := Value, deed(Who, Name, Room, Strict, Effects)),
        ( ground(Value) -> satisfies(Value, Literal) ; true )
    ;   deed(Manual, Variable += Change, deed(Who, Name, Room, Others, Effects)),
        arg(1, Manual, World),
        step_before(Literal, World, Change, Effects, Before),
        append(Before, Others, Strict)
    ),
    \+ ( member(Each, Strict), ord_subset(Each, Need) ),
    convlist(widened(Literal), Strict, Unsorted),
    sort(Unsorted, Needs).

widened(Literal, Need0, Need) :-
    arg(1, Literal, Variable),
    (   \+ is_number(Variable),
        member(Other, Need0),
        arg(1, Other, Variable)
    ->  opposite(Literal, Opposite),
        \+ memberchk(Opposite, Need0),
        ord_add_element(Need0, Literal, Need)
    ;   Need = Need0
    ).

% To reach 3 by adding 1, a counter must have reached 2.
step_before(Literal, World, Change, Effects, Before) :-
    Literal =.. [Relation, Variable, Number],
    (   Relation == (>=)
    ->  Change > 0,
        bounded(Variable, World, Number, Number)
    ;   Relation == (<)
    ->  Change < 0,
        Number > 0
    ;   true
    ),
    Earlier is Number - Change,
    max_links(Max),
    (   memberchk(Relation, [>=, <]),
        include(changes(Variable), Effects, [_]),
        Number =< Max * abs(Change),
        Earlier > 0,
        bounded(Variable, World, Earlier, Earlier)
    ->  Needed =.. [Relation, Variable, Earlier],
        Before = [[Needed]]
    ;   Before = []
    ).

changes(Variable, Effect) :-
    arg(1, Effect, Variable).

%!  instance(+World, +Schema, -Deed) is nondet.
%
%   Deed is Schema with its variables filled in. As in play, the player's room
%   is known before anything else is asked.

instance(World, schema(Who, Name, Conditions, Effects), deed(Who, Name, Room, Needs, Effects)) :-
    (   memberchk(room(player) = Room, Conditions),
        nonvar(Room)
    ->  true
    ;   plain_test(Conditions, _, room(player) = _)
    ->  is_a(World, room, Room)
    ;   Room = anywhere
    ),
    solution(Conditions, World, Room, Ground, []),
    ( Ground == [] -> Needs = [] ; condition_needs(Ground, Needs) ).

%!  ground_condition(+World, +Plain, -Ground) is det.
%
%   Ground says what Plain says, with no variable and no given.

ground_condition(World, Plain, any(Choices)) :-
    findall(Choice, solution(Plain, World, anywhere, Choice, []), Choices).

solution([], _, _) -->
    [].
solution([Condition|Conditions], World, Room) -->
    solution(Condition, World, Room),
    solution(Conditions, World, Room).
solution(given(Relation), World, _) -->
    { book:given(Relation, World) }.
solution(provided(Key), World, Room) -->
    ( { world_value(World, proviso(Key), Choices) } -> solution(any(Choices), World, Room) ; [] ).
solution(Variable >= Least, _, _) -->
    [Variable >= Least].
solution(Variable = Value, World, Room) -->
    (   { Variable == room(player), Room \== anywhere }
    ->  { Value = Room }
    ;   { ( Variable = place(Item), var(Item) -> is_a(World, item, Item) ; true ),
          ( ground(Value) -> true ; possible_value(Variable, World, Value) )
        },
        [Variable = Value]
    ).
solution(not(Condition), World, Room) -->
    { findall(Choice, solution(Condition, World, Room, Choice, []), Choices) },
    ( { Choices == [] } -> [] ; { \+ memberchk([], Choices) }, [not(any(Choices))] ).
solution(any(Parts), World, Room) -->
    { findall(Choice, ( member(Part, Parts), solution(Part, World, Room, Choice, []) ), Choices) },
    ( { memberchk([], Choices) } -> [] ; { Choices \== [] }, [any(Choices)] ).

possible_value(Variable, World, Value) :-
    (   Variable = room(_)
    ->  is_a(World, room, Value)
    ;   is_number(Variable)
    ->  world_value(World, turn_limit, Limit),
        ( memberchk(Variable, [turn, stun]) -> Most = Limit ; bounded(Variable, World, inf, Most) ),
        between(0, Most, Value)
    ;   opening_state(World, Opening),
        sorted(Value,
               ( (   value(Variable, World, Opening, Value)
                 ;   schema(World, schema(_, _, _, Effects)),
                     member(Variable := Value, Effects)
                 ),
                 term_variables(Value, Ids),
                 maplist(any_id(World), Ids)
               ),
               Values),
        member(Value, Values)
    ).

any_id(World, Id) :-
    book:kind(Kind, _),
    is_a(World, Kind, Id).
