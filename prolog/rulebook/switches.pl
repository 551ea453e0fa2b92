:- module(switches, []).
:- use_module(library(lists), [member/2]).
:- use_module('../model/book').
:- use_module('../model/logic', [true_now/3]).
:- use_module('../model/table', [fact_part/3, world_member/3, world_value/3]).

/** <module> Things that are switched on and off, or lit and put out
*/

book:fact(switch(thing), 1).
book:fact(on(thing), 1).

book:form(condition, on(thing)).
book:form(effect, switch_on(thing)).
book:form(effect, switch_off(thing)).
book:form(topic, switch_on(thing)).
book:form(topic, switch_off(thing)).

book:value(switch(Thing), switch(Thing), true).
book:value(on(Thing), opening(mark(on(Thing))), true).
book:listed(switch(Thing), switches, Thing).

book:fault(Fact, World, [term(Thing), " is never on or off: add ", term(switch(Thing))]) :-
    (   Fact = on(Thing)
    ;   fact_part(Fact, condition, Condition),
        asks_on(Condition, Thing)
    ),
    \+ world_value(World, switch(Thing), _).

asks_on(on(Thing), Thing).
asks_on(not(Condition), Thing) :- asks_on(Condition, Thing).
asks_on(any(Choices), Thing) :- member(Choice, Choices), asks_on(Choice, Thing).

book:doubt(prose(Topic, _), World, unshown([term(Thing), " has no switch fact"])) :-
    memberchk(Topic, [switch_on(Thing), switch_off(Thing)]),
    \+ world_value(World, switch(Thing), _).

% Rules

book:given(switch(Thing), World) :-
    (   var(Thing)
    ->  world_member(World, switches, Thing)
    ;   world_value(World, switch(Thing), _)
    ).

book:condition(on(Thing), _, mark(on(Thing)) = true).

book:effect(switch_on(Thing), _, [mark(on(Thing)) := true]).
book:effect(switch_off(Thing), _, [mark(on(Thing)) := false]).

book:action(switch_on(Thing), [player],
            [ uses(switches), in(Room), switch(Thing),
              at_hand(Thing, Room) else out_of_reach,
              not(on(Thing)) else already(on, Thing) ],
            [switch_on(Thing)], switched(Thing, on, switch_on(Thing))).
book:action(switch_off(Thing), [player],
            [ uses(switches), in(Room), switch(Thing),
              at_hand(Thing, Room) else out_of_reach,
              on(Thing) else already(off, Thing) ],
            [switch_off(Thing)], switched(Thing, off, switch_off(Thing))).

% Words

book:phrasing(switches, switch(Thing, Way)) -->
    ( [switch] | [turn] | [flip] | [flick] ), ( way(Way), [thing(Thing)] | [thing(Thing)], way(Way) ).
book:phrasing(switches, switch(Thing, on)) -->
    ( [light] | [relight] | [start] | [activate] | [ignite] | [kindle] ), [thing(Thing)].
book:phrasing(switches, switch(Thing, off)) -->
    ( [extinguish] | [douse] | [snuff] | [stop] | [deactivate] | [unlight] ), [thing(Thing)]
    | ( [put] | [blow] | [snuff] | [turn] ), ( [out, thing(Thing)] | [thing(Thing), out] ).
book:phrasing(switches, switch(Thing, over)) -->
    ( [switch] | [flip] | [flick] | [toggle] | [use] | [press] ), [thing(Thing)].

way(on) --> [on] | [back, on].
way(off) --> [off].

book:intends(switch(Thing, Way), World, State, [Command]) :-
    world_value(World, switch(Thing), _),
    (   ( Way == off ; Way == over, true_now(on(Thing), World, State) )
    ->  Command = switch_off(Thing)
    ;   Command = switch_on(Thing)
    ).

book:help(World, "Switch   switch on THING, switch off THING") :- world_value(World, switches, _).

book:hint(switch_on(_), at(Where), ["Something", Where, " should be on."]).
book:hint(switch_off(_), at(Where), ["Something", Where, " would be better off."]).

% Prose

book:told(switched(Thing, Way, Topic), _, _) -->
    [plain-own(Topic, ["You switch ", Way, " ", the(Thing), "."])].

book:trait(Thing, World, State, note-[capital(the(Thing)), " ", agree(Thing, is, are), " ", Way, "."]) :-
    world_value(World, switch(Thing), _),
    ( true_now(on(Thing), World, State) -> Way = on ; Way = off ).
