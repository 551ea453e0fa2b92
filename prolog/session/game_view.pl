:- module(game_view,
          [ game_view/3,                % +Session, +Entry, -View
            game_view_json/3            % +Session, +Entry, -Json
          ]).
:- use_module('../model/state',
              [ set_turn_of_state/3, set_wits_of_state/3, state_puzzles/2, state_turn/2,
                state_wits/2
              ]).
:- use_module('../model/table', [world_value/3]).
:- use_module(insight, [mind_view/2]).
:- use_module(record).
:- use_module('../support/json_text', [json_members/2]).
:- use_module('../support/memo', [recall/5]).
:- use_module('../language/prose', [paragraphs_text/2]).
:- use_module('../language/view', [state_view/3, warden_view/3]).
:- autoload('../language/stealth_words', [stealth_view/3]).

/** <module> The view that programs get after each line
*/

max_remembered_positions(5000).

%!  game_view(+Session, +Entry, -View:dict) is det.
%
%   View is the position in Session, with the reply in Entry. docs/api.md
%   lists its fields.

game_view(Session, Entry, View) :-
    session_world(Session, World),
    session_state(Session, State),
    state_view(World, State, Position),
    reply_view(Session, Entry, Reply),
    state_turn(State, Turn),
    put_dict(turn, Reply, Turn, Dated),
    put_dict(Dated, Position, View).

%!  game_view_json(+Session, +Entry, -Json:string) is det.
%
%   Json is game_view/3 as text. Describing a position costs as much as playing
%   a turn, so it is remembered, unless a puzzle could make it large.

game_view_json(Session, Entry, Json) :-
    session_world(Session, World),
    session_state(Session, State),
    (   state_puzzles(State, [])
    ->  world_value(World, hash, Hash),
        (   world_value(World, timed, _)
        ->  Timeless = State
        ;   set_turn_of_state(0, State, Timeless)
        ),
        max_remembered_positions(Capacity),
        set_wits_of_state(none, Timeless, Key),
        recall(positions, Capacity, Hash-Key, position_json(World, State), Position)
    ;   position_json(World, State, Position)
    ),
    reply_view(Session, Entry, Reply),
    reply_json(Reply, Said),
    state_turn(State, Turn),
    atomics_to_string(["{\"turn\":", Turn, ",", Said, ",", Position, "}"], Json).

% Short replies recur, and writing one takes a sixth of a step.
reply_json(Reply, Json) :-
    get_dict(text, Reply, Text),
    (   string_length(Text, Length),
        Length < 2000,
        ground(Reply)
    ->  recall(replies, 2000, Reply, json_members(Reply), Json)
    ;   json_members(Reply, Json)
    ).

position_json(World, State, Json) :-
    state_view(World, State, View),
    json_members(View, Json).

reply_view(Session, entry(_, Ok, Paragraphs), View) :-
    session_world(Session, World),
    session_state(Session, State),
    session_hint(Session, Hint),
    paragraphs_text(Paragraphs, Text),
    warden_view(World, State, Sensed),
    (   session_reveal(Session, true),
        mind_view(Session, Mind)
    ->  put_dict(Mind, Sensed, Warden)
    ;   Warden = Sensed
    ),
    ( state_wits(State, none) -> Stealth = null ; stealth_view(World, State, Stealth) ),
    View = view{ok: Ok, text: Text, hint: Hint, warden: Warden, stealth: Stealth}.
