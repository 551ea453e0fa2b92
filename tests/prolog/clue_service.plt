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

turns_after(Id, Request, Turns) :-
    clue_reply(Request.put(id, Id), Reply),
    get_dict(lines, Reply, [_, _, _, _|Turns]).

:- begin_tests(clue_service).

test(undo_takes_back_edits_and_deletions_in_turn, [setup(started(Id)), cleanup(discard)]) :-
    turns_after(Id, _{op: "add", lines: ["b has pl", "c has wre"]}, ["B has plum", "C has wrench"]),
    turns_after(Id, _{op: "edit", line: 5, text: "c has plum"}, ["C has plum", "C has wrench"]),
    turns_after(Id, _{op: "delete", line: 6}, ["C has plum"]),
    turns_after(Id, _{op: "undo"}, ["C has plum", "C has wrench"]),
    turns_after(Id, _{op: "undo"}, ["B has plum", "C has wrench"]),
    turns_after(Id, _{op: "undo"}, []).

test(a_conflict_is_kept_until_either_line_is_mended, [setup(started(Id)), cleanup(discard)]) :-
    clue_reply(_{op: "add", id: Id, lines: ["B has white"]}, Clash),
    assertion(get_dict(conflict, Clash, _{lines: [4, 5], text: _})),
    clue_reply(_{op: "edit", id: Id, line: 4, text: "hand: plum green rope knife hall study"}, Mended),
    assertion(get_dict(conflict, Mended, null)).

test(a_bad_request_loses_nothing,
     [ forall(member(Request,
                     [ _{op: "add", lines: ["B has plum", "B has plumb"]}, _{op: "delete", line: 2},
                       _{op: "delete", line: 99}, _{op: "edit", line: "2", text: ""},
                       _{op: "undo"}, _{op: "why", text: ""}, _{op: "halt"}, _{op: "add", lines: 3} ])),
       setup(started(Id)), cleanup(discard) ]) :-
    catch(( clue_reply(Request.put(id, Id), _), fail ), echoes_error(input, _), true),
    turns_after(Id, _{op: "open"}, []).

test(an_id_is_never_a_path,
     [setup(started(Id)), cleanup(discard), throws(echoes_error(unknown, _))]) :-
    string_concat("../clue/", Id, Path),
    clue_reply(_{op: "open", id: Path}, _).

:- end_tests(clue_service).
