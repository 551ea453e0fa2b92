:- module(page,
          [ scene_after/3               % +Id, +Request, -Scene
          ]).
:- use_module(games, [update_game/4, with_game/2]).
:- use_module(line, [play_line/4]).
:- use_module(scene, [game_scene/3, scene_stamp/2]).

/** <module> Requests that only the browser's page makes
*/

%!  scene_after(+Id, +Request:dict, -Scene:dict) is det.
%
%   Scene follows the line in Request's `text`. If the game has moved on from
%   the scene whose stamp is in `seen`, nothing is played, and Scene is the
%   present one with `stale` set.

scene_after(Id, Request, Scene) :-
    catch(( update_game(Id, play_as_seen(Request), _, _), Stale = false ), stale, Stale = true),
    with_game(Id, scene_of(Present)),
    put_dict(stale, Present, Stale, Scene).

play_as_seen(Request, Session0, Session, Entry) :-
    (   get_dict(seen, Request, Seen),
        Seen \== null,
        \+ scene_stamp(Session0, Seen)
    ->  throw(stale)
    ;   get_dict(text, Request, Line),
        play_line(Line, Session0, Session, Entry)
    ).

scene_of(Scene, Session, Entry) :-
    game_scene(Session, Entry, Scene).
