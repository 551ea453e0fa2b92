:- module(wearing, []).
:- use_module('../model/book').
:- use_module('../model/logic', [true_now/3]).
:- use_module('../model/table', [world_member/3, world_value/3]).

/** <module> Things to wear, and what the player starts with

What is worn is carried too. carrying.pl takes a thing off as it leaves the player.
*/

book:fact(wearable(item), 1).
book:fact(wearing(item), 1).
book:fact(carrying(item), 1).

book:form(condition, wearing(item)).
book:form(topic, wear(item)).
book:form(topic, take_off(item)).

book:implies(wearing(Item), wearable(Item)).
book:implies(wearing(Item), carrying(Item)).

book:value(wearable(Item), wearable(Item), true).
book:value(wearing(Item), opening(mark(worn(Item))), true).
book:value(carrying(Item), opening(mark(taken(Item))), true).
book:listed(wearable(Item), clothes, Item).
book:listed(carrying(Item), carried_at_first, Item-carried).

book:doubt(prose(Topic, _), World, unshown([term(Item), " has no wearable fact"])) :-
    memberchk(Topic, [wear(Item), take_off(Item)]),
    \+ world_value(World, wearable(Item), _).

% Rules

book:given(wearable(Item), World) :-
    (   var(Item)
    ->  world_member(World, clothes, Item)
    ;   world_value(World, wearable(Item), _)
    ).

book:condition(wearing(Item), _, [place(Item) = carried, mark(worn(Item)) = true]).

book:action(wear(Item), [player],
            [ uses(clothes),
              in(Room),
              wearable(Item),
              not(wearing(Item)) else worn_already(Item),
              at_hand(Item, Room) else not_carried(Item) ],
            [give(Item), mark(worn(Item)) := true], donned(Item)).
book:action(take_off(Item), [player],
            [uses(clothes), wearing(Item) else not_worn(Item)],
            [mark(worn(Item)) := false], doffed(Item)).

% Words

book:phrasing(clothes, wear(Item)) -->
    ( [wear] | [don] | [put, on] | [pull, on] | [try, on] | [get, into] ), [things(wear, Item)]
    | ( [put] | [pull] | [try] ), [things(wear, Item)], ( [on] | [back, on] ).
book:phrasing(clothes, take_off(Item)) -->
    ( [take, off] | [remove] | [doff] | [shed] | [pull, off] ), [things(drop, Item)]
    | ( [take] | [pull] ), [things(drop, Item)], [off].

book:intends(wear(Item), World, _, [wear(Item)]) :- world_value(World, wearable(Item), _).
book:intends(take_off(Item), World, _, [take_off(Item)]) :- world_value(World, wearable(Item), _).

book:means(use, Item, World, _, wear(Item)) :- world_value(World, wearable(Item), _).

book:suits(wear, Thing, World, _) :- world_value(World, wearable(Thing), _).

book:help(World, "Dress    wear THING, take off THING") :- world_value(World, clothes, _).

book:hint(wear(_), anywhere, ["You are not dressed for what is coming."]).
book:hint(take_off(_), anywhere, ["Something that you wear is in the way."]).

% Prose

book:told(donned(Item), _, _) --> [plain-own(wear(Item), ["You put on ", the(Item), "."])].
book:told(doffed(Item), _, _) --> [plain-own(take_off(Item), ["You take off ", the(Item), "."])].

book:sight(Item, World, State, plain-["You are wearing ", the(Item), "."]) :-
    is_worn(World, State, Item).

book:trait(Item, World, State, note-["You are wearing ", the(Item), "."]) :-
    is_worn(World, State, Item).

is_worn(World, State, Item) :-
    world_value(World, wearable(Item), _),
    true_now(wearing(Item), World, State).

book:refusal(worn_already(Item), _, _) --> ["You are wearing ", the(Item), " already."].
book:refusal(not_worn(Item), _, _) --> ["You are not wearing ", the(Item), "."].
