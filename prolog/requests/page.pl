:- module(page_requests,
          [ page_request/3              % +Op, +Request, -Reply
          ]).
:- use_module('../session/games', [add_game/3, update_game/4, with_game/2]).
:- use_module('../session/line', [play_line/4, tell_opening/4]).
:- use_module('../session/saves/slots', [restore_slot/4, save_slot/3, slot_summaries/1]).
:- use_module('../session/scene', [game_scene/3, scene_stamp/2]).

/** <module> Requests that only the browser's pages make

| op         | Fields         | Reply                                           |
|------------|----------------|-------------------------------------------------|
| send_scene | id, text, seen | the scene after the line `text`                 |
| save_as    | id, text, seen | the scene, after saving under the name `text`   |
| slots      |                | `saves`, as slot_summaries/1 lists them         |
| open_slot  | id, text       | the `id` of a new game, from the save so named  |

`seen` is the stamp of the scene that the player was looking at. If the game
has moved on since, nothing is done, and the reply is the present scene with
`stale` set. A name comes apart from any command, so it is never played.
*/

:- meta_predicate unless_stale(+, 0, -).

%!  page_request(+Op, +Request:dict, -Reply:dict) is det.
%
%   Reply answers Request, as the table says.

page_request(slots, _, _{saves: Summaries}) :-
    !,
    slot_summaries(Summaries).
page_request(Op, Request, Reply) :-
    _{id: IdText, text: Text} :< Request,
    atom_string(Id, IdText),
    ( get_dict(seen, Request, Seen) -> true ; Seen = null ),
    reply(Op, Id, Text, Seen, Reply).

reply(send_scene, Id, Line, Seen, Scene) :-
    unless_stale(Id, update_game(Id, play_as_seen(Seen, Line), _, _), Scene).
reply(save_as, Id, Name, Seen, Scene) :-
    unless_stale(Id, with_game(Id, save_as_seen(Seen, Name)), Scene).
reply(open_slot, Id, Name, _, _{id: Opened}) :-
    with_game(Id, restored(Name, Session, Entry)),
    add_game(Session, Entry, Opened).

unless_stale(Id, Goal, Scene) :-
    catch(( Goal, Stale = false ), stale, Stale = true),
    with_game(Id, scene_of(Present)),
    put_dict(stale, Present, Stale, Scene).

scene_of(Scene, Session, Entry) :-
    game_scene(Session, Entry, Scene).

play_as_seen(Seen, Line, Session0, Session, Entry) :-
    as_seen(Seen, Session0),
    play_line(Line, Session0, Session, Entry).

save_as_seen(Seen, Name, Session, _) :-
    as_seen(Seen, Session),
    save_slot(Name, Session, _).

as_seen(Seen, Session) :-
    (   ( Seen == null ; scene_stamp(Session, Seen) )
    ->  true
    ;   throw(stale)
    ).

restored(Name, Session, Entry, Present, _) :-
    restore_slot(Name, Present, Saved, Events),
    tell_opening(Events, Saved, Session, Entry).
