:- use_module(library(plunit)).
:- use_module(library(random)).
:- use_module(library(ugraphs), [reachable/3, transpose_ugraph/2, vertices_edges_to_ugraph/3]).
:- use_module('../../prolog/rulebook', [possible_action/3]).
:- use_module('../../prolog/warden/mind', [make_mind/2, mind_goal/2, mind_plan/2, think/7]).
:- use_module('../../prolog/prover/deeds', [exact_manual/2]).
:- use_module('../../prolog/prover/proof', [prove_world/4]).
:- use_module('../../prolog/prover/softlocks', [find_traps/4, new_survey/2]).
:- use_module('../../prolog/rules', [player_step/5, warden_step/5]).
:- use_module('../../prolog/model/state').
:- use_module('../../prolog/world', [load_world/2]).
:- use_module('../../prolog/model/table', [world_value/3]).

% The prover against brute force, which tries every command and merges only equal states.

% Kind is `quiet`, `haunted` by a Warden, or own(Kind): five rooms, and rules of its own.
random_world(Seed, Kind, World) :-
    set_random(seed(Seed)),
    between(1, 500, _),
    findall(Fact, world_fact(Kind, Fact), Facts),
    with_output_to(string(Text), forall(member(Fact, Facts), format("~q.~n", [Fact]))),
    catch(load_world(text(random, Text), World), echoes_error(input, _), fail),
    !.

link(a, east, b).
link(b, south, c).
link(c, west, d).
link(d, north, a).

a_room(Room) :- random_member(Room, [a, b, c, d]).
an_item(Item) :- random_member(Item, [key, lamp, gem]).

condition(Condition) :-
    a_room(Room),
    an_item(Item),
    random_member(Condition,
                  [ carrying(Item), carrying(Item), taken(Item), not(taken(Item)), ritual_done,
                    not(carrying(Item)), open(hatch), not(open(hatch)), not(open(grate)),
                    any([carrying(Item), in(Room)]), not(any([in(Room), open(grate)]))
                  ]).

world_fact(_, Fact) :-
    member(Fact, [format(2), start(a), turn_limit(7), health(4), light(lamp)]).
world_fact(_, room(Room, "Room", "")) :-
    link(Room, _, _).
world_fact(_, Fact) :-
    link(From, Way, To),
    random_member(Facts, [ [passage(From, Way, To)], [passage(From, Way, To)],
                           [one_way(From, Way, To)], [one_way(To, up, From)]
                         ]),
    member(Fact, Facts).
world_fact(_, item(Item, "thing", Room, "")) :-
    member(Item, [key, lamp, gem]),
    a_room(Room).
world_fact(_, Fact) :-
    random_permutation([a-b, b-c, c-d, d-a], [A-B, C-D|_]),
    a_room(Room),
    member(Fact, [ door(hatch, "hatch", A, B, key), portcullis(grate, "grate", C, D),
                   lever(crank, "crank", Room, grate)
                 ]).
world_fact(_, Fact) :-
    maplist(a_room, [Dark, Shrine]),
    an_item(Item),
    member(Fact, [ open(hatch), open(grate), dark(Dark), warded(key), armour(gem, 1),
                   weapon(lamp, 2), ritual(Shrine, [Item]), healing(gem, 2)
                 ]),
    maybe(0.4).
world_fact(Kind, ending(Name, Verdict, "End", [in(Room)|Conditions], "")) :-
    member(Name-Verdict, [first-win, second-win, trap-loss]),
    random_member(Room, [b, c, d]),
    some(1, 2, condition(Kind), Conditions).
world_fact(Kind, Fact) :-
    memberchk(Kind, [haunted, own(haunted)]),
    maplist(a_room, [Lair, Post]),
    condition(Kind, Hunt),
    member(Fact, [warden(Lair, 2), posts([Post, Lair]), hunts([Hunt])]).
world_fact(own(_), Fact) :-
    random_member(Way, [passage(c, east, e), one_way(c, east, e)]),
    member(Fact, [room(e, "Room", ""), Way, counter(n, 1, 3), fact(p)]).
world_fact(own(Kind), Fact) :-
    random_member(Twin, [hum, hop, hop, wait, take(gem)]),
    member(Fact, [ action(hop, [player], If, Then, "."), action(Twin, [player], If, Then, "."),
                   when(If, Then, "."), when(If, Then, ".")
                 ]),
    some(1, 2, condition(own(Kind)), If),
    some(1, 2, effect, Then).
world_fact(own(_), action(chalk, [player], [in(Room)], [set(q), Effect], ".")) :-
    a_room(Room),
    effect(Effect).
world_fact(own(_), Fact) :-
    maybe(0.4),
    a_room(Room),
    random_member(Facts, [ [container(box, "box", Room, "")], [wearable(gem)], [carrying(lamp)],
                           [switch(lamp), light(lamp, [on(lamp)])]
                         ]),
    member(Fact, Facts).
world_fact(own(haunted), Fact) :-
    maybe(0.7),
    a_room(Room),
    condition(own(haunted), When),
    random_member(Effect-Goal, [ open(hatch)-open(hatch), shut(grate)-not(open(grate)),
                                 set(q)-fact(q), add(n, 1)-at_least(n, 2), put(gem, a)-at(gem, a)
                               ]),
    member(Fact, [action(meddle, [warden], [in(Room)], [Effect], "."), wants([When], [Goal])]).

some(Least, Most, Maker, Made) :-
    random_between(Least, Most, Count),
    length(Made, Count),
    maplist(Maker, Made).

