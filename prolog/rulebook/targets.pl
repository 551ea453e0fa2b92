:- module(targets, []).
:- use_module('../model/book').
:- use_module('../model/table', [world_member/3, world_value/3]).

/** <module> Things that are worth throwing something at
*/

book:fact(target(thing, list(effect), text), 1).

book:implies(target(Thing, Effects, Text), when([mark(hit(Thing)) = true], Effects, Text)).

book:value(target(Thing, _, _), target(Thing), true).
book:listed(target(Thing, _, _), targets, Thing).

% Rules

book:given(target(Thing), World) :-
    (   var(Thing)
    ->  world_member(World, targets, Thing)
    ;   world_value(World, target(Thing), _)
    ).

book:action(throw_at(Item, Thing), [player],
            [ uses(targets), in(Room), target(Thing),
              carrying(Item) else not_carried(Item),
              [can_see(Room), in_view(Thing, Room)] else not_here(Thing),
              mark(hit(Thing)) = false else hit_already(Thing) ],
            [put(Item, Room), mark(hit(Thing)) := true], threw_at(Item, Thing)).

% Words

book:phrasing(targets, throw(Item, Thing)) -->
    ( [throw] | [toss] | [hurl] | [fling] | [lob] | [chuck] ), [thing(drop, Item)],
    ( [at] | [against] | [to] | [into] | [onto] ), [thing(Thing)].

book:intends(throw(Item, Thing), World, _, [holding(Item), throw_at(Item, Thing)]) :-
    world_value(World, target(Thing), _).

book:spelt(throw_at(Item, Thing), _, [throw, the(Item), at, the(Thing)]).

book:help(World, "Throw    throw THING at THING") :- world_value(World, targets, _).

book:hint(throw_at(_, _), at(Where), ["Something", Where, " is within a throw."]).

% Prose

book:told(threw_at(Item, Thing), _, _) --> [plain-["You throw ", the(Item), " at ", the(Thing), "."]].

book:refusal(hit_already(Thing), _, _) -->
    ["You have hit ", the(Thing), " once, and once was enough."].
