:- encoding(utf8).
:- use_module(library(plunit)).
:- use_module('../../prolog/chambers/contract').
:- use_module('../../prolog/chambers/masyu/chamber', []).

words(Line, Words) :-
    split_string(Line, " ", "", Parts),
    maplist([Part, Word]>>( number_string(Word, Part) -> true ; atom_string(Word, Part) ),
            Parts, Words).

% Events are those of the last line. All earlier lines must be accepted.
played(Rows, Mana, Lines, Events, View) :-
    chamber_init(masyu, _{rows: Rows, mana: Mana}, Puzzle0),
    foldl(send, Lines, Puzzle0-ok-[], Puzzle-_-Events),
    chamber_view(Puzzle, View).

send(Line, Puzzle0-ok-_, Puzzle-Verdict-Events) :-
    words(Line, Words),
    chamber_step(Words, Puzzle0, Puzzle, Verdict, Events),
    assertion(( Verdict == ok ; Puzzle == Puzzle0 )),
    maplist(chamber_text(masyu), Events, _).

field(Key, Rows, Mana, Lines, Value) :-
    played(Rows, Mana, Lines, _, View),
    get_dict(Key, View, Value).

text(Rows, Lines, Text) :-
    played(Rows, 0, Lines, Events, _),
    maplist(chamber_text(masyu), Events, Texts),
    atomic_list_concat(Texts, '\n', Text).

broken(["WF.", "...", "..."], "e2", fire_must_turn-(0-1)).
broken(["W.F", "...", "..."], "e2 s w", fire_needs_straights-(0-2)).
broken(["WI.", "...", "..."], "e s", ice_must_go_straight-(0-1)).
broken(["W.I..", "....."], "e4", ice_needs_a_turn-(0-2)).
broken(["W..", "..."], "e2 draw 0 1 s", branch-(0-1)).
broken(["W...", "...."], "eswn draw 0 2 eswn", separate_loop-(0-0)).
broken(["W...", "...."], "eswn draw 0 2 eswn", separate_loop-(0-2)).
broken(["W..", "..I"], "eswn", missed(ice)-(1-2)).
broken(["W..", "..."], "draw 0 1 eswn", missed(wizard)-(0-0)).
broken(["WN.", "..."], "e2 s w2 n", neutral-(0-1)).

refused("n", blocked(edge, north, 0-0)).
refused("e 1000000", blocked(wall, east, 0-2)).
refused("e2 s w n", crumbled(0-1)).
refused("back", at_start).
refused("eswn e", circle_closed).
refused("freeze", no_stone(0-0)).
refused("e fireball", no_mana(fireball, 10)).
refused("freeze 2 2 e freeze", no_mana(freeze, 0)).
refused("fireball 2 2", already(fire, 2-2)).
refused("unplan 0 1", no_plan(0-1)).
refused("draw 0 3 s", no_floor(0-3)).
refused("mark 9 9 s", no_floor(9-9)).
refused("erase 1 1 e", no_line(1-1, 1-2)).

:- begin_tests(masyu).

test(check_names_the_rule_and_its_cell, forall(broken(Rows, Line, Fault))) :-
    played(Rows, 10, [Line, "check"], [checked(Faults)], View),
    memberchk(Fault, Faults),
    get_dict(won, View, false).

test(a_refusal_has_its_reason, [forall(refused(Line, Reason)), Events == [refused(Reason)]]) :-
    played(["WN.#", "....", "..F."], 10, [Line], Events, _).

test(the_circle_is_won_in_any_words,
     forall(member(Line, [ "e2 s2 w2 n2", "ssee nnww", "go east 2 down 2 left 2 walk 2 north",
                           "draw from 2 2 n2w2s2e2", "e s back e s2 w e w2 n2"
                         ]))) :-
    field(won, ["W..", "...", "..F"], 0, [Line], Won),
    Won == true.

test(nothing_moves_after_the_win, Events == [refused(already_won)]) :-
    played(["W.", ".."], 0, ["eswn", "back"], Events, _).

test(a_full_circle_needs_every_cell, Missed == [[0, 2], [1, 2]]) :-
    chamber_init(masyu, _{rows: ["...", "..."], full: true}, Puzzle0),
    chamber_step([eswn], Puzzle0, Puzzle, ok, _),
    chamber_view(Puzzle, View),
    get_dict(faults, View, Faults),
    maplist(get_dict(cell), Faults, Missed).

test(cast_mana_stays_spent_and_planned_mana_comes_back, Mana =@= Expected) :-
    field(mana, ["WN.", "..N"], 30, ["e freeze back", "fireball 1 2", "freeze 1 2"], Mana),
    Expected = _{budget: 30, spent: 10, planned: 10, left: 10}.

test(plans_are_cast_when_the_circle_closes) :-
    played(["WN.", "..."], 10, ["freeze 0 1", "e2 s w2 n"], Events, _),
    Events = [cast(freeze, 0-1)|_],
    last(Events, won(10)).

test(erasing_a_walked_line_sends_the_wizard_back, Trail == [[0, 0], [0, 1]]) :-
    field(trail, ["W...", "...."], 0, ["e3", "erase 0 1 e"], Trail).

test(a_gap_holds_a_line_or_a_mark, Lines-Marks == [[[0, 0], [1, 0]]]-[[[0, 0], [0, 1]]]) :-
    played(["W..", "..."], 0, ["e", "mark 0 0 e2 mark 0 0 s", "s erase 0 1 e"], _, View),
    _{lines: Lines, marks: Marks} :< View.

test(offered_moves_leave_out_the_refused, Commands == ["south", "back", "freeze"]) :-
    field(commands, ["WN#", "..."], 10, ["e"], Commands).

test(work_that_is_left_is_told_only_once_a_line_closes, Told == ["eswn"]) :-
    include([Line]>>( played(["W..", "..I"], 0, [Line], Events, _), memberchk(faults(_), Events) ),
            ["mark 0 1 e", "e", "e back", "eswn"], Told).

test(a_mistake_is_told_once) :-
    played(["WF..", "...."], 0, ["e2"], [_, faults([fire_must_turn-_])], _),
    played(["WF..", "...."], 0, ["e2", "e"], [picture(_, _, _)], _).

test(the_picture_shows_lines_marks_and_the_wizard, Lines == Expected) :-
    text(["W.I", "#.."], ["e s mark 0 1 es"], Text),
    split_string(Text, "\n", "", Lines),
    Expected = [ "     0   1   2",
                 "  0  W───┐ × I",
                 "         │   ×",
                 "  1  #  [@]  ·",
                 "You stand at (1,1)."
               ].

test(a_bad_spec_is_refused_with_its_cause,
     forall(member(Spec-Cause,
                   [ _{}-"needs rows",
                     _{rows: ["..", "."]}-"row 1 has 1 cells",
                     _{rows: [".X"]}-"'X' at (0,1)",
                     _{rows: ["WW"]}-"second wizard",
                     _{rows: ["#"]}-"no floor",
                     _{rows: ["N."]}-"needs mana",
                     _{rows: [".."], mana: -1}-"whole number",
                     _{rows: [".."], full: 1}-"true or false",
                     _{rows: [".."], moon: 1}-"no 'moon'"
                   ]))) :-
    catch(chamber_init(masyu, Spec, _), echoes_error(input, Message), true),
    once(sub_string(Message, _, _, _, Cause)).

:- end_tests(masyu).
