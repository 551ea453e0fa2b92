:- module(clue_chance,
          [ shuffled/3,                 % +Seed, +List, -Shuffled
            seed_with/3                 % +Seed0, +Integer, -Seed
          ]).
:- use_module(library(apply), [foldl/5]).
:- use_module(library(pairs), [pairs_values/2]).

/** <module> Chance that is a function of its seed

Undo and saves replay a game, so the same seed must give the same choice on
every machine and in every release of Prolog.
*/

%!  shuffled(+Seed, +List, -Shuffled) is det.
%
%   Shuffled is List in the order that Seed gives.

shuffled(Seed, List, Shuffled) :-
    foldl(keyed, List, Keyed, Seed, _),
    keysort(Keyed, Sorted),
    pairs_values(Sorted, Shuffled).

keyed(Element, Seed-Element, Seed0, Seed) :-
    seed_with(Seed0, 1, Seed).

%!  seed_with(+Seed0, +Integer, -Seed) is det.
%
%   Seed mixes Integer into Seed0, with the steps of SplitMix64.

seed_with(Seed0, Integer, Seed) :-
    Bits = 0xffffffffffffffff,
    A is (Seed0 + Integer * 0x9e3779b97f4a7c15) /\ Bits,
    B is ((A xor (A >> 30)) * 0xbf58476d1ce4e5b9) /\ Bits,
    C is ((B xor (B >> 27)) * 0x94d049bb133111eb) /\ Bits,
    Seed is C xor (C >> 31).
