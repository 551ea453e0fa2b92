:- module(prover_moves,
          [ new_repertoire/5,           % +World, +Planner, +Drops, +Outcomes, -Repertoire
            next_position/4,            % +Repertoire, +Position0, -Move, -Position
            play_move/5,                % +World, +Planner, +Move, +Position0, -Position
            position_key/2,             % +Position, -Key
            decisive_items/2,           % +World, -Items
            awkward_items/3,            % +World, +Ending, -Items
            droppable_items/3,          % +World, +Ending, -Items
            useful_outcomes/3,          % +World, +Ending, -Outcomes
            warden_keys/2,              % +World, -Keys
            asks_for/3                  % +Conditions, ?Truth, ?Condition
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(library(ordsets), [ord_memberchk/2]).
:- use_module('../chambers/contract', [chamber_outcomes/2]).
:- use_module('../rulebook', [possible_action/3]).
:- use_module('../model/state').
:- use_module('../model/table', [world_list/3, world_value/3]).
:- use_module('../warden/mind', [mind_plan/2, mind_trouble/2, think/7]).
:- use_module('../rules', [chamber_result/6, player_step/5, warden_step/5]).

/** <module> The real game as a graph

A position is State-Mind. A move is a command that takes a turn, `leave`, or
solve(Chamber, Outcome), which crosses a whole puzzle. Moves that can do no
more than `wait` does are left out, such as taking a trinket.
*/

%!  new_repertoire(+World, +Planner, +Drops:ordset, +Outcomes:list, -Repertoire) is det.
%
%   A player with this Repertoire drops only the items in Drops, and ends
%   puzzles only as the Chamber-Outcome pairs in Outcomes say.

new_repertoire(World, Planner, Drops, Outcomes,
               repertoire(World, Planner, Takes, Drops, Outcomes)) :-
    decisive_items(World, Decisive),
    findall(Item,
            (   member(Item, Decisive)
            ;   warden_asks(World, Condition),
                memberchk(Condition, [carrying(Item), taken(Item)])
            ;   item_with(World, [armour, healing, weapon], Item)
            ),
            Items),
    sort(Items, Takes).

%!  next_position(+Repertoire, +Position0, -Move, -Position) is nondet.
%
%   Move leads from Position0, where the game is on, to Position.

next_position(Repertoire, State-Mind, Move, Position) :-
    Repertoire = repertoire(World, Planner, _, _, Outcomes),
    state_inside(State, Chamber),
    (   Chamber == none
    ->  possible_action(World, State, Move),
        worth_trying(Move, Repertoire)
    ;   member(Chamber-Outcome, Outcomes),
        Move = solve(Chamber, Outcome)
    ;   Move = leave
    ),
    play_move(World, Planner, Move, State-Mind, Position).

worth_trying(Move, repertoire(_, _, Takes, Drops, Outcomes)) :-
    (   Move = take(Item)
    ->  ord_memberchk(Item, Takes)
    ;   Move = drop(Item)
    ->  ord_memberchk(Item, Drops)
    ;   Move = enter(Chamber)
    ->  memberchk(Chamber-_, Outcomes)
    ;   true
    ).

%!  play_move(+World, +Planner, +Move, +Position0, -Position) is semidet.
%
%   As a turn of real play. Fails if the rules refuse Move.
%
%   @throws planner_fault(Message), since what follows would prove nothing.

play_move(World, Planner, Move, State0-Mind0, State-Mind) :-
    (   Move = solve(Chamber, Outcome)
    ->  chamber_result(World, Chamber, Outcome, State0, State, _),
        Mind = Mind0
    ;   without_puzzle(Move, State0, State1),
        player_step(World, Move, State1, State2, Events),
        Events \= [refused(_)],
        think(World, Planner, State2, Mind0, Mind, Answer, _),
        (   mind_trouble(Mind, fault(_, Message))
        ->  throw(planner_fault(Message))
        ;   warden_step(World, Answer, State2, State, _)
        )
    ).

% No move looks inside a puzzle, so it need not be set up.
without_puzzle(Move, State0, State) :-
    (   Move = enter(Chamber)
    ->  set_puzzles_of_state([Chamber-unseen], State0, State)
    ;   State = State0
    ).

%!  position_key(+Position, -Key) is det.
%
%   Key is all that bears on the future but the clock and the player's health.
%   The Warden's cached plan is part of it, and implies the plan's goal.

position_key(State-Mind, key(Room, Warden, Inside, Plan, Places, Open, Marks)) :-
    state_room(State, Room),
    state_warden(State, Warden),
    state_inside(State, Inside),
    state_places(State, Places),
    state_open(State, Open),
    state_marks(State, Marks),
    mind_plan(Mind, Plan).

%!  decisive_items(+World, -Items:ordset) is det.
%
%   Items can decide an ending even with no Warden about.

decisive_items(World, Items) :-
    findall(Item,
            (   ending_asks(World, _, _, Condition),
                memberchk(Condition, [carrying(Item), taken(Item)])
            ;   world_value(World, keys, Keys),
                member(Item, Keys)
            ;   ritual_item(World, Item)
            ;   item_with(World, [light], Item)
            ),
            Found),
    sort(Found, Items).

%!  awkward_items(+World, +Ending, -Items:ordset) is det.
%
%   Carrying one of Items can rule out Ending, or bring on another first.

awkward_items(World, Ending, Items) :-
    findall(Item,
            (   ending_asks(World, Ending, false, carrying(Item))
            ;   ending_asks(World, _, true, carrying(Item)),
                \+ ending_asks(World, Ending, true, carrying(Item))
            ;   Ending == corruption,
                ritual_item(World, Item)
            ),
            Found),
    sort(Found, Items).

%!  droppable_items(+World, +Ending, -Items:ordset) is det.
%
%   To drop any item but one of Items is no better a way to Ending than to wait.

droppable_items(World, Ending, Items) :-
    findall(Item,
            (   awkward_items(World, Ending, Awkward),
                member(Item, Awkward)
            ;   ending_asks(World, Other, true, carrying(Item)),
                Other \== Ending
            ;   warden_asks(World, carrying(Item))
            ;   world_value(World, warden, _),
                warden_keys(World, Keys),
                member(Item, Keys)
            ;   Ending == slain,
                item_with(World, [armour], Item)
            ),
            Found),
    sort(Found, Items).

%!  useful_outcomes(+World, +Ending, -Outcomes:list) is det.
%
%   Outcomes are the Chamber-Outcome pairs that can lead toward Ending.

useful_outcomes(World, Ending, Outcomes) :-
    world_list(World, all(chamber), Chambers),
    findall(Chamber-Outcome,
            ( member(Chamber, Chambers),
              world_value(World, puzzle(Chamber), Kind-_),
              chamber_outcomes(Kind, Possible),
              member(Outcome, Possible),
              once(matters(World, Ending, Chamber, Outcome))
            ),
            Outcomes).

matters(World, _, Chamber, Outcome) :-
    world_value(World, watched(outcome(Chamber, Outcome)), true).
matters(World, Ending, Chamber, Outcome) :-
    world_list(World, effects(Chamber, Outcome), Effects),
    member(Effect, Effects),
    ( Effect = hurt(_) -> Ending == slain ; true ).

%!  warden_keys(+World, -Keys:ordset) is det.
%
%   Keys are those that the Warden is able to pick up.

warden_keys(World, Keys) :-
    findall(Key, book:given(key(Key), World), Repeated),
    sort(Repeated, Keys).

%!  asks_for(+Conditions:list, ?Truth:boolean, ?Condition) is nondet.
%
%   The plain Condition is part of Conditions, which want it to be Truth.

asks_for(Conditions, Truth, Condition) :-
    member(Part, Conditions),
    (   Part = not(Inner)
    ->  asks_for([Inner], Opposite, Condition),
        memberchk(Opposite-Truth, [true-false, false-true])
    ;   Part = any(Choices)
    ->  asks_for(Choices, Truth, Condition)
    ;   Truth-Condition = true-Part
    ).

ending_asks(World, Ending, Truth, Condition) :-
    world_list(World, written_endings, Endings),
    member(ending(Ending, _, Conditions), Endings),
    asks_for(Conditions, Truth, Condition).

warden_asks(World, Condition) :-
    (   world_list(World, written_hunts, Hunts),
        member(Conditions, Hunts)
    ;   world_list(World, written_guards, Guards),
        member(Conditions-_, Guards)
    ),
    asks_for(Conditions, _, Condition).

ritual_item(World, Item) :-
    world_value(World, ritual, ritual(_, Items)),
    member(Item, Items).

item_with(World, Powers, Item) :-
    world_list(World, all(item), Items),
    member(Item, Items),
    member(Power, Powers),
    Key =.. [Power, Item],
    world_value(World, Key, _).
