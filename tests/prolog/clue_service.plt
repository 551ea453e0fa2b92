:- use_module(library(plunit)).
:- use_module('../../prolog/assistant/service').

started(Id) :-
    tmp_file(clue, Home),
    setenv('ECHOES_HOME', Home),
    Head = "players: A, B, C\nme: A\nhand: white, green, rope, knife, hall, study",
    clue_reply(_{op: "start", text: Head}, Reply),
    get_dict(id, Reply, Id).

discard :-
    getenv('ECHOES_HOME', Home),
    delete_directory_and_contents(Home).

% Request is sent by a tab that is up to date.
reply_to(Id, Request, Reply) :-
    clue_reply(_{op: "open", id: Id}, Seen),
    clue_reply(Request.put(_{id: Id, version: Seen.version}), Reply).

turns_after(Id, Request, Turns) :-
    reply_to(Id, Request, Reply),
    get_dict(lines, Reply, [_, _, _, _|Turns]).

said_after(Id, Request, Said) :-
    reply_to(Id, Request, Reply),
    get_dict(said, Reply, Said).

lines_after(Id, Request, Lines) :-
    reply_to(Id, Request, Reply),
    get_dict(lines, Reply, Lines).

overwrite(Id, Pattern, Text) :-
    getenv('ECHOES_HOME', Home),
    format(atom(File), Pattern, [Home, Id]),
    setup_call_cleanup(open(File, write, Out), write(Out, Text), close(Out)).

overwrite_log(Id, Lines) :-
    atomic_list_concat(Lines, '\n', Text),
    overwrite(Id, "~w/clue/~w.txt", Text).

random_edit(Lines, Request) :-
    length(Lines, Count),
    random_member(Card, [plum, wrench, lounge, revolver]),
    format(string(Turn), "~w has ~w", ['Cy', Card]),
    random_between(1, 999, Number),
    format(string(Name), "Zed~d", [Number]),
    (   Count > 4, maybe(0.6)
    ->  random_between(5, Count, Line),
        random_member(Request, [_{op: "delete", line: Line}, _{op: "edit", line: Line, text: Turn}])
    ;   format(string(Players), "players: A, ~w, Cy", [Name]),
        random_member(Request, [_{op: "add", lines: [Turn]}, _{op: "edit", line: 2, text: Players}])
    ).

edited_at_random(Id, _, [Lines0|Older], Versions) :-
    random_edit(Lines0, Request),
    lines_after(Id, Request, Lines),
    (   Lines == Lines0
    ->  Versions = [Lines0|Older]
    ;   Versions = [Lines, Lines0|Older]
    ).

:- begin_tests(clue_service).

test(undo_takes_back_edits_and_deletions_in_turn, [setup(started(Id)), cleanup(discard)]) :-
    turns_after(Id, _{op: "add", lines: ["b has pl", "c has wre"]}, ["B has plum", "C has wrench"]),
    turns_after(Id, _{op: "edit", line: 5, text: "c has plum"}, ["C has plum", "C has wrench"]),
    turns_after(Id, _{op: "delete", line: 6}, ["C has plum"]),
    turns_after(Id, _{op: "undo"}, ["C has plum", "C has wrench"]),
    turns_after(Id, _{op: "undo"}, ["B has plum", "C has wrench"]),
    turns_after(Id, _{op: "undo"}, []).

test(a_conflict_is_kept_until_either_line_is_mended, [setup(started(Id)), cleanup(discard)]) :-
    reply_to(Id, _{op: "add", lines: ["B has white"]}, Clash),
    assertion(get_dict(conflict, Clash, _{lines: [4, 5], text: _})),
    reply_to(Id, _{op: "edit", line: 4, text: "hand: plum green rope knife hall study"}, Mended),
    assertion(get_dict(conflict, Mended, null)).

test(a_bad_request_loses_nothing,
     [ forall(member(Request,
                     [ _{op: "add", lines: ["B has plum", "B has plumb"]}, _{op: "delete", line: 2},
                       _{op: "delete", line: 99}, _{op: "edit", line: "2", text: ""},
                       _{op: "undo"}, _{op: "why", text: ""}, _{op: "halt"}, _{op: "add", lines: 3},
                       _{op: "redo"}, _{op: "rename", player: "B", name: "c"},
                       _{op: "rename", player: "B", name: "Bo, Di"},
                       _{op: "rename", player: "B", name: " "},
                       _{op: "rename", player: "D", name: "Di"} ])),
       setup(started(Id)), cleanup(discard) ]) :-
    catch(( reply_to(Id, Request, _), fail ), echoes_error(input, _), true),
    turns_after(Id, _{op: "open"}, []).

