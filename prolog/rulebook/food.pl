:- module(food, []).
:- use_module('../model/book').
:- use_module('../model/table', [world_value/3]).

/** <module> Things to eat and drink
*/

book:fact(food(item, list(effect), text), 1).
book:fact(drink(item, list(effect), text), 1).

book:implies(Fact, action(Head, [player], [near(Item) else not_carried(Item)],
                          [put(Item, nowhere)|Effects], Text)) :-
    meal(Fact, Item, Head, Effects, Text).

meal(food(Item, Effects, Text), Item, eat(Item), Effects, Text).
meal(drink(Item, Effects, Text), Item, drink(Item), Effects, Text).

book:value(Fact, meal(Item), Head) :- meal(Fact, Item, Head, _, _).
book:value(Fact, meals, true) :- meal(Fact, _, _, _, _).

book:claim(Fact, fact(meal(Item))) :- meal(Fact, Item, _, _, _).

% Words

book:phrasing(meals, meal(eat(Item))) -->
    ( [eat] | [bite] | [chew] | [devour] | [nibble] | [swallow] | [consume] | [use] ), [thing(Item)].
book:phrasing(meals, meal(drink(Item))) -->
    ( [drink] | [sip] | [quaff] | [swig] | [swallow] | [consume] | [use] ), ( [] | [from] ),
    [thing(Item)].
book:phrasing(meals, wrong_meal(Item)) -->
    ( [eat] | [drink] ), [thing(Item)].

book:intends(meal(Head), World, _, [own(Head)]) :-
    arg(1, Head, Item),
    world_value(World, meal(Item), Head).
book:intends(wrong_meal(Item), World, _, [refused(other_meal(Head))]) :-
    world_value(World, meal(Item), Head).

book:hint(own(Head), anywhere, ["This is a moment for some refreshment."]) :-
    memberchk(Head, [eat(_), drink(_)]).

% Prose

book:refusal(other_meal(Head), _, _) -->
    { Head =.. [Verb, Item] },
    ["You could ", Verb, " ", the(Item), ", though."].
