:- module(keeper,
          [ note_progress/1,            % +Session
            keep_game/0,
            mention_kept_games/1        % +Session
          ]).
:- use_module(screen, [show_paragraphs/1]).
:- use_module('../model/state', [state_ending/2]).
:- use_module('../session/record', [session_state/2, session_timeline/2]).
:- use_module('../session/saves/autosave', [autosave/2, autosaves/2]).
:- use_module('../session/saves/document', [session_save/2]).
:- use_module('../session/timeline', [timeline_depth/3]).

/** <module> Leaving the terminal loses nothing

That is why the game never asks "are you sure?". The end may come in the middle
of a line, when the history is half rewritten, so a save is held ready.
*/

:- dynamic unfinished/1.

%!  note_progress(+Session) is det.
%
%   Session is what keep_game/0 will keep, if it is begun and not ended.

note_progress(Session) :-
    session_state(Session, State),
    session_timeline(Session, Timeline),
    (   state_ending(State, none),
        timeline_depth(Timeline, Now, _),
        Now > 0
    ->  session_save(Session, Save),
        sig_atomic(( retractall(unfinished(_)), assertz(unfinished(Save)) ))
    ;   retractall(unfinished(_))
    ).

%!  keep_game is det.
%
%   Write the autosave, and say so if there is still a screen.

keep_game :-
    (   sig_atomic(( retract(unfinished(Save)), kept(Save, Note) ))
    ->  catch(( show_paragraphs([note-Note]), flush_output ), error(io_error(_, _), _), true)
    ;   true
    ).

kept(Save, Note) :-
    catch(( autosave(Save, Name),
            string_concat("Your game is kept. To pick it up again, type: restore ", Name, Note)
          ),
          echoes_error(_, Cause),
          string_concat("Your game could not be kept: ", Cause, Note)).

%!  mention_kept_games(+Session) is det.
%
%   Offer the latest game that was kept in the world of Session, and the longest.

mention_kept_games(Session) :-
    session_save(Session, Save),
    autosaves(Save, Kept),
    findall(note-Note, offer(Kept, Note), Notes),
    show_paragraphs(Notes).

offer([Latest-_|_], Note) :-
    string_concat("An earlier game is kept. To pick it up, type: restore ", Latest, Note).
offer([_-Moves|Older], Note) :-
    sort(2, @>=, Older, [Longest-Most|_]),
    Most > Moves,
    format(string(Note), "So is a longer one, of ~d moves: restore ~w", [Most, Longest]).
