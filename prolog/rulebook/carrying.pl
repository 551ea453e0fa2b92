:- module(carrying, []).
:- use_module('../model/book').
:- use_module('../model/state', [bearing/4, carried/2, item_place/4]).
:- use_module('../model/table', [flowed/2, is_a/3, world_value/3]).

/** <module> Items, and who has them
*/

book:kind(item, [item, thing, named]).

book:fact(item(new(item), name, place, text), many).

book:form(condition, carrying(item)).
book:form(condition, taken(item)).
book:form(condition, at(item, place)).
book:form(effect, give(item)).
book:form(effect, put(item, place)).
book:form(topic, take(item)).
book:form(topic, drop(item)).

book:value(item(Id, _, _, Written), text(Id), Text) :- flowed(Written, Text).
book:value(item(Id, _, Where, _), home(Id), Place) :- place(Where, Place).
book:listed(item(Id, _, Room, _), items(Room), Id).

place(Where, Place) :-
    ( Where == nowhere -> Place = nowhere ; Place = in(Where) ).

% Rules

book:given(item(Item), World) :- is_a(World, item, Item).

book:condition(carrying(Item), player, place(Item) = carried).
book:condition(carrying(Item), warden, place(Item) = warden).
book:condition(at(Item, Where), _, place(Item) = Place) :- place(Where, Place).
book:condition(taken(Item), _, mark(taken(Item)) = true).

book:effect(give(Item), player, [place(Item) := carried, mark(taken(Item)) := true]).
book:effect(give(Item), warden, [place(Item) := warden]).
book:effect(put(Item, Where), player, [place(Item) := Place, mark(worn(Item)) := false]) :-
    place(Where, Place).
book:effect(put(Item, Where), warden, [place(Item) := Place]) :- place(Where, Place).

book:forgettable(taken(_)).

book:action(take(Item), [player, warden as fetch(Item, Room)],
            [ in(Room),
              player:not(carrying(Item)) else already_carried(Item),
              can_see(Room) else too_dark,
              player:item(Item) else fixed(Item),
              warden:key(Item),
              at(Item, Room) else not_here(Item) ],
            [give(Item)], took(Item)).
book:action(drop(Item), [player],
            [in(Room), carrying(Item) else not_carried(Item)],
            [put(Item, Room)], dropped(Item)).

book:predicate(lies(key, room), at(_, _)).
book:predicate(holding(key), carrying(_)).

book:gloss(fetch, "Pick up a key. The Warden has no use for anything else.").

% Words

book:verb(take) --> [take] | [pick, up] | [take, up] | [get] | [grab] | [carry] | [collect]
                  | [steal] | [fetch] | [pickup] | [snatch] | [acquire] | [gather] | [pick]
                  | [peel], ( [] | [off] ) | [hold] | [pocket].
book:verb(drop) --> [drop] | [put, down] | [set, down] | [discard] | [throw, away] | [leave]
                  | [lay, down] | [let, go, of] | [toss, away].
book:verb(remove) --> [remove] | [take, off] | [doff] | [shed] | [disrobe] | [undress] | [loosen].
book:verb(lift) --> [lift], ( [] | [up] ) | [raise] | [hold, up].
book:verb(throw) --> [throw] | [toss] | [hurl] | [fling] | [chuck] | [lob].
book:verb(wear) --> [wear] | [put, on] | [don] | [wield] | [equip] | [strap, on] | [try, on].

book:means(throw, Item, _, State, Commands) :-
    Item \== none,
    ( carried(State, Item) -> Commands = [no_target(Item), drop(Item)] ; Commands = drop(Item) ).
book:means(remove, Thing, World, State, Commands) :-
    Thing \== none,
    (   carried(State, Thing)
    ->  ( equipment(World, Thing) -> Commands = drop(Thing) ; Commands = [only_carried(Thing), drop(Thing)] )
    ;   Commands = as(take)
    ).
book:means(wear, Thing, World, State, Commands) :-
    Thing \== none,
    (   \+ item_place(World, State, Thing, in(_))
    ->  Commands = futile(wear, Thing)
    ;   equipment(World, Thing)
    ->  Commands = take(Thing)
    ;   Commands = [carried_instead(Thing), take(Thing)]
    ).
book:means(lift, Thing, World, _, as(Verb)) :-
    Thing \== none,
    ( ( world_value(World, sides(Thing), _) ; is_a(World, container, Thing) ) -> Verb = open ; Verb = take ).

equipment(World, Item) :-
    ( world_value(World, armour(Item), _) -> true ; world_value(World, weapon(Item), _) ).

book:suits(take, Thing, World, State) :- item_place(World, State, Thing, in(_)).
book:suits(lift, Thing, World, State) :- item_place(World, State, Thing, in(_)).
book:suits(Verb, Thing, _, State) :- memberchk(Verb, [drop, remove, throw]), carried(State, Thing).

book:help(_, "Handle   take THING, drop THING, take all except THING, use THING").

book:hint(take(_), at(Where), ["Something", Where, " is worth carrying."]).
book:hint(drop(_), at(Where), ["Something you carry is better left", Where, "."]).

% Prose

book:told(took(Item), _, _) --> [plain-own(take(Item), ["You take ", the(Item), "."])].
book:told(dropped(Item), _, _) --> [plain-own(drop(Item), ["You set ", the(Item), " down."])].
book:told(no_target(Item), _, _) --> [note-["(With nothing to aim at, you just drop ", it(Item), ".)"]].
book:told(only_carried(Item), _, _) -->
    [note-["(You are not wearing ", the(Item), ", so you just drop ", it(Item), ".)"]].
book:told(no_place(Thing), _, _) --> [note-["(Anywhere here is as good as ", the(Thing), ".)"]].
book:told(carried_instead(Item), _, _) --> [note-["(It is enough to carry ", the(Item), ".)"]].
book:told(warden(fetch(Key, Room)), World, State) -->
    (   { bearing(World, State, Room, here) }
    ->  [danger-[capital(the(warden)), " stoops and takes ", the(Key), "."]]
    ;   { \+ world_value(World, is_key(Key), true) }
    ->  [danger-["Somewhere ", the(Key), " is lifted from the floor."]]
    ;   [danger-["Somewhere a key is lifted from the floor."]]
    ).

book:refusal(already_carried(Item), _, _) --> ["You already have ", the(Item), "."].
book:refusal(not_carried(Thing), _, _) -->
    (   { Thing == me }
    ->  ["Leave yourself out of it: you have troubles enough."]
    ;   ["You are not carrying ", the(Thing), "."]
    ).
book:refusal(not_here(Thing), _, _) -->
    [capital(the(Thing)), agree(Thing, " is", " are"), " not here."].
book:refusal(fixed(Thing), _, _) -->
    (   { compound(Thing) }             % a detail, or a part of something
    ->  ["You have no need of ", the(Thing), ", and leave ", it(Thing), " be."]
    ;   ["You cannot carry ", the(Thing), "."]
    ).
