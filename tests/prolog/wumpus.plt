:- use_module(library(plunit)).
:- use_module('../../prolog/chambers/contract').
:- use_module('../../prolog/chambers/wumpus/chamber', []).
:- use_module('../../prolog/chambers/wumpus/cave', [new_cave/3]).
:- use_module('../../prolog/chambers/wumpus/rules',
              [act//4, forbidden/4, new_explorer/2, percept/4, standing/3]).

% after(+Rules, +Rows, +Actions, -Score, -Fate, -Senses) fails on a forbidden action.
after(Rules, Rows, Actions, Score, Fate, Senses) :-
    new_cave(Rules, Rows, Cave),
    new_explorer(Cave, Explorer0),
    foldl(acted(Cave), Actions, Explorer0-[], Explorer-Events),
    standing(Explorer, Score, Fate),
    percept(Cave, Explorer, Events, percept(_, _, Senses)).

acted(Cave, Action, Explorer0-_, Explorer-Events) :-
    \+ forbidden(Action, Cave, Explorer0, _),
    once(phrase(act(Action, Cave, Explorer0, Explorer), Events)).

% game(Name, Rules, Rows, Actions, Score, Fate, Senses)
game(gold_pays_at_the_rope, aima, ["W -", "A G"], [forward, grab, left, left, forward, climb],
     994, won, [stench, arrow, gold]).
game(gold_glitters_in_its_own_cell, aima, ["W -", "A G"], [forward], -1, playing, [glitter, arrow]).
game(climbing_out_costs_one, uci, ["W -", "A G"], [climb], -1, left, [stench, arrow]).
game(an_idle_action_costs_one, aima, ["A - W G"], [grab, forward, climb], -3, playing,
     [stench, arrow]).
game(a_pit_kills, aima, ["A P W G"], [forward], -1001, died, [stench, pit, arrow]).
game(the_wumpus_kills, bth, ["A W G"], [forward], -1001, died, [wumpus, arrow]).
game(pit_and_wumpus_kill_once, aima, ["A PW G"], [forward], -1001, died, [pit, wumpus, arrow]).
game(a_wall_bumps, uci, ["A G W"], [right, forward], -2, playing, [bump, arrow]).
game(an_arrow_flies_to_the_wall, aima, ["A P G W"], [shoot], -11, playing, [breeze, scream]).
game(only_a_real_shot_costs_more, aima, ["A G W"], [left, shoot, right, shoot], -14, playing, []).
game(a_corpse_stinks_in_its_own_cell, aima, ["A W G"], [shoot, forward], -12, playing, [stench]).
game(a_kill_clears_the_air, bth, ["A W G"], [shoot], -11, playing, [scream]).
game(grabbing_ends_the_game, bth, ["A G W"], [forward, grab], 998, won, [stench, arrow, gold]).
game(there_is_no_giving_up, bth, ["A G W"], [climb], -1, playing, [arrow]).
game(a_pit_holds_until_climb, bth, ["A P - W G"], [forward, forward], -1002, playing,
     [pit, trapped, arrow]).
game(each_fall_costs, bth, ["A P - W G"], [forward, climb, forward, left, left, forward],
     -2006, playing, [pit, trapped, arrow]).
game(pit_and_wumpus_cost_twice, bth, ["A PW G"], [forward], -2001, died,
     [pit, wumpus, trapped, arrow]).
game(gold_glitters_next_door, simple, ["A G"], [], 0, playing, [glitter]).
game(a_move_leaps_over_known_ground, simple, ["G -", "A -"], [move(2-1), move(1-2)], 998, won,
     [gold]).
game(gold_in_a_pit_is_not_won, simple, ["A PG"], [move(2-1)], -1001, died, [pit]).

:- begin_tests(wumpus_rules).

test(game, [ forall(game(_, Rules, Rows, Actions, Score, Fate, Senses)),
             Seen == Score-Fate-Senses ]) :-
    after(Rules, Rows, Actions, Score1, Fate1, Senses1),
    Seen = Score1-Fate1-Senses1.

test(only_uci_ends_below_minus_1000, all(Rules-Fate == [aima-playing, uci-exhausted])) :-
    member(Rules, [aima, uci]),
    findall(left, between(1, 1001, _), Turns),
    after(Rules, ["A G W"], Turns, _, Fate, _).

test(a_move_needs_a_new_cell_beside_known_ground,
     [forall(member(Action, [move(3-1), move(1-1), move(1-2), forward])), fail]) :-
    after(simple, ["A - G"], [Action], _, _, _).

test(nothing_follows_the_end, fail) :-
    after(aima, ["A G W"], [climb, forward], _, _, _).

:- end_tests(wumpus_rules).

played(Lines, Puzzle) :-
    chamber_init(wumpus, _{rows: ["- - G", "- W -", "A - P"]}, Puzzle0),
    foldl(accepted, Lines, Puzzle0, Puzzle).

accepted(Words, Puzzle0, Puzzle) :-
    chamber_step(Words, Puzzle0, Puzzle, ok, Events),
    maplist(chamber_text(wumpus), Events, _).

:- begin_tests(wumpus_chamber).

test(a_walk_costs_its_turns_and_steps, Score == -9) :-
    played([[n], [n], [go, to, 2, 1]], Puzzle),
    chamber_view(Puzzle, View),
    get_dict(score, View, Score).

test(the_cave_is_shown_only_at_the_end, Before-Pits-Outcome == null-[[3, 1]]-died) :-
    played([[e]], Playing),
    chamber_view(Playing, View),
    get_dict(cave, View, Before),
    accepted([e], Playing, Over),
    chamber_outcome(Over, Outcome),
    chamber_view(Over, Last),
    get_dict(cave, Last, Cave),
    get_dict(pits, Cave, Pits).

test(a_pointless_command_is_refused_and_free,
     [ forall(member(Lines-Words-Reason,
                     [ []-[west]-wall, []-[take, gold]-no_gold, [[e]]-[climb]-no_rope,
                       [[shoot]]-[shoot, north]-no_arrow, []-[go, to, 3, 3]-out_of_reach(3-3),
                       []-[go, home]-already_there, [[climb]]-[north]-game_over ])),
       Events-Puzzle == [refused(Reason)]-Puzzle0 ]) :-
    played(Lines, Puzzle0),
    chamber_step(Words, Puzzle0, Puzzle, refused, Events),
    maplist(chamber_text(wumpus), Events, _).

test(every_offered_command_is_accepted, forall(member(Lines, [[], [[n]], [[shoot], [e]]]))) :-
    played(Lines, Puzzle),
    chamber_view(Puzzle, View),
    get_dict(commands, View, [First|Others]),
    forall(member(Text, [First|Others]),
           ( atomic_list_concat(Words, ' ', Text), accepted(Words, Puzzle, _) )).

test(a_bad_cave_is_refused,
     [ forall(member(Spec, [ _{}, _{rows: []}, _{rows: ["A G"]}, _{rows: ["G W"]},
                             _{rows: ["W G", "A"]}, _{rows: ["A W X G"]},
                             _{rows: ["A W G"], rules: "chess"} ])),
       throws(echoes_error(input, _)) ]) :-
    chamber_init(wumpus, Spec, _).

:- end_tests(wumpus_chamber).
