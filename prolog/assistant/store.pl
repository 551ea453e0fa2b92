:- module(clue_store,
          [ log_position/2,             % +Text, -Position
            conflict_report/4,          % +Game, +Reasons, -Lines, -Text
            new_log/2,                  % +Text, -File
            stored_logs/1,              % -Files
            stored_log/2,               % +Id, -File
            stored_game/2,              % +File, -Game
            log_text/2,                 % +File, -Text
            change_log/3,               % +File, +Change, -Said
            change_log/4                % +File, ?Version, +Change, -Said
          ]).
:- use_module(library(lists), [last/2, member/2, nth1/4]).
:- use_module(library(pairs), [pairs_keys/2, pairs_values/2]).
:- autoload(library(random), [random_between/3]).
:- use_module(edits, [edited/4]).
:- use_module(history,
              [ keep_history/2, lines_step/4, lines_version/2, log_history/3, step_deed/2,
                step_lines/3, with_step/3 ]).
:- use_module(log, [lines_text/2, log_game/2, log_limit/1, log_lines/2]).
:- use_module('../chambers/clue/names', [complain/2, listed/3]).
:- use_module('../chambers/clue/notebook', [deduce/2]).
:- use_module('../chambers/clue/why', [conflict/2, reasons_text/4]).
:- use_module('../support/storage', [data_folder/2, read_text_file/3, write_atomically/2]).

/** <module> Logs on disk

The log file holds the whole game, and each change is written at once.
A change that would make it unreadable is refused. One that contradicts it is
kept, since the mistake may be in an older line.
*/

%!  log_position(+Text, -Position) is det.
%
%   Position is known(Game, Notebook) or conflict(Game, Reasons). Throws log_fault/2.

log_position(Text, Position) :-
    log_game(Text, Game),
    (   deduce(Game, Notebook)
    ->  Position = known(Game, Notebook)
    ;   conflict(Game, Reasons),
        Position = conflict(Game, Reasons)
    ).

%!  conflict_report(+Game, +Reasons, -Lines, -Text) is det.
%
%   Text names and explains the Lines that cannot all be true.

conflict_report(Game, Reasons, Lines, Text) :-
    pairs_keys(Reasons, Lines),
    listed(and, Lines, Numbers),
    reasons_text(Game, line, Reasons, Explained),
    (   Lines = [_]
    ->  format(string(Text), "no deal fits line ~w:~n~w", [Numbers, Explained])
    ;   format(string(Text), "lines ~w conflict; no deal fits them together:~n~w",
               [Numbers, Explained])
    ).

%!  new_log(+Text, -File) is det.
%
%   File is a new log in the user's data folder, which holds Text.

new_log(Text, File) :-
    readable(Text),
    get_time(Now),
    format_time(string(Date), "%Y-%m-%d-%H%M", Now),
    random_between(0x100000, 0xffffff, Tag),
    format(string(Id), "~w-~16r", [Date, Tag]),
    log_file(Id, File),
    log_lines(Text, Lines),
    lines_text(Lines, Tidy),
    write_atomically(File, Tidy).

log_file(Id, File) :-
    data_folder(clue, Folder),
    format(atom(File), "~w/~w.txt", [Folder, Id]).

%!  stored_logs(-Files) is det.
%
%   Files are the logs in the user's data folder, the last one changed first.

stored_logs(Files) :-
    data_folder(clue, Folder),
    findall(Time-File,
            ( exists_directory(Folder),
              directory_files(Folder, Names),
              member(Name, Names),
              file_name_extension(Id, txt, Name),
              log_file(Id, File),
              exists_file(File),
              time_file(File, Time)
            ),
            Dated),
    sort(0, @>=, Dated, Sorted),
    pairs_values(Sorted, Files).

%!  stored_log(+Id, -File) is det.
%
%   File is the stored log called Id. Id is only compared, so it cannot name a path.

stored_log(Id, File) :-
    log_file(Id, File),
    stored_logs(Files),
    (   memberchk(File, Files)
    ->  true
    ;   throw(echoes_error(unknown, "there is no such Clue log"))
    ).

%!  stored_game(+File, -Game) is semidet.
%
%   Game is in File. Fails if File cannot be read as a log.

stored_game(File, Game) :-
    catch(catch(( log_text(File, Text), log_game(Text, Game) ), log_fault(_, _), fail),
          echoes_error(_, _),
          fail).

%!  log_text(+File, -Text) is det.
%
%   Text is the log in File.

log_text(File, Text) :-
    log_limit(Bytes),
    read_text_file(File, Bytes, Text).

%!  change_log(+File, +Change, -Said:string) is det.
%
%   Change is `undo`, `redo` or an edit of edited/4, and Said tells what was done.
%   Throws an input error, and leaves File alone, if it cannot be made.

change_log(File, Change, Said) :-
    change_log(File, _, Change, Said).

%!  change_log(+File, ?Version, +Change, -Said:string) is semidet.
%
%   As change_log/3, but fails unless File still holds that Version of the log.

change_log(File, Version, Change, Said) :-
    with_mutex(clue_store, change(File, Version, Change, Said)).

change(File, Version, Change, Said) :-
    log_text(File, Before),
    log_lines(Before, Lines0),
    lines_version(Lines0, Version),
    log_history(File, Lines0, History0),
    changed(Change, Lines0-History0, Lines-History, Said),
    lines_text(Lines, After),
    readable(After),
    keep_history(File, History),
    write_atomically(File, After).

changed(undo, Lines0-history(Done0, Undone), Lines-history(Done, [Step|Undone]), Said) :-
    !,
    (   latest_step(Lines0, Done0, Step, Done), step_lines(Step, Lines, Lines0)
    ->  told("Undone", Step, Said)
    ;   complain("there is nothing to undo", [])
    ).
changed(redo, Lines0-history(Done, Undone0), Lines-history([Step|Done], Undone), Said) :-
    !,
    (   Undone0 = [Step|Undone], step_lines(Step, Lines0, Lines)
    ->  told("Redone", Step, Said)
    ;   complain("there is nothing to redo", [])
    ).
changed(Edit, Lines0-History0, Lines-History, Said) :-
    edited(Edit, Lines0, Lines, Deed),
    lines_step(Deed, Lines0, Lines, Step),
    (   Lines == Lines0
    ->  History = History0, Said = "Nothing changed."
    ;   with_step(Step, History0, History), told("Done", Step, Said)
    ).

% Where no change is on record, as in a log that was brought along, the last turn stands for one.
latest_step(_, [Step|Done], Step, Done).
latest_step(Lines, [], Step, []) :-
    lines_text(Lines, Text),
    log_game(Text, game(_, _, _, [_, _|Turns])),
    last(Turns, Number-_),
    nth1(Number, Lines, Line, Others),
    format(string(Deed), "adding '~w'", [Line]),
    lines_step(Deed, Others, Lines, Step).

told(Verb, Step, Said) :-
    step_deed(Step, Deed),
    format(string(Said), "~w: ~w.", [Verb, Deed]).

readable(Text) :-
    catch(log_position(Text, _),
          log_fault(Number, Message),
          (   Number =:= 0
          ->  complain("~w", [Message])
          ;   complain("line ~d: ~w", [Number, Message])
          )).
