:- module(clue_history,
          [ lines_version/2,            % +Lines, -Version
            log_history/3,              % +File, +Lines, -History
            keep_history/2,             % +File, +History
            lines_step/4,               % +Deed, +Before, +After, -Step
            step_deed/2,                % +Step, -Deed
            step_lines/3,               % +Step, ?Before, ?After
            with_step/3                 % +Step, +History0, -History
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, reverse/2]).
:- use_module(library(sha), [hash_atom/2, sha_hash/3]).
:- use_module(log, [lines_text/2]).
:- use_module('../support/storage', [read_text_file/3, write_atomically/3]).

/** <module> The changes made to a log, for undo and redo

A History is history(Done, Undone), two lists of steps with the nearest first.
It is kept in a hidden file beside the log, which so stays plain text that
anyone may edit. A step names the versions that it leads from and to, and is
never applied to another.
*/

most_steps(500).

%!  lines_version(+Lines, -Version:string) is det.
%
%   Version names the log that has just these Lines.

lines_version(Lines, Version) :-
    lines_text(Lines, Text),
    sha_hash(Text, Hash, []),
    hash_atom(Hash, Digits),
    sub_string(Digits, 0, 16, _, Version).

%!  log_history(+File, +Lines, -History) is det.
%
%   History leads to the Lines that File holds now. It is empty if none was kept,
%   or if File has since been edited by other means.

log_history(File, Lines, History) :-
    lines_version(Lines, Version),
    (   kept_history(File, Kept),
        at_version(Version, Kept, Found)
    ->  History = Found
    ;   History = history([], [])
    ).

kept_history(File, history(Done, Undone)) :-
    history_file(File, Hidden),
    exists_file(Hidden),
    read_text_file(Hidden, 200_000_000, Text),
    catch(term_string(Term, Text), error(syntax_error(_), _), fail),
    ground(Term),
    Term = clue_history(1, Done, Undone),
    maplist(is_list, [Done, Undone]).

% The history is written before the log, so after a failure it is one step ahead or behind.
at_version(Version, history(Done, Undone), history(Done, Undone)) :-
    (   Done = [step(_, _, Version, _)|_]
    ;   Undone = [step(_, Version, _, _)|_]
    ).
at_version(Version, history([Step|Done], Undone), history(Done, [Step|Undone])) :-
    Step = step(_, Version, _, _).
at_version(Version, history(Done, [Step|Undone]), history([Step|Done], Undone)) :-
    Step = step(_, _, Version, _).

%!  keep_history(+File, +History) is det.
%
%   History is that of the log in File. Call this before writing the log.

keep_history(File, history(Done, Undone)) :-
    history_file(File, Hidden),
    format(string(Text), "~k.~n", [clue_history(1, Done, Undone)]),
    write_atomically(Hidden, Text, File).   % it quotes the log, so is as private

history_file(File, Hidden) :-
    file_directory_name(File, Folder),
    file_base_name(File, Name),
    string_bytes(Name, Bytes, utf8),
    length(Bytes, Length),
    ( Length < 250 -> Short = Name ; variant_sha1(Bytes, Short) ),  % a name has at most 255
    format(atom(Hidden), "~w/.~w.undo", [Folder, Short]).

%!  lines_step(+Deed:string, +Before, +After, -Step) is det.
%
%   Step turns the lines Before into After. Deed says so in words: "deleting ...".

lines_step(Deed, Before, After, step(Deed, From, To, splice(Place, Old, New))) :-
    lines_version(Before, From),
    lines_version(After, To),
    differing(Before, After, OldRest, NewRest),
    maplist(length, [Before, OldRest], [All, Rest]),
    Place is All - Rest,
    maplist(reverse, [OldRest, NewRest], [OldBack, NewBack]),
    differing(OldBack, NewBack, OldMiddle, NewMiddle),
    maplist(reverse, [OldMiddle, NewMiddle], [Old, New]).

differing(Xs0, Ys0, Xs, Ys) :-
    (   Xs0 = [Same|Xs1], Ys0 = [Same|Ys1]
    ->  differing(Xs1, Ys1, Xs, Ys)
    ;   Xs = Xs0, Ys = Ys0
    ).

%!  step_deed(+Step, -Deed:string) is det.
%
%   Deed says what Step does.

step_deed(step(Deed, _, _, _), Deed).

%!  step_lines(+Step, +Before, -After) is semidet.
%!  step_lines(+Step, -Before, +After) is semidet.
%
%   Step turns the lines Before into After.

step_lines(step(_, _, _, splice(Place, Old, New)), Before, After) :-
    length(Front, Place),
    append(Old, Back, OldRest),
    append(New, Back, NewRest),
    append(Front, OldRest, Before),
    append(Front, NewRest, After).

%!  with_step(+Step, +History0, -History) is det.
%
%   History ends with the new Step, and has nothing to redo.

with_step(Step, history(Done0, _), history([Step|Done], [])) :-
    most_steps(Most),
    (   length(Done0, Most)
    ->  once(append(Done, [_], Done0))
    ;   Done = Done0
    ).