condition(Kind, Condition) :-
    (   Kind = own(Warden),
        maybe(0.6)
    ->  random_member(Room, [a, b, c, d, e]),
        an_item(Item),
        random_between(2, 6, Turn),
        random_between(1, 3, Level),
        ( Warden == haunted -> More = [warden_in(Room), from_turn(Turn), health_below(3)] ; More = [] ),
        random_member(Test, [ fact(p), fact(q), at_least(n, Level), in(Room), at(Item, Room),
                              at(Item, nowhere)
                            | More
                            ]),
        ( maybe(0.25) -> Condition = not(Test) ; Condition = Test )
    ;   condition(Condition)
    ).

effect(Effect) :-
    random_member(Room, [a, b, c, d, e]),
    an_item(Item),
    random_member(Effect, [ set(p), unset(p), set(q), unset(q), add(n, 1), add(n, 1), add(n, -1),
                            goto(Room), give(Item), put(Item, Room), put(Item, nowhere), open(hatch),
                            shut(hatch), open(grate), shut(grate), hurt(1), heal(1)
                          ]).

% Ends lists Ending-Turn for the earliest turn of each ending.
brute_endings(World, Ends) :-
    opening_state(World, State),
    make_mind([], Mind),
    layers([State-Mind], World, Found),
    sort(1, @<, Found, Ends).

layers([], _, []).
layers([Position|Positions], World, Ends) :-
    findall(Next, ( member(Each, [Position|Positions]), turn(World, Each, Next) ), All),
    sort(All, Layer),
    partition([State-_]>>state_ending(State, none), Layer, Open, Over),
    findall(Ending-Turn,
            ( member(State-_, Over), state_ending(State, Ending), state_turn(State, Turn) ),
            Ends, Later),
    layers(Open, World, Later).

turn(World, State0-Mind0, State-Mind) :-
    possible_action(World, State0, Action),
    player_step(World, Action, State0, State1, _),
    think(World, pyperplan(bfs, none), State1, Mind0, Thought, Answer, _),
    warden_step(World, Answer, State1, State, _),
    mind_goal(Thought, Goal),
    mind_plan(Thought, Plan),
    make_mind([goal(Goal), plan(Plan)], Mind).

proved_endings(World, Ends) :-
    prove_world(World, _{endings: [], quick: false, budget: 40_000, seconds: 600},
                [_, _]>>true, Proof),
    get_dict(endings, Proof, Verdicts),
    findall(Name-Result,
            ( member(Verdict, Verdicts),
              _{name: Name, reachable: Reachable, turns: Turns, shortest: Shortest} :< Verdict,
              Reachable \== false,
              ( Shortest == true -> Result = Turns ; Result = unsettled )
            ),
            Found),
    sort(Found, Ends).

endings_differ(Seed, Kind, Proved-Brute) :-
    random_world(Seed, Kind, World),
    proved_endings(World, Proved),
    brute_endings(World, Brute),
    Proved \== Brute.

% Verdict is `winless`, `soft_lock` or `sound`. Where it takes a drop to get
% stuck, the prover may or may not notice, and both of the last two are right.
brute_locks(World, Verdict) :-
    opening_state(World, Opening),
    timeless(Opening, Root),
    trie_new(Seen),
    findall(Edge, edge_below(World, Seen, Root, Edge), Labelled),
    pairs_values(Labelled, Edges),
    findall(Edge, ( member(Action-Edge, Labelled), Action \= drop(_) ), Thrifty),
    vertices_edges_to_ugraph([Root], Thrifty, WithoutDrops),
    reachable(Root, WithoutDrops, Kept),
    vertices_edges_to_ugraph([won, Root], Edges, Graph),
    transpose_ugraph(Graph, Backward),
    reachable(won, Backward, Live),
    (   \+ memberchk(Root, Live)
    ->  Verdict = winless
    ;   \+ ord_subset(Kept, Live)
    ->  Verdict = soft_lock
    ;   \+ same_length(Graph, Live)
    ->  member(Verdict, [soft_lock, sound])
    ;   Verdict = sound
    ).

timeless -->
    set_turn_of_state(0), set_mover_of_state(player), set_health_of_state(3).

edge_below(World, Seen, State, Edge) :-
    trie_insert(Seen, State),
    possible_action(World, State, Action),
    player_step(World, Action, State, After, _),
    (   state_ending(After, none)
    ->  timeless(After, Next),
        ( Edge = Action-(State-Next) ; edge_below(World, Seen, Next, Edge) )
    ;   state_ending(After, Ending),
        world_value(World, ending(Ending), ending(win, _)),
        Edge = Action-(State-won)
    ).

found_locks(World, Verdict) :-
    exact_manual(World, Manual),
    new_survey(Manual, Survey),
    find_traps(Survey, limits(100_000, inf), Traps, true),
    once(member(Traps-Verdict, [[opening]-winless, []-sound, _-soft_lock])).

locks_differ(Seed, Kind, Found) :-
    random_world(Seed, Kind, World),
    found_locks(World, Found),
    \+ ( brute_locks(World, Brute), Found == Brute ).

:- begin_tests(prover).

test(endings_and_their_lengths_agree_with_brute_force, all(Difference == [])) :-
    member(Kind-Count, [haunted-15, own(haunted)-25]),
    between(1, Count, Seed),
    endings_differ(Seed, Kind, Results),
    Difference = Kind-Seed-Results.

test(soft_locks_agree_with_brute_force, all(Difference == [])) :-
    between(1, 25, Seed),
    locks_differ(Seed, quiet, Results),
    Difference = Seed-Results.

test(the_random_worlds_are_of_every_kind, Kinds == [soft_lock, sound, winless]) :-
    findall(Kind, ( between(1, 25, Seed), random_world(Seed, quiet, World),
                    found_locks(World, Kind) ), All),
    sort(All, Kinds).

:- end_tests(prover).
