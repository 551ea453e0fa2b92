:- module(game_view,
          [ game_view/3                 % +Session, +Entry, -View
          ]).
:- use_module(insight, [mind_view/2]).
:- use_module(prose, [paragraphs_text/2]).
:- use_module(session).
:- use_module(view, [state_view/3]).

/** <module> The view that programs get after each line
*/

%!  game_view(+Session, +Entry, -View:dict) is det.
%
%   View is the position in Session, with the reply in Entry. docs/api.md
%   lists its fields.

game_view(Session, entry(_, Ok, Paragraphs), View) :-
    session_world(Session, World),
    session_state(Session, State),
    session_hint(Session, Hint),
    state_view(World, State, Seen),
    paragraphs_text(Paragraphs, Text),
    get_dict(warden, Seen, Sensed),
    (   session_reveal(Session, true),
        mind_view(Session, Mind)
    ->  put_dict(Mind, Sensed, Warden)
    ;   Warden = Sensed
    ),
    put_dict(view{ok: Ok, text: Text, hint: Hint, warden: Warden}, Seen, View).
