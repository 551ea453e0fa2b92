:- module(game_requests,
          [ game_request/3              % +Op, +Request, -Reply
          ]).
:- use_module('../session/game_view', [game_view/3, game_view_json/3]).
:- use_module('../session/games',
              [add_game/3, games_in_memory/1, remove_game/1, update_game/4, with_game/2]).
:- use_module('../session/line', [play_fairly/4, play_line/4]).
:- use_module('../session/new_game', [begin_again/3, new_game/3]).
:- use_module('../session/record', [fork_session/2, session_story/2]).
:- use_module('../session/story', [story_text/2]).
:- autoload('../session/hunt', [hunt_dungeon/3]).
:- autoload('../session/saves/document', [save_text/2, session_save/2]).
:- autoload('../session/scene', [game_scene/3]).

/** <module> Requests about games, from `Game` and the pages

| op         | Fields   | Reply                           |
|------------|----------|---------------------------------|
| new        | options  | `id`, `view`                    |
| send       | id, text | the view after that line, which may be `fair` |
| restart    | id       | the opening view                |
| fork       | id       | `id`, `view` of a copy          |
| view       | id       | the latest view                 |
| scene      | id       | all that the page draws         |
| export     | id       | a save                          |
| transcript | id       | `text`                          |
| close      | id       | nothing; the game is gone       |
| dungeon    | hunt     | the `text` of a hunt's world    |
| health     |          | `status`, `games_in_memory`     |
*/

%!  game_request(+Op, +Request:dict, -Reply) is det.
%
%   Reply answers Request, as the table says.

game_request(health, _, _{status: ok, games_in_memory: Count}) :-
    !,
    games_in_memory(Count).
game_request(dungeon, Request, _{text: Text}) :-
    !,
    get_dict(hunt, Request, Choice),
    hunt_dungeon(Choice, Text, _).
game_request(new, Request, Json) :-
    !,
    get_dict(options, Request, Options),
    new_game(Options, Session, Entry),
    started(Session, Entry, Json).
game_request(Op, Request, Reply) :-
    get_dict(id, Request, IdText),
    atom_string(Id, IdText),
    reply(Op, Id, Request, Reply).

reply(send, Id, Request, Json) :-
    !,
    get_dict(text, Request, Line),
    ( get_dict(fair, Request, true) -> Play = play_fairly(Line) ; Play = play_line(Line) ),
    update_game(Id, Play, Session, Entry),
    game_view_json(Session, Entry, Json).
reply(restart, Id, _, Json) :-
    !,
    update_game(Id, begin_again, Session, Entry),
    game_view_json(Session, Entry, Json).
reply(fork, Id, _, Json) :-
    !,
    with_game(Id, forked(Twin, Entry)),
    started(Twin, Entry, Json).
reply(close, Id, _, _{}) :-
    !,
    remove_game(Id).
reply(Op, Id, _, Reply) :-
    with_game(Id, read_game(Op, Reply)).

started(Session, Entry, Json) :-
    game_view_json(Session, Entry, View),
    add_game(Session, Entry, Id),
    atomics_to_string(["{\"id\":\"", Id, "\",\"view\":", View, "}"], Json).

forked(Twin, Entry, Session, Entry) :-
    fork_session(Session, Twin).

read_game(view, View, Session, Entry) :-
    game_view(Session, Entry, View).
read_game(scene, Scene, Session, Entry) :-
    game_scene(Session, Entry, Scene).
read_game(export, Save, Session, _) :-
    session_save(Session, Save),
    save_text(Save, _).                 % or it is refused now, and not when it is loaded
read_game(transcript, _{text: Text}, Session, _) :-
    session_story(Session, Story),
    story_text(Story, Text).
