:- module(clue_log,
          [ log_game/2,                 % +Text, -Game
            log_lines/2,                % +Text, -Lines
            lines_text/2,               % +Lines, -Text
            log_banner/1,               % -Line
            log_limit/1                 % -Bytes
          ]).
:- use_module(library(apply), [maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module(log_head, [at_line/2, head_field/3, head_game/2]).
:- use_module(log_turn, [read_event/3, turn_reader/2]).
:- use_module('../chambers/clue/names', [complain/2, text_words/2]).

/** <module> The log of a game at a real table

A log is a head (log_head.pl) and turns (log_turn.pl). A fault is
thrown as log_fault(Line, Message), where Line is 0 if no one line is to blame.
Reading does not ask whether the entries agree.
*/

format_version(1).

%!  log_limit(-Bytes) is det.
%
%   A log may be this large: some ten times the longest real game.

log_limit(100_000).

%!  log_banner(-Line) is det.
%
%   Line opens a new log. It is a comment, so a log typed by hand needs none.

log_banner(Line) :-
    format_version(Version),
    format(string(Line), "# Clue log, format ~d", [Version]).

%!  log_lines(+Text, -Lines) is det.
%
%   Lines are those of Text, without any empty ones at the end.

log_lines(Text, Lines) :-
    split_string(Text, "\n", "\r\t \xFEFF\\xA0\", All),
    once(( append(Lines, Ending, All), \+ ( member(Line, Ending), Line \== "" ) )).

%!  lines_text(+Lines, -Text) is det.
%
%   Text is the log with these Lines.

lines_text(Lines, Text) :-
    atomic_list_concat(Lines, '\n', Joined),
    string_concat(Joined, "\n", Text).

%!  log_game(+Text, -Game) is det.
%
%   Game is what Text records. Its entries are numbered by their lines.

log_game(Text, Game) :-
    string_length(Text, Length),
    log_limit(Limit),
    at_line(0, ( Length =< Limit -> true ; complain("a log is limited to ~D bytes", [Limit]) )),
    log_lines(Text, Lines),
    findall(Number-Item,
            ( nth1(Number, Lines, Line), at_line(Number, line_item(Line, Item)), Item \== nothing ),
            Items),
    without_title(Items, Body),
    partition(is_field, Body, Fields, Turns),
    head_game(Fields, Start),
    turn_reader(Start, Reader),
    maplist(turn_entry(Reader), Turns, Later),
    Start = game(Deck, Seats, Me, Dealt),
    append(Dealt, Later, Entries),
    Game = game(Deck, Seats, Me, Entries).

line_item(Line, Item) :-
    (   string_length(Line, Length), Length > 1000
    ->  complain("a line is limited to 1,000 characters", [])
    ;   string_concat("#", Comment, Line)
    ->  check_version(Comment),
        Item = nothing
    ;   head_field(Line, Key, Value)
    ->  Item = field(Key, Value)
    ;   is_remark(Line)
    ->  Item = nothing
    ;   Item = turn(Line)
    ).

is_remark(Line) :-
    text_words(Line, Words),
    (   Words = [Heading, Word], memberchk(Heading, [round, turn])
    ->  atom_number(Word, _)
    ;   split_string(Line, ":", " ", [Label, _|_]),
        text_words(Label, [Key]),
        memberchk(Key, [date, game, note, notes, title])
    ->  \+ names_a_turn(Words)
    ;   Words == []
    ).

names_a_turn(Words) :-
    member(Word, Words),
    memberchk(Word, [suggests, accuses]).

check_version(Comment) :-
    (   text_words(Comment, [clue, log, format, Word]),
        atom_number(Word, Version),
        format_version(Known),
        Version > Known
    ->  complain("this log has format ~w, which needs a newer release", [Version])
    ;   true
    ).

is_field(_-field(_, _)).

% Whatever precedes the first field is a title, unless it is plainly a turn out of place.
without_title(Items, Body) :-
    (   Items = [_-turn(Line)|Rest],
        text_words(Line, Words),
        \+ names_a_turn(Words)
    ->  without_title(Rest, Body)
    ;   Body = Items
    ).

turn_entry(Reader, Number-turn(Line), Number-Event) :-
    at_line(Number, read_event(Reader, Line, Event)).
