:- module(ui,
          [ ui_reply/2,                 % +Request, -Json
            ui_text/2                   % +Request, -Json
          ]).
:- use_module('session/line', [play_line/4]).
:- use_module('session/new_game', [new_game/3]).
:- use_module('session/record', [session_story/2]).
:- use_module('session/story', [story_text/2]).
:- use_module('session/game_view', [game_view/3, game_view_json/3]).
:- use_module('session/games', [add_game/3, remove_game/1, update_game/4, with_game/2]).
:- use_module('support/json_text', [json_text/2, text_json/2]).
:- autoload('session/saves/document', [session_save/2]).
:- autoload('session/page', [scene_after/3]).
:- autoload('session/scene', [game_scene/3]).

/** <module> A request in, JSON out

The engine as the HTTP server and embedded Python see it.
*/

%!  ui_reply(+Request:dict, -Json:string) is det.
%
%   Request has an `op`: "new" with `options`; "send" with `id` and `text`, or
%   "send_scene" for the scene in place of the view; or "view", "scene",
%   "export", "transcript" or "close" with `id`.
%
%   @throws echoes_error(Kind, Message)

ui_reply(Request, Json) :-
    get_dict(op, Request, OpText),
    atom_string(Op, OpText),
    (   Op == new
    ->  get_dict(options, Request, Options),
        new_game(Options, Session, Entry),
        game_view(Session, Entry, View),
        add_game(Session, Entry, Id),
        json_text(_{id: Id, view: View}, Json)
    ;   get_dict(id, Request, IdText),
        atom_string(Id, IdText),
        reply(Op, Id, Request, Json)
    ).

reply(send, Id, Request, Json) :-
    !,
    get_dict(text, Request, Line),
    update_game(Id, play_line(Line), Session, Entry),
    game_view_json(Session, Entry, Json).
reply(send_scene, Id, Request, Json) :-
    !,
    scene_after(Id, Request, Scene),
    json_text(Scene, Json).
reply(close, Id, _, "{}") :-
    !,
    remove_game(Id).
reply(Op, Id, _, Json) :-
    with_game(Id, read_game(Op, Reply)),
    json_text(Reply, Json).

read_game(view, View, Session, Entry) :-
    game_view(Session, Entry, View).
read_game(scene, Scene, Session, Entry) :-
    game_scene(Session, Entry, Scene).
read_game(export, Save, Session, _) :-
    session_save(Session, Save).
read_game(transcript, _{text: Text}, Session, _) :-
    session_story(Session, Story),
    story_text(Story, Text).

%!  ui_text(+Request:string, -Json:string) is det.
%
%   The entry for embedded Python. Request is JSON for ui_reply/2, or, since
%   reading JSON would cost as much as the turn, a game's id, a space and a
%   line to send.

ui_text(Text, Json) :-
    (   string_code(1, Text, 0'{)
    ->  text_json(Text, Request)
    ;   once(sub_string(Text, Before, 1, After, " ")),
        sub_atom(Text, 0, Before, _, Id),
        sub_string(Text, _, After, 0, Line),
        Request = _{op: send, id: Id, text: Line}
    ),
    ui_reply(Request, Json).
