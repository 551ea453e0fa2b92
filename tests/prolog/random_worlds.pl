:- module(random_worlds,
          [ random_world/4              % +Seed, +Traits, +Limit, -World
          ]).
:- use_module(library(random)).
:- use_module('../../prolog/world', [load_world/2]).

/** <module> Seeded worlds of five rooms, for checking the prover

Traits is a list of any of these:

  | own      | actions, facts, a counter and events of its own               |
  | clock    | conditions on the turn                                        |
  | things   | some of the standard things                                   |
  | warden   | a Warden, with actions and wants if the world has `own` rules |
  | listener | the Warden listens                                            |
*/

%!  random_world(+Seed, +Traits:list, +Limit, -World) is det.
%
%   World has no fault and lasts at most Limit turns.

random_world(Seed, Traits, Limit, World) :-
    set_random(seed(Seed)),
    between(1, 500, _),
    findall(Fact, ( member(Trait, [plain|Traits]), stated(Trait, Traits, Fact) ), Facts),
    with_output_to(string(Text),
                   forall(member(Fact, [turn_limit(Limit)|Facts]),
                          format("~W.~n", [Fact, [quoted(true), numbervars(true)]]))),
    catch(load_world(text(random, Text), World), echoes_error(input, _), fail),
    !.

link(a, east, b).
link(b, south, c).
link(c, west, d).
link(d, north, a).
link(c, east, e).

a_room(Room) :- random_member(Room, [a, b, c, d, e]).
an_item(Item) :- random_member(Item, [key, gem]).

some(Least, Most, Maker, Made) :-
    random_between(Least, Most, Count),
    length(Made, Count),
    maplist(Maker, Made).

stated(plain, _, Fact) :-
    member(Fact, [format(2), start(a), health(4), light(gem)]).
stated(plain, _, room(Room, "Room", "")) :-
    member(Room, [a, b, c, d, e]).
stated(plain, _, Fact) :-
    link(From, Way, To),
    random_member(Fact, [ passage(From, Way, To), passage(From, Way, To), passage(From, Way, To),
                          one_way(From, Way, To), one_way(To, up, From)
                        ]).
stated(plain, _, item(Item, "thing", Room, "")) :-
    member(Item, [key, gem]),
    random_member(Room, [a, a, b, c, d]).
stated(plain, _, Fact) :-
    random_permutation([a-b, b-c, c-d, d-a, c-e], [A-B, C-D|_]),
    a_room(Room),
    member(Fact, [ door(hatch, "hatch", A, B, key), portcullis(grate, "grate", C, D),
                   lever(crank, "crank", Room, grate)
                 ]).
stated(plain, _, Fact) :-
    maplist(a_room, [Dark, Shrine]),
    an_item(Item),
    member(Fact, [ open(hatch), open(grate), dark(Dark), warded(key), armour(gem, 1),
                   weapon(key, 2), ritual(Shrine, [Item]), healing(gem, 2)
                 ]),
    maybe(0.4).
stated(plain, Traits, ending(Name, Verdict, "End", Conditions, "")) :-
    random_permutation([first-win, second-win, trap-loss], Endings),
    member(Name-Verdict, Endings),
    random_member(Room, [b, c, d, e]),
    some(1, 2, condition(Traits), Others),
    (   memberchk(own, Traits), maybe(0.4)
    ->  random_member(Feat, [fact(q), not(fact(p)), at_least(n, 2), at_least(n, 3)]),
        Conditions = [Feat|Others]
    ;   Conditions = [in(Room)|Others]
    ).
stated(own, _, Fact) :-
    member(Fact, [counter(n, 1, 3), fact(p)]).
stated(own, Traits, Fact) :-
    random_member(Twin, [hum, hop, hop, wait, take(gem), drop(key), go(east)]),
    member(Fact, [ action(hop, [player], If, Then, "."), action(Twin, [player], If, Then, "."),
                   when(If, Then, "."), when(If, Then, ".")
                 ]),
    some(1, 2, condition(Traits), If),
    some(1, 3, effect(Traits), Then).
