:- module(proof_trials,
          [ main/0
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module('../prolog/prover/proof', [prove_world/4]).
:- use_module('../tests/prolog/brute_force', [endings_differ/3, locks_differ/3]).
:- use_module('../tests/prolog/random_worlds', [random_world/4]).

/** <module> How often the prover is right, and how often it decides, on random worlds

    swipl -O -g main -t halt benchmarks/proof_trials.pl -- FIRST_SEED LAST_SEED

Brute force can follow games of only seven turns. The worlds to be decided last for thirty,
and each search of them has ten seconds.
*/

%!  main is det.
%
%   Print a count for each trial, and the seeds that went amiss.

main :-
    current_prolog_flag(argv, Words),
    maplist(atom_number, Words, [First, Last]),
    forall(trial(Name, Test), run(Name, Test, First, Last)).

trial('endings unlike brute force', unlike_endings).
trial('soft-locks unlike brute force', unlike_locks).
trial('an ending left unknown', undecided).

run(Name, Test, First, Last) :-
    aggregate_all(count,
                  ( between(First, Last, Seed),
                    once(call(Test, Seed, Finding)),
                    format("  seed ~w: ~q~n", [Seed, Finding])
                  ),
                  Count),
    Worlds is Last - First + 1,
    format("~w: ~w of ~w worlds~n", [Name, Count, Worlds]).

unlike_endings(Seed, Traits-Results) :-
    traits(Seed, Traits),
    endings_differ(Seed, Traits, Results).

unlike_locks(Seed, Verdict) :-
    locks_differ(Seed, [own], Verdict).

undecided(Seed, Traits-Name) :-
    traits(Seed, Traits),
    random_world(Seed, Traits, 30, World),
    prove_world(World, _{endings: [], quick: true, budget: 40_000, seconds: 10}, unheard, Proof),
    get_dict(endings, Proof, Verdicts),
    member(Verdict, Verdicts),
    _{name: Name, reachable: null} :< Verdict.

traits(Seed, [own, clock|More]) :-
    Index is Seed mod 4,
    nth0(Index, [[], [warden], [things], [warden, things]], More).

unheard(_, _).
