:- module(turn,
          [ run_turn/5,                 % +Command, +Source, +Session0, -Session, -Events
            tell//2,                    % +Events, +Session
            refuse//3,                  % +Reason, +Session, -Ok
            events_ok/2                 % +Events, -Ok
          ]).
:- use_module(library(lists), [append/2, append/3]).
:- use_module('../warden/mind', [think/7]).
:- use_module(record).
:- use_module(retelling, [retold/3]).
:- use_module('../model/state', [state_mover/2]).
:- use_module('../language/narration', [narrate/4]).
:- use_module('../rulebook/light', [with_light/5]).
:- use_module('../rulebook/scoring', [with_score/5]).
:- use_module('../rules', [player_step/5, warden_step/5]).

/** <module> One turn of a session, and its telling
*/

%!  run_turn(+Command, +Source, +Session0, -Session, -Events:list) is det.
%
%   Play a canonical Command. The Warden's answer comes from Source, which is
%   `mind`, or given(Answer) when a save is replayed.

run_turn(Command, Source, Session0, Session, Events) :-
    session_world(Session0, World),
    session_state(Session0, State0),
    player_step(World, Command, State0, State1, Done),
    (   State1 == State0
    ->  Session = Session0,
        Events = Done
    ;   with_light(World, State0, State1, Done, Acted),
        answer(Source, Session0, State1, Mind, Answer, News),
        warden_step(World, Answer, State1, State, Responded),
        record_moment(moment(Command, Answer, State, Mind), Session0, Session),
        (   state_mover(State1, player)
        ->  Told = Acted
        ;   in_telling_order(Acted, News, Responded, Told)
        ),
        with_score(World, State0, State, Told, Events)
    ).

answer(mind, Session, State, Mind, Answer, News) :-
    session_world(Session, World),
    session_planner(Session, Planner),
    session_mind(Session, Mind0),
    think(World, Planner, State, Mind0, Mind, Answer, News).
answer(given(Answer), Session, _, Mind, Answer, []) :-
    session_mind(Session, Mind).

% A chamber's board is told last, so that it stands next to the prompt.
in_telling_order(Acted, News, Responded, Events) :-
    (   Acted = [entered(_)|_],
        \+ memberchk(ended(_), Responded)
    ->  append([News, Responded, Acted], Events)
    ;   append([Acted, News, Responded, [turn_over]], Events)
    ).

%!  events_ok(+Events:list, -Ok:boolean) is det.
%
%   Ok is `false` if Events are a refusal.

events_ok(Events, Ok) :-
    (   Events = [refused(_)]
    ->  Ok = false
    ;   Ok = true
    ).

%!  tell(+Events:list, +Session)// is det.
%
%   The paragraphs for Events, which led to the present of Session.

tell(Events, Session, Paragraphs, Rest) :-
    session_world(Session, World),
    session_state(Session, State),
    retold(Session, Events, Retold),
    narrate(World, State, Retold, Own),
    append(Own, Rest, Paragraphs).

%!  refuse(+Reason, +Session, -Ok)// is det.
%
%   Tell why nothing happened. Ok is `false`.

refuse(Reason, Session, false) -->
    tell([refused(Reason)], Session).
