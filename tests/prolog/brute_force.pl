:- module(brute_force,
          [ endings_differ/3,           % +Seed, +Traits, -Results
            locks_differ/3,             % +Seed, +Traits, -Verdict
            found_locks/2               % +World, -Verdict
          ]).
:- use_module(random_worlds).
:- use_module('../../prolog/model/state').
:- use_module('../../prolog/model/table', [world_value/3]).
:- use_module('../../prolog/prover/deeds', [exact_manual/2]).
:- use_module('../../prolog/prover/proof', [prove_world/4]).
:- use_module('../../prolog/prover/softlocks', [find_traps/4, new_survey/2]).
:- use_module('../../prolog/pyperplan_runner', [planner_for/4]).
:- use_module('../../prolog/rulebook', [possible_action/3]).
:- use_module('../../prolog/rules', [player_step/5, warden_step/5]).
:- use_module('../../prolog/warden/mind', [make_mind/2, mind_goal/2, mind_plan/2, think/7]).

/** <module> The prover against brute force, which tries every command and merges only equal states

The suite tries a few worlds, and benchmarks/proof_trials.pl as many as are asked for.
*/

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
    planner_for(World, none, none, Planner),
    think(World, Planner, State1, Mind0, Thought, Answer, _),
    warden_step(World, Answer, State1, State, _),
    mind_plan(Thought, Plan),
    ( Plan == [] -> Goal = null ; mind_goal(Thought, Goal) ),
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

endings_differ(Seed, Traits, Proved-Brute) :-
    ( memberchk(listener, Traits) -> Limit = 5 ; Limit = 7 ),
    random_world(Seed, Traits, Limit, World),
    proved_endings(World, Proved),
    brute_endings(World, Brute),
    Proved \== Brute.

% Verdict is `winless`, `soft_lock` or `sound`. Where it takes a drop to get
% stuck, the prover may or may not notice, and both of the last two are right.
brute_locks(World, Verdict) :-
    opening_state(World, Opening),
    timeless(Opening, Root),
    maplist(trie_new, [Seen, Edges, Live, Thrifty]),
    forall(edge_below(World, Seen, Root, Edge), ignore(trie_insert(Edges, Edge))),
    variant_sha1(Root, First),
    flood([To, From]>>trie_gen(Edges, into(To, From)), Live, won),
    flood([From, To]>>trie_gen(Edges, keeping(From, To)), Thrifty, First),
    (   \+ trie_lookup(Live, First, _)
    ->  Verdict = winless
    ;   trie_gen(Thrifty, Node), \+ trie_lookup(Live, Node, _)
    ->  Verdict = soft_lock
    ;   trie_gen(Seen, Node), \+ trie_lookup(Live, Node, _)
    ->  member(Verdict, [soft_lock, sound])
    ;   Verdict = sound
    ).

flood(Link, Reached, Node) :-
    (   trie_insert(Reached, Node)
    ->  forall(call(Link, Node, Next), flood(Link, Reached, Next))
    ;   true
    ).

timeless -->
    set_turn_of_state(0), set_mover_of_state(player).

edge_below(World, Seen, State, Edge) :-
    variant_sha1(State, From),
    trie_insert(Seen, From),
    possible_action(World, State, Action),
    player_step(World, Action, State, After, _),
    (   state_ending(After, none)
    ->  timeless(After, Next),
        variant_sha1(Next, To),
        (   Edge = into(To, From)
        ;   \+ memberchk(Action, [drop(_), put(_, _)]), Edge = keeping(From, To)
        ;   edge_below(World, Seen, Next, Edge)
        )
    ;   state_ending(After, Ending),
        world_value(World, ending(Ending), ending(win, _)),
        Edge = into(won, From)
    ).

found_locks(World, Verdict) :-
    exact_manual(World, Manual),
    new_survey(Manual, Survey),
    find_traps(Survey, limits(100_000, inf), Traps, true),
    once(member(Traps-Verdict, [[opening]-winless, []-sound, _-soft_lock])).

locks_differ(Seed, Traits, Found) :-
    random_world(Seed, Traits, 30, World),
    found_locks(World, Found),
    \+ ( brute_locks(World, Brute), Found == Brute ).
