:- use_module(library(filesex), [delete_directory_and_contents/1, set_time_file/3]).
:- use_module('../../prolog/session/line', [play_line/4]).
:- use_module('../../prolog/session/new_game', [new_game/3]).
:- use_module('../../prolog/session/saves/slots', [slot_summaries/1]).
:- use_module('../../prolog/support/storage', [data_folder/2, write_atomically/2]).

:- begin_tests(slots).

own_home(Home) :-
    tmp_file(home, Home),
    setenv('ECHOES_HOME', Home).

played(Options, Line) :-
    new_game(Options, Session, _),
    play_line(Line, Session, _, entry(_, true, _)).

slot_path(Name, File) :-
    data_folder(saves, Folder),
    atomic_list_concat([Folder, /, Name, '.json'], File).

dated(Name, Time) :-
    slot_path(Name, File),
    set_time_file(File, _, [modified(Time)]).

test(saves_are_listed_latest_first_with_what_they_hold,
     [ setup(own_home(Home)), cleanup(delete_directory_and_contents(Home)),
       Rows == ["ch. 2"-"world"-2-2, "torn"-"damaged"-0-0, "cave"-"wumpus"-0-1]
     ]) :-
    Cave = _{kind: "wumpus", spec: _{rows: ["- - - -", "W G P -", "- - - -", "A - P -"]}},
    played(_{puzzle: Cave}, "forward. save cave"),
    played(_{planner: "none"}, "wait. save Ch. 2"),
    slot_summaries([_, _]),
    played(_{planner: "none"}, "wait. wait. save Ch. 2"),
    slot_path(torn, Torn),
    write_atomically(Torn, "{\"format\": "),
    dated(cave, 1000),
    dated(torn, 2000),
    slot_summaries(Summaries),
    findall(Name-Kind-Turn-Moves,
            ( member(Summary, Summaries),
              _{name: Name, kind: Kind, turn: Turn, moves: Moves} :< Summary
            ),
            Rows).

:- end_tests(slots).
