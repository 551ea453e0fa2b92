:- module(prover_words,
          [ finding_text/3              % +World, +Finding, -Text
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module('../model/table', [world_value/3]).
:- use_module('../language/view', [command_text/3]).

/** <module> The prover's findings, worded for a world's author

Pure. Things go by their ids, as in the world file.
*/

%!  finding_text(+World, +Finding, -Text:string) is det.
%
%   Text explains Finding.

finding_text(World, Finding, Text) :-
    once(phrase(finding(Finding, World), Parts)),
    atomics_to_string(Parts, Text).

finding(obstacle(Fact), _) -->
    obstacle(Fact).
finding(no_way, _) -->
    ["no order of moves brings it about, however many turns there are"].
finding(too_slow(Turns), World) -->
    { world_value(World, turn_limit, Limit) },
    ["it takes at least ", Turns, " turns, and the limit is ", Limit].
finding(exhausted, _) -->
    ["every line of play was tried, and each ends in another way"].
finding(limit, _) -->
    ["the search reached its limit; raise --budget or --time-limit"].
finding(no_walkthrough(Chamber, Outcome), _) -->
    ["it may need ", Chamber, " to end in ", Outcome, ", and no working walkthrough shows how"].
finding(planner_fault(Message), _) -->
    ["the planner failed: ", Message].
finding(replay_failed, _) -->
    ["a line was found, but it did not replay in a real game"].
finding(wrong_walkthrough(Chamber, Outcome), _) -->
    ["the walkthrough of ", Chamber, " does not end in ", Outcome].
finding(no_such_ending(Name, Endings), _) -->
    { atomic_list_concat(Endings, ', ', Choices) },
    ["no ending is called '", Name, "'. Choose from: ", Choices].
finding(winless_opening, _) -->
    ["there is no win from the very start"].
finding(trap(Room, Moves), World) -->
    (   { Moves = [_, solve(Chamber, Outcome)] }
    ->  ["no win is left once ", Chamber, " ends in ", Outcome]
    ;   { maplist(command_text(World), Moves, Commands),
          atomic_list_concat(Commands, '. ', Line)
        },
        ["no win is left after \"", Line, "\" in ", Room]
    ).

obstacle(in(Room)) --> ["the room ", Room, " cannot be reached"].
obstacle(carrying(Item)) --> ["the item ", Item, " cannot be had"].
obstacle(taken(Item)) --> obstacle(carrying(Item)).
obstacle(open(Barrier)) --> [Barrier, " cannot be opened"].
obstacle(shut(Barrier)) --> [Barrier, " cannot be shut"].
obstacle(outcome(Chamber, _)) --> ["the chamber ", Chamber, " cannot be entered"].
obstacle(ritual_done) --> ["the world has no ritual"].
