:- module(visit,
          [ opening_puzzle/3,           % +World, +Chamber, -Puzzle
            enter_chamber/4,            % +World, +Chamber, +State0, -State
            current_puzzle/3,           % +State, -Chamber, -Puzzle
            visit_step//4,              % +Command, +World, +State0, -State
            outcome_effects//5          % +World, +Chamber, +Outcome, +State0, -State
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [selectchk/3]).
:- use_module(library(ordsets), [ord_add_element/3]).
:- use_module('../model/logic', [apply_effects/4, plain_effects/3]).
:- use_module('../model/state').
:- use_module(contract, [chamber_init/3, chamber_outcome/2, chamber_step/5]).
:- use_module('../model/table', [world_list/3, world_value/3]).

/** <module> The player inside a chamber

Pure. Entering takes one turn. Nothing inside takes any, so the dungeon and
the Warden stand still meanwhile.
*/

%!  opening_puzzle(+World, +Chamber, -Puzzle) is semidet.
%
%   Puzzle is how Chamber is found on a first visit.

opening_puzzle(World, Chamber, Puzzle) :-
    world_value(World, puzzle(Chamber), Kind-Settings),
    settings_json(Settings, Spec),
    is_dict(Spec),
    chamber_init(Kind, Spec, Puzzle).

% A list of Key=Value is an object, and a name is a string. Fails on anything else.
settings_json(Settings, Json) :-
    (   ( number(Settings) ; string(Settings) ; memberchk(Settings, [true, false, null, []]) )
    ->  Json = Settings
    ;   atom(Settings)
    ->  atom_string(Settings, Json)
    ;   is_dict(Settings)
    ->  Json = Settings
    ;   is_list(Settings),
        (   maplist(setting_pair, Settings, Pairs)
        ->  catch(dict_pairs(Json, json, Pairs), error(_, _), fail)
        ;   maplist(settings_json, Settings, Json)
        )
    ).

setting_pair(Key=Setting, Key-Json) :-
    settings_json(Setting, Json).

%!  enter_chamber(+World, +Chamber, +State0, -State) is det.
%
%   The puzzle is as the player left it, or else at its opening.

enter_chamber(World, Chamber, State0, State) :-
    set_inside_of_state(Chamber, State0, State1),
    (   current_puzzle(State1, _, _)
    ->  State = State1
    ;   opening_puzzle(World, Chamber, Puzzle),
        put_puzzle(Chamber, Puzzle, State1, State)
    ).

%!  current_puzzle(+State, -Chamber, -Puzzle) is semidet.
%
%   The player is inside Chamber, where Puzzle is the position.

current_puzzle(State, Chamber, Puzzle) :-
    state_inside(State, Chamber),
    state_puzzles(State, Puzzles),
    memberchk(Chamber-Puzzle, Puzzles).

put_puzzle(Chamber, Puzzle, State0, State) :-
    forget_puzzle(Chamber, State0, State1),
    state_puzzles(State1, Others),
    ord_add_element(Others, Chamber-Puzzle, Puzzles),
    set_puzzles_of_state(Puzzles, State1, State).

forget_puzzle(Chamber, State0, State) :-
    (   state_puzzles(State0, Puzzles),
        selectchk(Chamber-_, Puzzles, Others)
    ->  set_puzzles_of_state(Others, State0, State)
    ;   State = State0
    ).

%!  visit_step(+Command, +World, +State0, -State)// is semidet.
%
%   Command is `leave`, `reset` or inside(Words). Fails for any other.

visit_step(leave, World, State0, State) -->
    (   { lone_puzzle(World) }
    ->  { State = State0 },
        [refused(nowhere_else)]
    ;   { state_inside(State0, Chamber),
          set_inside_of_state(none, State0, State)
        },
        [left(Chamber)]
    ).
visit_step(reset, World, State0, State) -->
    { state_inside(State0, Chamber),
      opening_puzzle(World, Chamber, Puzzle),
      put_puzzle(Chamber, Puzzle, State0, State)
    },
    [puzzle_reset].
visit_step(inside(Words), World, State0, State) -->
    { current_puzzle(State0, Chamber, Puzzle0),
      Puzzle0 = Kind-_
    },
    (   { chamber_step(Words, Puzzle0, Puzzle, Verdict, Events) }
    ->  (   { Verdict == refused }
        ->  { State = State0 },
            [refused(chamber(Kind, Events))]
        ;   [chamber(Kind, Events)],
            moved(World, Chamber, Puzzle0, Puzzle, State0, State)
        )
    ;   { State = State0 },
        [refused(not_in_chamber)]
    ).

moved(World, Chamber, Puzzle0, Puzzle, State0, State) -->
    (   { Puzzle == Puzzle0 }
    ->  { State = State0 }
    ;   { put_puzzle(Chamber, Puzzle, State0, State1) },
        (   { chamber_outcome(Puzzle, Outcome) }
        ->  outcome_effects(World, Chamber, Outcome, State1, State)
        ;   { State = State1 }
        )
    ).

%!  outcome_effects(+World, +Chamber, +Outcome, +State0, -State)// is det.
%
%   The visit is over. A chamber that was not won can be tried afresh. A lone
%   puzzle has nowhere to return to, and stays in view.

outcome_effects(World, Chamber, Outcome, State0, State) -->
    { put(mark(outcome(Chamber, Outcome)), true, World, State0, State1) },
    (   { lone_puzzle(World) }
    ->  { State = State1 }
    ;   { forget_puzzle(Chamber, State1, State2),
          set_inside_of_state(none, State2, State3),
          world_list(World, effects(Chamber, Outcome), Effects)
        },
        [outcome(Chamber, Outcome)],
        effects(Effects, World, State3, State)
    ).

effects([], _, State, State) -->
    [].
effects([Effect|Effects], World, State0, State) -->
    { plain_effects(player, [Effect], Plain), apply_effects(Plain, World, State0, State1) },
    [reward(Effect)],
    effects(Effects, World, State1, State).
