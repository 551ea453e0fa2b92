:- module(terminal,
          [ begin_game/1,               % +Options
            play_text/1,                % +Line
            game_loop/0,
            json_loop/1                 % +Options
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(readutil), [read_line_to_codes/2]).
:- use_module(screen, [show_paragraphs/1, show_status/1]).
:- use_module('../model/state', [state_ending/2]).
:- use_module('../language/words', [text_words/2]).
:- use_module('../model/table', [world_value/3]).
:- use_module('../session/line', [play_line/4]).
:- use_module('../session/new_game', [new_game/3]).
:- use_module('../session/record').
:- use_module('../session/timeline', [timeline_depth/3]).
:- use_module('../session/game_view', [game_view_json/3]).
:- autoload(line_editor, [with_line_editor/1, typed_line/2]).
:- autoload('../session/saves/slots', [save_slot/3, slot_exists/1]).

/** <module> The game on standard input and output

There is one current game, which the loop and the `?-` prompt share.
*/

:- dynamic current/1.

%!  begin_game(+Options:dict) is det.
%
%   Make a new current game, and show its opening.

begin_game(Options) :-
    new_game(Options, Session, entry(_, _, Paragraphs)),
    set_current(Session),
    show_paragraphs(Paragraphs).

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
    current(Session0),
    play_line(Line, Session0, Session, entry(_, _, Paragraphs)),
    set_current(Session),
    show_paragraphs(Paragraphs).

%!  game_loop is det.
%
%   Play lines from standard input until it ends, or `quit`, or Ctrl-C.

game_loop :-
    (   stream_property(user_input, tty(true))
    ->  mention_kept_game,
        catch(with_line_editor(typed_lines), interrupted, nl),
        keep_unfinished_game
    ;   piped_lines
    ).

typed_lines :-
    current(Session),
    nl,
    show_status(Session),
    typed_line("> ", Line),
    (   Line == end_of_file
    ->  nl
    ;   play_text(Line),
        ( has_quit -> true ; typed_lines )
    ).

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

% Instead of asking "are you sure?", make leaving harmless.
keep_unfinished_game :-
    current(Session),
    session_state(Session, State),
    session_timeline(Session, Timeline),
    (   state_ending(State, none),
        timeline_depth(Timeline, Now, _),
        Now > 0
    ->  catch(( autosave_name(Session, Slot),
                save_slot(Slot, Session, Name),
                string_concat("Your game is kept. To pick it up again, type: restore ", Name, Note)
              ),
              echoes_error(_, Note),
              true),
        show_paragraphs([note-Note])
    ;   true
    ).

% Leaving this game unfinished will replace the kept one, so say that it is there.
mention_kept_game :-
    current(Session),
    autosave_name(Session, Slot),
    (   slot_exists(Slot)
    ->  string_concat("An earlier game is kept. To pick it up, type: restore ", Slot, Note),
        show_paragraphs([note-Note])
    ;   true
    ).

% One for each world, so that a quick puzzle cannot overwrite a long campaign.
autosave_name(Session, Slot) :-
    session_world(Session, World),
    world_value(World, origin, origin(Name, _, _)),
    text_words(Name, Words),
    atomic_list_concat([autosave|Words], ' ', Slot0),
    atom_string(Slot0, Slot).

%!  json_loop(+Options:dict) is det.
%
%   Write the opening view of a new game, then a view for each line of input.

json_loop(Options) :-
    new_game(Options, Session, Entry),
    json_lines(Session, Entry).

json_lines(Session0, Entry0) :-
    game_view_json(Session0, Entry0, Json),
    writeln(Json),
    flush_output,
    (   session_quit(Session0, false),
        next_line(Line),
        Line \== end_of_file
    ->  play_line(Line, Session0, Session, Entry),
        json_lines(Session, Entry)
    ;   true
    ).
