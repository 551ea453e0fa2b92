:- module(prover_words,
          [ finding_text/3              % +World, +Finding, -Text
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../../model/state', [state_places/2, state_room/2, state_turn/2]).
:- use_module('../../model/table', [world_value/3]).
:- use_module('../../language/view', [command_text/3]).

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
finding(trap(State, Moves), World) -->
    (   { Moves = [solve(Chamber, Outcome)] }
    ->  ["no win is left once ", Chamber, " ends in ", Outcome]
    ;   { Moves == [wait], state_turn(State, Turn), Turn > 0 }
    ->  { Next is Turn + 1 },
        ["no win may be left by turn ", Next]
    ;   { maplist(command_text(World), Moves, Commands),
          atomic_list_concat(Commands, '. ', Line),
          state_room(State, Room)
        },
        ["no win is left after \"", Line, "\" in ", Room]
    ).
finding(theft(State), _) -->
    { state_places(State, Places), state_turn(State, Turn) },
    ["no win is left by turn ", Turn, " if the Warden is left to itself"],
    ( { member(Item-in(Room), Places) } -> [": it carries ", Item, " off to ", Room] ; [] ).
finding(unchecked(Variables), _) -->
    { maplist(subject, Variables, Subjects),
      length(Subjects, Count),
      (   Count > 6
      ->  length(Few, 5),
          append(Few, _, Subjects),
          Others is Count - 5,
          format(atom(More), "~w more", [Others]),
          append(Few, [More], Shown)
      ;   Shown = Subjects
      ),
      atomic_list_concat(Shown, ', ', List)
    },
    [ "what the Warden can take away for good once the player has stirred it. It can move or \c
       change: ", List
    ].

subject(Variable, Subject) :-
    ( memberchk(Variable, [mark(fact(Id)), mark(Id), place(Id), open(Id), counter(Id)]) -> true
    ; Id = Variable
    ),
    format(atom(Subject), "~w", [Id]).

obstacle(room(player) = Room) --> ["the room ", Room, " cannot be reached"].
obstacle(room(warden) = Room) --> ["the Warden cannot reach ", Room].
obstacle(place(Item) = carried) --> ["the item ", Item, " cannot be had"].
obstacle(place(Item) = in(Room)) --> ["the item ", Item, " cannot be brought to ", Room].
obstacle(open(Barrier) = true) --> [Barrier, " cannot be opened"].
obstacle(open(Barrier) = false) --> [Barrier, " cannot be shut"].
obstacle(mark(taken(Item)) = true) --> obstacle(place(Item) = carried).
obstacle(mark(outcome(Chamber, _)) = true) --> ["the chamber ", Chamber, " cannot be entered"].
obstacle(counter(Name) >= Least) --> ["the counter ", Name, " cannot reach ", Least].
obstacle(Literal) -->
    { ( Literal = (mark(Mark) = true) -> true ; Mark = Literal ), format(string(Text), "~w", [Mark]) },
    ["nothing can bring about ", Text].