stated(own, Traits, action(chalk, [player], [If], [set(q), Effect], ".")) :-
    a_room(Room),
    random_member(If, [in(Room), beside(hatch)]),
    effect(Traits, Effect).
stated(own, Traits, action(Head, Actors, If, [Then, Effect], ".")) :-
    X = '$VAR'('X'),
    ( memberchk(warden, Traits) -> Actors = [player, warden] ; Actors = [player] ),
    random_member(Head-If-Then, [ force(X)-[beside(X), not(open(X))]-open(X),
                                  post(X)-[carrying(X)]-put(X, e),
                                  leap(X)-[at(gem, X), fact(p)]-goto(X)
                                ]),
    effect(Traits, Effect),
    maybe(0.5).
stated(things, Traits, Fact) :-
    a_room(Room),
    some(1, 2, effect(Traits), Then),
    random_permutation(
        [ [container(box, "box", Room, "")], [wearable(gem)], [carrying(key)],
          [switch(gem), dark(Room, [not(on(gem))])], [food(gem, Then, ".")],
          [scenery(gong, "gong", Room, ""), target(gong, Then, ".")],
          [character(imp, "imp", Room, ""), accepts(imp, gem, Then, ".")],
          [blunder(Room, Then, ".")]
        ],
        [One, Other|_]),
    ( member(Fact, One) ; member(Fact, Other) ).
stated(warden, Traits, Fact) :-
    maplist(a_room, [Lair, Post, Guarded]),
    maplist(condition(Traits), [Hunt, Alarm]),
    (   member(Fact, [warden(Lair, 2), posts([Post, Lair]), hunts([Hunt])])
    ;   maybe(0.2), Fact = guards(Guarded, [Alarm])
    ).
stated(warden, Traits, Fact) :-
    memberchk(own, Traits),
    maplist(a_room, [Room, Other]),
    condition(Traits, When),
    random_member(If, [in(Room), in(Room), fact(p), beside(grate), not(carrying(key))]),
    random_member(Effect-Goal,
                  [ open(hatch)-open(hatch), shut(grate)-not(open(grate)), set(q)-fact(q),
                    add(n, 1)-at_least(n, 3), put(gem, Other)-at(gem, Other),
                    unset(p)-not(fact(p)), goto(Other)-warden_in(Other),
                    give(gem)-not(at(gem, a))
                  ]),
    some(0, 1, effect(Traits), More),
    member(Fact, [action(meddle, [warden], [If], [Effect|More], "."), wants([When], [Goal])]).
stated(listener, _, Fact) :-
    a_room(Room),
    member(Fact, [listener(4), hiding_place(nook, "nook", Room, "")]).

condition(Traits, Condition) :-
    a_room(Room),
    an_item(Item),
    random_between(2, 6, Turn),
    random_between(1, 3, Level),
    findall(Test,
            ( member(Trait-Tests,
                     [ plain-[ carrying(Item), carrying(Item), taken(Item), ritual_done,
                               open(hatch), open(grate), any([carrying(Item), in(Room)])
                             ],
                       own-[ fact(p), fact(q), fact(q), at_least(n, Level), at_least(n, Level),
                             in(Room), at(Item, Room), at(Item, nowhere), beside(grate)
                           ],
                       clock-[from_turn(Turn), from_turn(Turn), any([from_turn(Turn), fact(q)])],
                       warden-[warden_in(Room), health_below(3)]
                     ]),
              memberchk(Trait, [plain|Traits]),
              member(Test, Tests)
            ),
            All),
    random_member(Chosen, All),
    ( maybe(0.25) -> Condition = not(Chosen) ; Condition = Chosen ).

effect(Traits, Effect) :-
    a_room(Room),
    an_item(Item),
    ( memberchk(warden, Traits) -> Wounds = [hurt(1), heal(1)] ; Wounds = [] ),
    random_member(Effect, [ set(p), unset(p), set(q), unset(q), add(n, 1), add(n, 1), add(n, -1),
                            add(n, 2), goto(Room), give(Item), put(Item, Room), put(Item, nowhere),
                            open(hatch), shut(hatch), open(grate), shut(grate)
                          | Wounds
                          ]).
