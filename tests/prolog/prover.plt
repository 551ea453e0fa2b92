:- use_module(library(plunit)).
:- use_module(brute_force).
:- use_module(random_worlds).
:- use_module('../../prolog/model/state', [opening_state/2, state_room/2]).
:- use_module('../../prolog/prover/deeds', [instance/3, schema/2]).
:- use_module('../../prolog/prover/moves', [player_half/4]).
:- use_module('../../prolog/prover/needs', [needs_met/3]).
:- use_module('../../prolog/rulebook', [possible_action/3]).
:- use_module('../../prolog/world', [load_world/2]).

% Brute force and the prover both trust the offers, so those are checked against the rules.
offers_differ(World, Deeds, Turns, State, Difference) :-
    Turns > 0,
    setof(Action, possible_action(World, State, Action), Offers),
    state_room(State, Here),
    findall(Action,
            ( member(deed(_, Action, Room, Needs, _), Deeds),
              memberchk(Room, [Here, anywhere]),
              needs_met(World, State, Needs)
            ),
            Found),
    sort(Found, Allowed),
    (   Offers \== Allowed
    ->  ord_symdiff(Offers, Allowed, Difference)
    ;   random_member(Move, Offers),
        player_half(World, Move, State, Next),
        Left is Turns - 1,
        offers_differ(World, Deeds, Left, Next, Difference)
    ).

:- begin_tests(prover).

test(endings_and_their_lengths_agree_with_brute_force, all(Difference == [])) :-
    member(Traits-Count, [ [warden]-4, [own, clock]-6, [own, clock, warden, things]-8,
                           [own, warden, listener]-3
                         ]),
    between(1, Count, Seed),
    endings_differ(Seed, Traits, Results),
    Difference = Traits-Seed-Results.

test(soft_locks_agree_with_brute_force, all(Difference == [])) :-
    member(Traits-Seeds, [[]-[1, 2, 3, 4, 5, 6], [own]-[1, 2, 3, 4, 5, 6], [own, things]-[1, 33]]),
    member(Seed, Seeds),
    locks_differ(Seed, Traits, Results),
    Difference = Traits-Seed-Results.

test(the_random_worlds_are_of_every_kind, Kinds == [soft_lock, sound, winless]) :-
    findall(Kind,
            ( between(1, 15, Seed), random_world(Seed, [], 9, World), found_locks(World, Kind) ),
            All),
    sort(All, Kinds).

test(whatever_the_rules_allow_in_the_ship_is_on_offer, all(Difference == [])) :-
    load_world(named(ship), World),
    findall(Deed,
            ( schema(World, Schema), arg(1, Schema, player), instance(World, Schema, Deed) ),
            Deeds),
    opening_state(World, State),
    between(1, 5, Seed),
    set_random(seed(Seed)),
    offers_differ(World, Deeds, 60, State, Difference).

:- end_tests(prover).
