:- module(clue_edits,
          [ edited/4                    % +Edit, +Lines0, -Lines, -Deed
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, nth1/4, same_length/2]).
:- use_module(library(pairs), [pairs_keys/2, pairs_keys_values/3]).
:- use_module(library(terms), [mapsubterms/3]).
:- use_module(log, [lines_text/2, log_game/2]).
:- use_module(log_head, [head_field/3, seats/4]).
:- use_module(log_turn, [event_line/2, line_event/3, read_event/3, turn_reader/2]).
:- use_module('../chambers/clue/deck', [check_players/2]).
:- use_module('../chambers/clue/names', [complain/2]).

/** <module> What an edit does to the lines of a log
*/

%!  edited(+Edit, +Lines0, -Lines, -Deed:string) is det.
%
%   Edit is add(Typed), edit(Number, Typed), delete(Number) or rename(Player, Name).
%   Deed says what it does, as in "deleting ...". Throws an input error if it cannot be made.

edited(Edit, Lines0, Lines, Deed) :-
    lines_text(Lines0, Text),
    log_game(Text, Game),
    edited(Edit, Game, Lines0, Lines, Format-Arguments),
    format(string(Deed), Format, Arguments).

edited(add(Typed), Game, Lines0, Lines, "adding '~w'"-[Added]) :-
    maplist(usual_line(Game), Typed, New),
    append(Lines0, New, Lines),
    atomic_list_concat(New, '; ', Added).
edited(edit(Number, Typed), Game, Lines0, Lines, "changing '~w' to '~w'"-[Old, Line]) :-
    line_at(Number, Lines0, Old, _),
    (   head_field(Typed, _, _)
    ->  normalize_space(string(Line), Typed)
    ;   usual_line(Game, Typed, Line)
    ),
    (   head_field(Line, players, Players)
    ->  respelt(Game, Players, Renamings),
        renamed(Renamings, Game, Lines0, Lines1)
    ;   Lines1 = Lines0
    ),
    with_line(Number, Line, Lines1, Lines).
edited(delete(Number), _, Lines0, Lines, "deleting '~w'"-[Old]) :-
    line_at(Number, Lines0, Old, Lines).
edited(rename(Player, Typed), Game, Lines0, Lines, "renaming ~w to ~w"-[Player, Name]) :-
    normalize_space(string(Name), Typed),
    Game = game(Deck, Seats0, _, _),
    (   memberchk(Player-_, Seats0)
    ->  with_names([Player-Name], Seats0, Seats)
    ;   complain("no player is called '~w'", [Player])
    ),
    pairs_keys(Seats, Names),
    check_players(Deck, Names),
    maplist(seat_text, Seats, Texts),
    atomic_list_concat(Texts, ', ', Players),
    once(( nth1(Number, Lines0, Old), head_field(Old, players, _) )),
    rewritten(Old, "players: ~w", [Players], Line),
    renamed([Player-Name], Game, Lines0, Lines1),
    with_line(Number, Line, Lines1, Lines),
    check_renamed(Player-Name, Game, Lines).

usual_line(Game, Typed, Line) :-
    line_event(Game, Typed, Event),
    event_line(Event, Line).

line_at(Number, Lines, Line, Others) :-
    length(Lines, Count),
    (   between(1, Count, Number)
    ->  nth1(Number, Lines, Line, Others)
    ;   complain("the log has no line ~w", [Number])
    ).

with_line(Number, Line, Lines0, Lines) :-
    nth1(Number, Lines0, _, Others),
    nth1(Number, Lines, Line, Others).

seat_text(Name-Size, Text) :-
    format(string(Text), "~w ~d", [Name, Size]).

% A new name on the seat of one that has gone is a correction. Names that only move are not.
respelt(game(Deck, Seats0, _, [_-face_up(FaceUp)|_]), Players, Renamings) :-
    seats(Deck, FaceUp, Players, Seats),
    maplist(pairs_keys, [Seats0, Seats], [Olds, News]),
    findall(Old-New,
            ( same_length(Olds, News),
              pairs_keys_values(Pairs, Olds, News),
              member(Old-New, Pairs),
              \+ memberchk(Old, News),
              \+ memberchk(New, Olds)
            ),
            Renamings).

% Players are the only strings in seats and events: cards are atoms.
with_names(Renamings, Term0, Term) :-
    mapsubterms(new_name(Renamings), Term0, Term).

new_name(Renamings, Old, New) :-
    string(Old),
    memberchk(Old-New, Renamings).

renamed(Renamings, game(Deck, Seats0, Me0, Entries0), Lines0, Lines) :-
    with_names(Renamings, Seats0-Me0-Entries0, Seats-Me-Entries),
    turn_reader(game(Deck, Seats, Me, Entries), Reader),
    Entries0 = [_, _|Turns],
    findall(Line,
            ( nth1(Number, Lines0, Old),
              (   Renamings == []
              ->  Line = Old
              ;   head_field(Old, me, _)
              ->  rewritten(Old, "me: ~w", [Me], Line)
              ;   memberchk(Number-Event, Turns)
              ->  renamed_turn(Renamings, Reader, Event, Old, Line)
              ;   Line = Old
              )
            ),
            Lines).

% Another player's turn is written out too, if its short form would now be misread.
renamed_turn(Renamings, Reader, Event0, Old, Line) :-
    with_names(Renamings, Event0, Event),
    (   Event == Event0,
        catch(read_event(Reader, Old, Read), echoes_error(input, _), fail),
        Read == Event
    ->  Line = Old
    ;   event_line(Event, Usual),
        rewritten(Old, "~w", [Usual], Line)
    ).

% Line is the formatted text, with the comment that ended Old.
rewritten(Old, Format, Arguments, Line) :-
    format(string(Text), Format, Arguments),
    (   sub_string(Old, Start, _, _, " #")
    ->  sub_string(Old, Start, _, 0, Comment),
        string_concat(Text, Comment, Line)
    ;   Line = Text
    ).

check_renamed(Player-Name, game(_, Seats0, Me0, Entries0), Lines) :-
    lines_text(Lines, Text),
    (   catch(log_game(Text, game(_, Seats, Me, Entries)), log_fault(_, _), fail),
        with_names([Player-Name], Seats0-Me0-Entries0, Wanted),
        Wanted == Seats-Me-Entries
    ->  true
    ;   complain("a player called '~w' would be misread in the log", [Name])
    ).
