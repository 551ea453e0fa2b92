:- module(health, []).
:- use_module(library(lists), [member/2]).
:- use_module('../model/book').
:- use_module('../model/state', [carried/2]).
:- use_module('../model/table', [fact_part/3, world_member/3, world_value/3]).

/** <module> Wounds and remedies
*/

book:fact(health(count), 0).
book:fact(healing(item, count), 1).

book:form(condition, health_below(count)).
book:form(effect, hurt(count)).
book:form(effect, heal(count)).
book:form(topic, use(item)).
book:form(topic, slain).

book:value(health(Full), health, Full).
book:value(defaults, health, 100).
book:value(healing(Item, Amount), healing(Item), Amount).
book:value(Fact, hurtful, true) :- fact_part(Fact, effect, hurt(_)).
book:listed(healing(Item, Amount), remedies, Item-Amount).

book:doubt(prose(use(Item), _), World, unshown(["only a remedy is used, and ", term(Item),
                                                " has no healing fact"])) :-
    \+ world_value(World, healing(Item), _).

book:doubt(prose(slain, _), World, unshown(["nothing in this world hurts the player"])) :-
    \+ ( member(Danger, [warden, all(chamber), hurtful]), world_value(World, Danger, _) ).

% Rules

book:given(heals(Item, Amount), World) :-
    (   var(Item)
    ->  world_member(World, remedies, Item-Amount)
    ;   world_value(World, healing(Item), Amount)
    ).
book:given(full_health(Full), World) :- world_value(World, health, Full).

book:condition(health_below(Level), _, not(health >= Level)).

book:effect(heal(Amount), _, [health += Amount]).
book:effect(hurt(Amount), _, [health += -Amount]).

book:action(use(Item), [player],
            [ heals(Item, Amount) else no_use(Item),
              carrying(Item) else not_carried(Item),
              full_health(Full),
              not(health >= Full) else unhurt ],
            [heal(Amount), put(Item, nowhere)], used(Item)).

% Words

book:verb(use) --> [use] | [apply] | [operate] | [heal], ( [with] | [] ).
book:verb(eat) --> [eat] | [devour] | [ingest] | [munch] | [bite] | [chew] | [gnaw], ( [] | [at] ).
book:verb(drink) --> [drink], ( [] | [from] ) | [quaff] | [sip] | [swallow].

book:means(Verb, Thing, World, _, use(Thing)) :-
    world_value(World, healing(Thing), _),
    memberchk(Verb, [eat, drink]).
book:means(with(Verb, _, me), Remedy, World, _, use(Remedy)) :-
    memberchk(Verb, [clean, put]),
    world_value(World, healing(Remedy), _).

book:suits(Verb, Thing, World, _) :-
    memberchk(Verb, [eat, drink]),
    world_value(World, healing(Thing), _).

book:hint(use(_), anywhere, ["This is a moment to see to your wounds."]).

% Prose

book:told(used(Item), _, _) -->
    [good-own(use(Item), [capital(the(Item)), agree(Item, " does its", " do their"), " work."])].
book:told(health(Was, Now), _, _) -->
    (   { Now >= Was }
    ->  [good-["Health: ", Now, "."]]
    ;   { Cost is Was - Now },
        [danger-["It costs ", Cost, " health; you have ", Now, " left."]]
    ).

book:trait(Item, World, _, note-["Use it to regain up to ", Amount, " health, once."]) :-
    world_value(World, healing(Item), Amount).

book:refusal(no_use(Thing), World, State) -->
    (   { world_value(World, is_tool(Thing), _) }
    ->  ["Say what you want to do with ", the(Thing), "."]
    ;   { carried(State, Thing) }
    ->  ["Whatever good ", the(Thing), " can do, carrying ", it(Thing), " is enough."]
    ;   ["You can think of no way to use ", the(Thing), "."]
    ).
book:refusal(unhurt, _, _) --> ["You are unhurt. Save it for when you need it."].
