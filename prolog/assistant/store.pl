:- module(clue_store,
          [ log_position/2,             % +Text, -Position
            conflict_report/4,          % +Game, +Reasons, -Lines, -Text
            new_log/2,                  % +Text, -File
            stored_logs/1,              % -Files
            stored_log/2,               % +Id, -File
            stored_game/2,              % +File, -Game
            log_text/2,                 % +File, -Text
            change_log/2                % +File, +Change
          ]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [append/3, last/2, member/2, nth1/4]).
:- use_module(library(pairs), [pairs_keys/2, pairs_values/2]).
:- autoload(library(random), [random_between/3]).
:- use_module(log, [log_game/2, log_limit/1, log_lines/2]).
:- use_module(log_head, [head_field/3]).
:- use_module(log_turn, [event_line/2, line_event/3]).
:- use_module('../chambers/clue/names', [complain/2, listed/3]).
:- use_module('../chambers/clue/notebook', [deduce/2]).
:- use_module('../chambers/clue/why', [conflict/2, reasons_text/4]).
:- use_module('../support/storage', [data_folder/2, read_text_file/3, write_atomically/2]).

/** <module> Logs on disk

The log file is the assistant's whole state, and each change is written at once.
A change that would make it unreadable is refused. One that contradicts it is
kept, since the mistake may be in an older line.
*/

:- dynamic earlier/3.                   % File, Text before, Text after; the latest first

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

%!  change_log(+File, +Change) is det.
%
%   Change is add(Lines), edit(Number, Line), delete(Number) or `undo`. Throws an
%   input error, and leaves File alone, if it cannot be made.

change_log(File, Change) :-
    with_mutex(clue_store, change(File, Change)).

change(File, Change) :-
    log_text(File, Before),
    (   Change == undo, retract(earlier(File, Restored, Before))
    ->  write_atomically(File, Restored)
    ;   log_game(Before, Game),
        log_lines(Before, Lines0),
        changed(Change, Game, Lines0, Lines),
        lines_text(Lines, After),
        readable(After),
        write_atomically(File, After),
        remember(Change, File, Before, After)
    ).

changed(add(Typed), Game, Lines0, Lines) :-
    findall(Line, ( member(Text, Typed), usual_line(Game, Text, Line) ), New),
    append(Lines0, New, Lines).
changed(edit(Number, Typed), Game, Lines0, Lines) :-
    other_lines(Number, Lines0, Others),
    (   head_field(Typed, _, _)
    ->  normalize_space(string(Line), Typed)
    ;   usual_line(Game, Typed, Line)
    ),
    nth1(Number, Lines, Line, Others).
changed(delete(Number), _, Lines0, Lines) :-
    other_lines(Number, Lines0, Lines).
% The changes of an earlier run are forgotten, so undo then takes back the last turn.
changed(undo, game(_, _, _, [_, _|Turns]), Lines0, Lines) :-
    (   last(Turns, Number-_)
    ->  other_lines(Number, Lines0, Lines)
    ;   complain("there is nothing to undo", [])
    ).

usual_line(Game, Typed, Line) :-
    line_event(Game, Typed, Event),
    event_line(Event, Line).

other_lines(Number, Lines, Others) :-
    length(Lines, Count),
    (   between(1, Count, Number)
    ->  nth1(Number, Lines, _, Others)
    ;   complain("the log has no line ~w", [Number])
    ).

lines_text(Lines, Text) :-
    atomic_list_concat(Lines, '\n', Joined),
    string_concat(Joined, "\n", Text).

readable(Text) :-
    catch(log_position(Text, _),
          log_fault(Number, Message),
          (   Number =:= 0
          ->  complain("~w", [Message])
          ;   complain("line ~d: ~w", [Number, Message])
          )).

remember(Change, File, Before, After) :-
    (   Change == undo
    ->  true
    ;   asserta(earlier(File, Before, After)),
        findall(Reference, clause(earlier(_, _, _), true, Reference), References),
        length(Kept, 500),
        forall(append(Kept, Oldest, References), maplist(erase, Oldest))
    ).
