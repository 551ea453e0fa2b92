:- module(terminal,
          [ begin_game/1,               % +Options
            play_text/1,                % +Line
            game_loop/0,
            json_loop/1                 % +Options
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, numlist/3]).
:- use_module(library(readutil), [read_line_to_codes/2]).
:- use_module(other_games, [invitation/3, other_game/3]).
:- use_module(screen, [show_paragraphs/1, show_status/1]).
:- use_module('../model/state', [state_ending/2]).
:- use_module('../model/table', [world_value/3]).
:- use_module('../session/line', [play_line/4]).
:- use_module('../session/new_game', [new_game/3]).
:- use_module('../session/record').
:- use_module('../session/game_view', [game_view_json/3]).
:- autoload(line_editor, [with_line_editor/1, typed_line/2]).
:- autoload('../session/hunt', [score_note/2]).
:- autoload(keeper, [keep_game/0, mention_kept_games/1, note_progress/1]).

/** <module> The game on standard input and output

There is one current game, which the loop and the `?-` prompt share.
*/

:- dynamic current/1, begun_with/1.

:- meta_predicate on_termination(1, 0).

%!  begin_game(+Options:dict) is det.
%
%   Make a new current game, and show its opening.

begin_game(Options) :-
    begun(Options, Paragraphs),
    show_paragraphs(Paragraphs).

begun(Options, Paragraphs) :-
    new_game(Options, Session, entry(_, _, Paragraphs)),
    set_current(Session),
    retractall(begun_with(_)),
    assertz(begun_with(Options)).

set_current(Session) :-
    sig_atomic(( retractall(current(_)), assertz(current(Session)) )).

%!  play_text(+Line) is det.
%
%   Play Line in the current game, or in a new classic one, and show the reply.

play_text(Line) :-
    (   current(_)
    ->  true
    ;   begin_game(_{}),
        nl
    ),
    played(Line, _, Paragraphs),
    show_paragraphs(Paragraphs).

played(Line, Session, Paragraphs) :-
    begun_with(Options0),
    other_game(Line, Options0, Options),
    !,
    catch(( begun(Options, Paragraphs), keep_game ),
          echoes_error(_, Message),
          Paragraphs = [refusal-Message]),
    current(Session).
played(Line, Session, Paragraphs) :-
    current(Session0),
    play_line(Line, Session0, Session, entry(_, _, Told)),
    set_current(Session),
    score_notes(Session0, Session, Notes),
    append(Told, Notes, Paragraphs).

% Scores are kept here and not by the session, so that no bot fills the table.
score_notes(Before, After, Notes) :-
    (   session_world(After, World),
        world_value(World, listener, _),
        goes_on(Before),
        score_note(After, Note)
    ->  Notes = [note-Note]
    ;   Notes = []
    ).

%!  game_loop is det.
%
%   Play lines from standard input until it ends, or `quit`, or Ctrl-C. On a
%   terminal an unfinished game is then kept, and anywhere on SIGHUP or SIGTERM.

game_loop :-
    (   stream_property(user_input, tty(true))
    ->  current(Session),
        mention_kept_games(Session),
        invite(Session),
        note_progress(Session),
        on_termination(keep_and_halt, call_cleanup(once(conversation), keep_game))
    ;   on_termination(note_keep_and_halt, piped_lines)
    ).

invite(Session) :-
    begun_with(Options),
    forall(invitation(Options, Session, Note), show_paragraphs([note-Note])).

% When a terminal is closed, reading or writing may fail before the signal comes.
conversation :-
    catch(with_line_editor(typed_lines), Error,
          (   Error == interrupted
          ->  nl
          ;   Error = error(io_error(read, _), _)
          ->  true
          ;   throw(Error)
          )).

on_termination(Handler, Goal) :-
    setup_call_cleanup(( on_signal(hup, OldHup, Handler), on_signal(term, OldTerm, Handler) ),
                       Goal,
                       ( on_signal(hup, _, OldHup), on_signal(term, _, OldTerm) )).

keep_and_halt(Signal) :-
    catch(nl, error(io_error(_, _), _), true),
    keep_game,
    memberchk(Signal-Status, [hup-129, term-143]),
    halt(Status).

% A script is its own record, and is spared the cost of a save after every line.
note_keep_and_halt(Signal) :-
    current(Session),
    note_progress(Session),
    keep_and_halt(Signal).

typed_lines :-
    current(Session),
    nl,
    show_status(Session),
    typed_line("> ", Line),
    (   Line == end_of_file
    ->  nl
    ;   played(Line, Played, Paragraphs),
        note_progress(Played),
        show_paragraphs(Paragraphs),
        ( goes_on(Session), \+ goes_on(Played) -> invite(Played) ; true ),
        ( has_quit -> true ; typed_lines )
    ).

goes_on(Session) :-
    session_state(Session, State),
    state_ending(State, none).

piped_lines :-
    next_line(Line),
    (   Line == end_of_file
    ->  true
    ;   normalize_space(string(""), Line)
    ->  piped_lines
    ;   nl,
        string_concat("> ", Line, Echo),
        show_paragraphs([plain-Echo]),
        play_text(Line),
        flush_output,
        ( has_quit -> true ; piped_lines )
    ).

next_line(Line) :-
    prompt(Old, ''),
    read_line_to_codes(user_input, Read),
    prompt(_, Old),
    (   Read == end_of_file
    ->  Line = Read
    ;   maplist(character, Read, Codes),
        string_codes(Line, Codes)
    ).

% Bytes that are not UTF-8 can decode to numbers that no string may hold.
character(Read, Code) :-
    (   ( between(0xD800, 0xDFFF, Read) ; Read > 0x10FFFF )
    ->  Code = 0xFFFD
    ;   Code = Read
    ).

has_quit :-
    current(Session),
    session_quit(Session, true).

%!  json_loop(+Options:dict) is det.
%
%   Write the opening view of a new game, then a view for each line of input.

json_loop(Options) :-
    new_game(Options, Session, Entry),
    json_lines(Session, Entry).

json_lines(Session0, Entry0) :-
    game_view_json(Session0, Entry0, Json),
    without_controls(Json, Shown),
    writeln(Shown),
    flush_output,
    (   session_quit(Session0, false),
        next_line(Line),
        Line \== end_of_file
    ->  play_line(Line, Session0, Session, Entry),
        score_notes(Session0, Session, _),
        json_lines(Session, Entry)
    ;   true
    ).

% JSON lets the controls above 126 stand unescaped, and a terminal obeys some of them.
without_controls(Json, Shown) :-
    (   numlist(127, 159, Controls),
        split_string(Json, Controls, "", [_])
    ->  Shown = Json
    ;   string_codes(Json, Codes),
        with_output_to(string(Shown), maplist(put_json_code, Codes))
    ).

put_json_code(Code) :-
    ( between(127, 159, Code) -> format("\\u00~16r", [Code]) ; put_code(Code) ).