test(undo_and_redo_say_what_they_did, [setup(started(Id)), cleanup(discard)]) :-
    reply_to(Id, _{op: "add", lines: ["b has pl", "c has wre"]}, _),
    said_after(Id, _{op: "delete", line: 5}, "Done: deleting 'B has plum'."),
    said_after(Id, _{op: "undo"}, "Undone: deleting 'B has plum'."),
    said_after(Id, _{op: "redo"}, "Redone: deleting 'B has plum'.").

test(any_edits_are_undone_and_redone_in_order, [setup(started(Id)), cleanup(discard)]) :-
    set_random(seed(13)),
    lines_after(Id, _{op: "rename", player: "C", name: "Cy"}, First),
    numlist(1, 25, Rounds),
    foldl(edited_at_random(Id), Rounds, [First], [Last|Older]),
    forall(member(Lines, Older), lines_after(Id, _{op: "undo"}, Lines)),
    reverse([Last|Older], [First|Newer]),
    forall(member(Lines, Newer), lines_after(Id, _{op: "redo"}, Lines)).

test(a_stale_tab_is_refreshed_not_obeyed,
     [ forall(member(Request,
                     [ _{op: "delete", line: 5}, _{op: "edit", line: 5, text: "b has lounge"},
                       _{op: "add", lines: ["b has lounge"]}, _{op: "undo"},
                       _{op: "rename", player: "B", name: "Bo"} ])),
       setup(started(Id)), cleanup(discard) ]) :-
    reply_to(Id, _{op: "add", lines: ["b has pl", "c has wre"]}, Seen),
    lines_after(Id, _{op: "delete", line: 5}, Lines),
    get_dict(version, Seen, Version),
    put_dict(_{id: Id, version: Version}, Request, Stale),
    clue_reply(Stale, Reply),
    assertion(_{said: null, lines: Lines} :< Reply).

test(a_name_is_corrected_in_every_turn,
     [ forall(member(Request, [ _{op: "rename", player: "A", name: "Bea 2"},
                                _{op: "edit", line: 1, text: "players: Bea 2 6, Bo 6, C 6"} ])),
       setup(started(Id)), cleanup(discard) ]) :-
    overwrite_log(Id, [ "players: A, Bo, C", "me: a", "hand: white green rope knife hall study",
                        "C asks plum rope hall: I show rope # twice", "b has plum", "c has wre" ]),
    lines_after(Id, Request, Lines),
    assertion(Lines = [ "players: Bea 2 6, Bo 6, C 6", "me: Bea 2", _,
                        "C suggests plum, rope, hall: Bea 2 shows rope # twice", "Bo has plum",
                        "c has wre" ]).

test(players_who_only_change_seats_keep_their_turns, [setup(started(Id)), cleanup(discard)]) :-
    reply_to(Id, _{op: "add", lines: ["b has pl"]}, _),
    turns_after(Id, _{op: "edit", line: 2, text: "players: A, C, B"}, ["B has plum"]).

test(a_change_that_never_reached_the_log_is_not_undone, [setup(started(Id)), cleanup(discard)]) :-
    reply_to(Id, _{op: "add", lines: ["b has pl", "c has wre"]}, _),
    lines_after(Id, _{op: "delete", line: 5}, Lines),
    reply_to(Id, _{op: "delete", line: 5}, _),
    overwrite_log(Id, Lines),
    turns_after(Id, _{op: "undo"}, ["B has plum", "C has wrench"]).

test(with_no_history_undo_takes_back_the_last_turn, [setup(started(Id)), cleanup(discard)]) :-
    reply_to(Id, _{op: "add", lines: ["b has pl", "c has wre"]}, _),
    overwrite(Id, "~w/clue/.~w.txt.undo", "clue_history(1, ["),
    said_after(Id, _{op: "undo"}, "Undone: adding 'C has wrench'."),
    turns_after(Id, _{op: "redo"}, ["B has plum", "C has wrench"]).

test(an_id_is_never_a_path,
     [setup(started(Id)), cleanup(discard), throws(echoes_error(unknown, _))]) :-
    string_concat("../clue/", Id, Path),
    clue_reply(_{op: "open", id: Path}, _).

:- end_tests(clue_service).
