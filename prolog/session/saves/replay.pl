:- module(replay,
          [ replay/3                    % +Steps, +Session0, -Session
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module('../../language/view', [command_text/3]).
:- use_module('../record').
:- use_module('../turn', [events_ok/2, run_turn/5, tell//2]).

/** <module> A stored game, played again

Saves and journals are two spellings of a list of steps. Commands and the
Warden's answers go to the rules unread, so a new action needs nothing here.
No planner is asked.
*/

%!  replay(+Steps:list, +Session0, -Session) is semidet.
%
%   Session follows from Session0 by Steps. Fails if the rules refuse a move,
%   or the history has no such depth.
%
%     - begin(State): start from State, with no history
%     - move(Command, Answer): play one turn
%     - told(Command, Answer): play it, and add its telling to the story
%     - seek(Depth): undo or redo until Depth moves stand
%     - entry(Entry): add Entry to the story
%     - set(Fields): set fields of the session, such as mind(Mind)

replay(Steps, Session0, Session) :-
    foldl(replay_step, Steps, Session0, Session).

replay_step(Step, Session0, Session) :-
    once(step(Step, Session0, Session)).

step(begin(State), Session0, Session) :-
    restart_session(State, Session0, Session).
step(move(Command, Answer), Session0, Session) :-
    legal_turn(Command, Answer, Session0, Session, _).
step(told(Command, Answer), Session0, Session) :-
    legal_turn(Command, Answer, Session0, Played, Events),
    tell(Events, Played, Paragraphs, []),
    session_world(Played, World),
    command_text(World, Command, Line),
    record_entry(entry(Line, true, Paragraphs), Played, Session).
step(seek(Depth), Session0, Session) :-
    travel_in_time(Depth, Session0, Session).
step(entry(Entry), Session0, Session) :-
    record_entry(Entry, Session0, Session).
step(set(Fields), Session0, Session) :-
    set_session_fields(Fields, Session0, Session).

legal_turn(Command, Answer, Session0, Session, Events) :-
    run_turn(Command, given(Answer), Session0, Session, Events),
    events_ok(Events, true).
