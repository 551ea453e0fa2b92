:- module(game_requests,
          [ game_request/3              % +Op, +Request, -Reply
          ]).
:- use_module('../session/game_view', [game_view/3, game_view_json/3]).
:- use_module('../session/games',
              [add_game/3, games_in_memory/1, remove_game/1, update_game/4, with_game/2]).
:- use_module('../session/line', [play_line/4]).
:- use_module('../session/new_game', [new_game/3]).
:- use_module('../session/record', [session_story/2]).
:- use_module('../session/story', [story_text/2]).
:- autoload('../session/hunt', [hunt_dungeon/3]).
:- autoload('../session/saves/document', [save_text/2, session_save/2]).
:- autoload('../session/scene', [game_scene/3]).

/** <module> Requests about games, from `Game` and the pages

| op         | Fields   | Reply                           |
|------------|----------|---------------------------------|
| new        | options  | `id`, `view`                    |
| send       | id, text | the view after that line        |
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
game_request(new, Request, _{id: Id, view: View}) :-
    !,
    get_dict(options, Request, Options),
    new_game(Options, Session, Entry),
    game_view(Session, Entry, View),
    add_game(Session, Entry, Id).
game_request(Op, Request, Reply) :-
    get_dict(id, Request, IdText),
    atom_string(Id, IdText),
    reply(Op, Id, Request, Reply).

reply(send, Id, Request, Json) :-
    !,
    get_dict(text, Request, Line),
    update_game(Id, play_line(Line), Session, Entry),
    game_view_json(Session, Entry, Json).
reply(close, Id, _, _{}) :-
    !,
    remove_game(Id).
reply(Op, Id, _, Reply) :-
    with_game(Id, read_game(Op, Reply)).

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
